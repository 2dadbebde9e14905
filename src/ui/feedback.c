#include "ui/feedback.h"

Feedback feedback_of(Action action) {
    if (action == ACTION_CANCEL)
        return FEEDBACK_BACK;
    if (action == ACTION_PREVIOUS_TAB || action == ACTION_NEXT_TAB)
        return FEEDBACK_PAGE;
    return action >= ACTION_CONFIRM && action <= ACTION_CLICK ? FEEDBACK_ACCEPT : FEEDBACK_MOVE;
}
