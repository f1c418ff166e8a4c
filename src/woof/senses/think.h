// A monster's share of each tic, before it moves.

#ifndef WOOF_SENSES_THINK_H
#define WOOF_SENSES_THINK_H

#include <stdbool.h>

// Who may not rest in a tic.
typedef enum
{
    STIR_NONE,
    STIR_LIGHT, // those for whom an enemy was too dark to see
    STIR_ALL
} stir_t;

// Call before the thinkers.
void Think_StartTic(stir_t what_stirs);

// The costly plans that this tic may still make.
int *Think_PlanBudget(void);

#endif
