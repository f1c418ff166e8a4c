// A monster's share of each tic, before it moves.

#ifndef WOOF_SENSES_THINK_H
#define WOOF_SENSES_THINK_H

#include <stdbool.h>

// Call before the thinkers. If `stir`, no monster rests in this tic.
void Think_StartTic(bool stir);

// The costly plans that this tic may still make.
int *Think_PlanBudget(void);

#endif
