// Where a monster takes its enemy to be. It acts on this, and never on his true
// place.

#ifndef MIND_BELIEF_H
#define MIND_BELIEF_H

#include <stdbool.h>

#include "base/geometry.h"

typedef struct
{
    bool held;
    int32_t slot; // whom it is about
    int32_t time; // when it was first learned, by anyone
    vec3_t place; // the guess, which may be inside a wall
    vec2_t goal;  // the guess, kept on the noise's side of any wall

    // The error that went into the guess, for the overlay.
    bam_t axis;
    fix_t across, along;
} belief_t;

static inline belief_t Belief_Exact(int slot, vec3_t place, int32_t time)
{
    const belief_t belief = {true, slot, time, place, Vec3_Flat(place),
                             0,    0,    0};
    return belief;
}

#endif
