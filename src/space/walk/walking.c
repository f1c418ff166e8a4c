#include "space/walk/walking.h"

static void Release(void *state)
{
    walking_t *walking = state;
    Planner_Release(walking->planner);
    Navmeshes_Release(walking->navmeshes);
    Regions_Release(walking->regions);
    Sweeps_Release(walking->sweep);
    free(walking);
}

walking_t *Walking_Attach(space_t *space)
{
    walking_t *walking = Memory_Allocate(1, sizeof(*walking));
    walking->tic = 1;
    space->walk = (attachment_t){walking, Release, NULL};
    return walking;
}
