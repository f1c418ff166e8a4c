// Where a thing can walk, by the engine's own collision on a lattice of points.

#ifndef TESTS_LATTICE_H
#define TESTS_LATTICE_H

#include "trials.h"

#define LATTICE_SPACING 8

typedef struct
{
    vec2_t place;
    double walk; // map units
} lattice_point_t;

typedef LIST(lattice_point_t) lattice_t;

// Where the thing fits, it is left with that place's floor and ceiling.
bool Lattice_Fits(mobj_t *thing, vec2_t place);

// The points within a walk of the start, nearest first.
lattice_t Lattice_Flood(mobj_t *thing, vec2_t start, int limit);

#endif
