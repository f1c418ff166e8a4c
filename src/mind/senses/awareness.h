// Noticing, recognising, keeping and losing enemies, tic by tic.

#ifndef MIND_SENSES_AWARENESS_H
#define MIND_SENSES_AWARENESS_H

#include "mind/senses/view_test.h"

// The living enemies, in the order of their slots.
typedef struct
{
    target_t items[ENEMY_SLOTS];
    int count;
} enemies_t;

// One tic of watching. `acting` says that the monster may read its target's
// place in this tic, so that no older verdict will do.
void Awareness_Watch(mind_t *mind, const world_t *world,
                     const enemies_t *enemies, bool acting);

// The light of a verdict that no light would change.
#define ANY_LIGHT INT32_MAX

// What a look leaves of an enemy beyond a mind's `vacant_range`.
static inline watch_t Awareness_OfTheFar(vec2_t place, int32_t next_look)
{
    const watch_t watch = {
        .recheck_at = next_look, .light = ANY_LIGHT, .place = place};
    return watch;
}

// Takes an enemy as seen, with no roll or delay, and fights it.
void Awareness_Gain(mind_t *mind, const world_t *world, const target_t *target,
                    view_t view);

// Whether a body is in view; if so, it goes to search there.
bool Awareness_NoticeBody(mind_t *mind, const world_t *world,
                          const target_t *body);

#endif
