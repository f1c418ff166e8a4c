// What this folder keeps for one space, and the count of its work.
//
// Work is counted in rough machine instructions, against a budget for each tic.
// The count decides who gets a route when, so it must be the same in a loaded
// game, whose caches are empty. Work that may be cached is therefore charged at
// an estimate, whether it is done or not.

#ifndef SPACE_WALK_WALKING_H
#define SPACE_WALK_WALKING_H

#include "base/edition.h"
#include "space/map/internal.h"

// Each has its own budget, so that none can starve another.
typedef enum
{
    WORK_STEPS,    // short cuts and detours, and all that is not one of these:
    WORK_ROUTES,   // straight routes, and the smoothing of the others
    WORK_SEARCHES, // a body's own searches
    WORK_FIELDS,   // shared searches
    WORK_REACH,
    WORK_CACHED, // has no budget
    WORK_ACCOUNTS
} work_account_t;

typedef struct walking_s
{
    int64_t spent[WORK_ACCOUNTS]; // in this tic
    work_account_t account;       // the one being charged
    uint32_t tic;                 // tells one budget from the next; never 0
    bool in_tic;                  // between tics, tools may take their time

    // Each is made at first use.
    struct sweep_s *sweep;
    struct navmesh_s *navmeshes;
    struct regions_s *regions;
    struct planner_s *planner;
    size_t cell_bytes; // held by the cells of all navmeshes
} walking_t;

walking_t *Walking_Attach(space_t *space);

static inline walking_t *Walking_Of(space_t *space)
{
    return space->walk.state ? (walking_t *)space->walk.state
                             : Walking_Attach(space);
}

static inline void Work_Add(space_t *space, int64_t work)
{
    walking_t *walking = Walking_Of(space);
    walking->spent[walking->account] += work;
}

// Of the account being charged.
static inline int64_t Work_Spent(space_t *space)
{
    const walking_t *walking = Walking_Of(space);
    return walking->spent[walking->account];
}

// Returns the account before, to go back to.
static inline work_account_t Work_ChargeTo(space_t *space,
                                           work_account_t account)
{
    walking_t *walking = Walking_Of(space);
    const work_account_t before = walking->account;
    walking->account = account;
    return before;
}

static inline bool Work_IsUnder(space_t *space, work_account_t account,
                                int64_t budget)
{
    return Walking_Of(space)->spent[account] < budget
           || !Corrected(CORRECT_ROUTE_WORK);
}

void Sweeps_Release(struct sweep_s *sweep);
void Navmeshes_Release(struct navmesh_s *navmeshes);
void Regions_Release(struct regions_s *regions);
void Planner_Release(struct planner_s *planner);

#endif
