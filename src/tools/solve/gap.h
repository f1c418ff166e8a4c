// How far each place is from what the player is after, by the way that he would
// go if there were no guards. It only guides the search, so it goes through
// walls and up cliffs, at a price, and needs to know nothing of lifts.

#ifndef TOOLS_SOLVE_GAP_H
#define TOOLS_SOLVE_GAP_H

#include "tools/solve/errand.h"

// To the nearest thing that he lacks, or else to the goal, with the level as it
// stands. With `to_goal`, to the goal in any case.
void Gaps_Measure(const errand_list_t *errands, bool to_goal);

// As last measured. FIX_MAX if he is after nothing.
fix_t Gap_At(vec2_t place);

#endif
