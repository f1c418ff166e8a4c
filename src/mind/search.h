// Choosing where to look next. The ground is taken in squares that are the
// same for every monster, so that a squad can share what it has covered.

#ifndef MIND_SEARCH_H
#define MIND_SEARCH_H

#include "mind/mind.h"

#define SEARCH_SQUARE FIX(64)

// Starts a search round where it stands.
void Search_Begin(mind_t *mind, const world_t *world);

// Notes the square that it stands in.
void Search_CoverGround(mind_t *mind, const world_t *world);

// Sets search.spot.
void Search_PickSpot(mind_t *mind, const world_t *world, const body_t *body);

vec2_t Search_SquareCentre(square_t square);

#endif
