// The limits of a proof. They count work and never time, so a world gets the same answer on any machine.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    PROOF_MAX_CELLS = 16 << 20,
    PROOF_MAX_NODES = 6000000,
    PROOF_MAX_WORK = 600000000 // a unit is about what it costs to try one step from one cell
};

typedef struct {
    int64_t left;
} Budget;

static inline bool budget_is_spent(const Budget *budget) {
    return budget->left < 0;
}

// False once it is spent.
static inline bool budget_spend(Budget *budget, int64_t work) {
    budget->left -= work;
    return !budget_is_spent(budget);
}
