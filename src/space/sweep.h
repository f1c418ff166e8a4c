// Slides a body's square along a segment, to find where it would be stopped.

#ifndef SPACE_SWEEP_H
#define SPACE_SWEEP_H

#include "space/body.h"
#include "space/grid.h"

typedef enum
{
    AS_PLANNED, // with the doors open and the lifts level that the body can use
    AS_NOW
} timing_t;

typedef struct
{
    share_t start, end;
} stretch_t;

// What a body finds where it touches a line.
typedef struct
{
    int64_t highest_floor, lowest_floor, ceiling;
} footing_t;

footing_t Footing_Of(const map_t *map, const body_t *body, timing_t timing,
                     int front, int back);

// Whether the body cannot touch both at once.
static inline bool Footing_Clashes(const body_t *body, const footing_t *a,
                                   const footing_t *b)
{
    const int64_t floor = Int_Max(a->highest_floor, b->highest_floor);
    return Int_Min(a->ceiling, b->ceiling) - floor < body->height
           || (!body->flies
               && floor - Int_Min(a->lowest_floor, b->lowest_floor)
                      > body->step);
}

// Whether the body can never touch it. If it can, this gives the footing.
bool Sweep_IsSolid(const map_t *map, const body_t *body, timing_t timing,
                   const obstacle_t *obstacle, footing_t *footing);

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
