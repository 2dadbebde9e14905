#include "input/move_queue.h"

void move_queue_release(MoveQueue *queue, Control control) {
    int count = 0;
    for (int i = 0; i < queue->held_count; i++)
        if (queue->held[i].control != control)
            queue->held[count++] = queue->held[i];
    queue->held_count = count;
}

void move_queue_press(MoveQueue *queue, Control control, Action action) {
    queue->kept = action;
    move_queue_release(queue, control);
    if (queue->held_count == MOVE_QUEUE_MAX_HELD)
        move_queue_release(queue, queue->held[0].control);
    queue->held[queue->held_count].control = control;
    queue->held[queue->held_count++].action = action;
}

Action move_queue_take(MoveQueue *queue) {
    Action action = queue->kept;
    queue->kept = ACTION_NONE;
    if (!action && queue->held_count > 0) {
        Action newest = queue->held[queue->held_count - 1].action;
        action = newest == queue->halted ? ACTION_NONE : newest;
    }
    if (action)
        queue->halted = ACTION_NONE;
    return action;
}

void move_queue_halt(MoveQueue *queue, Action action) {
    queue->halted = action;
}
