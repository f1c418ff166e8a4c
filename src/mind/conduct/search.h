// Where a +CHASE_SEARCH monster looks next. The ground is cut into squares that
// are the same for every monster, so that a squad can share what it has
// covered.

#ifndef MIND_CONDUCT_SEARCH_H
#define MIND_CONDUCT_SEARCH_H

#include "mind/mind.h"

#define SEARCH_SQUARE_BITS (FIX_BITS + 6)
#define SEARCH_SQUARE (1 << SEARCH_SQUARE_BITS)

static inline vec2_t Search_SquareCentre(square_t square)
{
    return (vec2_t){
        Fix_Saturate((int64_t)square.column * SEARCH_SQUARE
                     + SEARCH_SQUARE / 2),
        Fix_Saturate((int64_t)square.row * SEARCH_SQUARE + SEARCH_SQUARE / 2)};
}

// Starts a search round where it stands.
void Search_Begin(mind_t *mind, const world_t *world);

// Notes the square that it stands in.
void Search_CoverGround(mind_t *mind, const world_t *world);

// Gives up a spot whose route leads out of the radius.
void Search_TurnBackIfStraying(mind_t *mind);

// Sets search.spot. Returns how many squares it tried, which is its cost.
int Search_PickSpot(mind_t *mind, const world_t *world, const body_t *body);

#endif
