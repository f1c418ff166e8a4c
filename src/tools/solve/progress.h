// How far the search has got, over all its forecasts: the ground reached, the
// farthest place, and the guards who bar the way. It guides the search, and is
// the report when no way is found.

#ifndef TOOLS_SOLVE_PROGRESS_H
#define TOOLS_SOLVE_PROGRESS_H

#include "tools/solve/errand.h"
#include "tools/solve/forecast.h"
#include "tools/solve/search.h"

// Call after Lattice_Build, and for each round. Keeps the pointer, and writes
// there.
void Progress_Reset(solution_t *record);

// Records the ground that a forecast from that situation reached, and says if
// that was new at its stage.
bool Progress_NoteGround(const forecast_t *forecast, int situation);

// Whether that is farther than the record.
bool Progress_Leads(int stage, fix_t gap, const solution_t *record);

bool Progress_HasReached(int node, int stage);

// Notes who bars the way now, and adds the lures for them to `lures`, if given.
void Progress_FindBars(const forecast_t *forecast, errand_list_t *lures);

// Of a door that cannot be opened unheard: those who would hear it bar the way.
void Progress_NoteListeners(const forecast_t *forecast, const errand_t *door);

void Progress_NoteBar(const struct mobj_s *guard, vec2_t barred, fix_t gap,
                      bool caught);

// NULL unless that guard bars some place still.
const bar_t *Progress_Bar(const name_t *name);

#endif
