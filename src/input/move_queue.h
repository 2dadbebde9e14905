// Decides the party's next move from presses and holds. One press made during a move is kept; a held
// control repeats without being queued, so that the party stops as soon as it is let go.
#pragma once

#include "input/action.h"

enum { MOVE_QUEUE_MAX_HELD = 8 };

// All zeroes is an empty queue.
typedef struct {
    Action kept;
    Action halted;
    struct {
        Control control;
        Action action;
    } held[MOVE_QUEUE_MAX_HELD]; // oldest first
    int held_count;
} MoveQueue;

void move_queue_press(MoveQueue *queue, Control control, Action action);
void move_queue_release(MoveQueue *queue, Control control);

// The move to make now, or ACTION_NONE.
Action move_queue_take(MoveQueue *queue);

// Keeps a held `action` from repeating until another move is made or it is pressed again: after a bump, say.
void move_queue_halt(MoveQueue *queue, Action action);
