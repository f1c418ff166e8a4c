// Slides a body's square along a segment, to find where the lines and props
// would stop it: a swept-box test by the rules of P_TryMove.

#ifndef SPACE_WALK_SWEEP_H
#define SPACE_WALK_SWEEP_H

#include "space/walk/clearance.h"

typedef struct
{
    share_t start, end;
} stretch_t;

// Whether the body can never touch it. If it can, this gives the clearance.
static inline bool Sweep_IsSolid(const map_t *map, const body_t *body,
                                 timing_t timing, const obstacle_t *obstacle,
                                 clearance_t *clearance)
{
    if (obstacle->flags & (OBSTACLE_SOLID | body->stopped_by))
    {
        return true;
    }
    *clearance = Clearance_At(map, body, timing, obstacle);
    return Clearance_Clashes(body, clearance, clearance);
}

bool Sweep_HitsBox(const body_t *body, vec2_t from, vec2_t to, box_t box);

// Whether nothing stops it, and it crosses no teleport line from the front.
bool Sweep_IsClear(space_t *space, const body_t *body, timing_t timing,
                   vec2_t from, vec2_t to);

// How much of the way is clear in that sense.
share_t Sweep_ClearShare(space_t *space, const body_t *body, timing_t timing,
                         vec2_t from, vec2_t to);

// The stretches, in order, on which it fits as planned. They last until the
// next sweep.
int Sweep_FreeStretches(space_t *space, const body_t *body, vec2_t from,
                        vec2_t to, const stretch_t **stretches);

#endif
