// Choosing where to look next.

#ifndef MIND_CONDUCT_SEARCH_H
#define MIND_CONDUCT_SEARCH_H

#include "mind/conduct/ground.h"

// Starts a search round where it stands.
void Search_Begin(mind_t *mind, const world_t *world);

// Notes the square that it stands in.
void Search_CoverGround(mind_t *mind, const world_t *world);

// Gives up a spot whose route leads out of the radius.
void Search_TurnBackIfStraying(mind_t *mind);

// Sets search.spot.
void Search_PickSpot(mind_t *mind, const world_t *world, const body_t *body);

#endif
