// Turns a forecast into the straight walks and runs of a scenario. It traces a
// route back through the wavefront, keeping to ground that is seldom watched.
// The pilot comes to rest after each leg, so the legs and their departures are
// then chosen by dynamic programming, with the times that they really take.

#ifndef TOOLS_SOLVE_SCHEDULE_H
#define TOOLS_SOLVE_SCHEDULE_H

#include "tools/solve/forecast.h"

#define MOST_LEGS 512

typedef struct
{
    vec2_t to;
    bool running;
    bool after_wait; // he must not leave early
    int departs;     // tic
} timed_leg_t;

typedef struct
{
    timed_leg_t legs[MOST_LEGS];
    int count;
    int ends_in;   // slice
    bool cornered; // with none: nowhere on the route would keep him hidden
} schedule_t;

// Finds a way to a node that is reached in slice `by`. It ends as early as it
// can, in a slice for which `may_end` is set, and from which he can stay there
// unseen for `linger` more. False if there is none.
bool Schedule_Make(const forecast_t *forecast, int node, int by,
                   const bool *may_end, int linger, schedule_t *schedule);

#endif
