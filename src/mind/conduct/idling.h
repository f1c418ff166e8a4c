// What a calm monster does with its time: it glances from side to side, and may
// walk a round of its own. Neither depends on the player, and neither brings a
// player's start into view.

#ifndef MIND_CONDUCT_IDLING_H
#define MIND_CONDUCT_IDLING_H

#include "mind/mind.h"

// Call at each of its looks, before it perceives. Returns its new facing.
// `plans` counts down the costly plans that this tic may still make.
bam_t Idling_OnLook(mind_t *mind, const world_t *world, int *plans);

// Whether it is in MODE_PATROL for a round of its own, and not for a route.
static inline bool Idling_Roams(const mind_t *mind)
{
    return mind->mode == MODE_PATROL && mind->beat.first == NO_POINT;
}

// The spot of its round that it is making for.
static inline vec2_t Idling_Goal(const mind_t *mind)
{
    return mind->round.spots[mind->round.at].place;
}

// After a step of its round. One that is blocked turns back, to make way.
void Idling_Stepped(mind_t *mind, const world_t *world, bool blocked);

void Idling_Sync(stream_t *stream, mind_t *mind);

#endif
