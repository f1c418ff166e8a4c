// Finds what can be done from a situation, by a forecast, and offers it as
// candidates. Both spoil the game, which must be in that situation, so call
// them through Snapshot_Try.

#ifndef TOOLS_SOLVE_SURVEY_H
#define TOOLS_SOLVE_SURVEY_H

#include "tools/solve/errand.h"
#include "tools/solve/search.h"

typedef struct
{
    const solution_t *solution;
    int situation;
    manner_t manner;
    int64_t deadline; // of Snapshot_Milliseconds

    // For a situation's first survey, which may stop at the nearest prize: the
    // errand that led to it.
    const errand_t *after;
} survey_request_t;

void Survey_Errands(void *survey);

// A lure is dear to look for, and seldom needed, so it has its own survey.
void Survey_Lures(void *survey);

#endif
