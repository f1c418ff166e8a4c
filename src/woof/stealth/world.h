// The engine's answers to the questions of mind/world.h, and who counts as an
// enemy.

#ifndef WOOF_STEALTH_WORLD_H
#define WOOF_STEALTH_WORLD_H

#include "d_player.h"
#include "doomstat.h"
#include "p_mobj.h"

#include "mind/world.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/senses.h"

#define NO_SLOT (-1)

const world_t *World_Now(void);
patrol_map_t *World_Patrols(void);
void World_Reset(void);

// Call when the map's things have been spawned.
void World_FindStarts(void);

// A player's number, FRIEND_SLOT for any other friend, else NO_SLOT.
int World_Slot(const mobj_t *mobj);

// The slot's living player, or NULL, also under the notarget cheat.
static inline mobj_t *World_Player(int slot)
{
    const player_t *player = &players[slot];
    const bool there = playeringame[slot] && player->health > 0
                       && !(player->cheats & CF_NOTARGET);
    return there ? player->mo : NULL;
}

static inline target_t World_Target(mobj_t *mobj, int slot)
{
    return (target_t){
        .figure = {mobj, Body_Place(mobj), mobj->radius, mobj->height},
        .slot = slot,
        .light = Senses_Light(mobj),
        .shadowy = mobj->flags & MF_SHADOW,
        .velocity = {mobj->momx, mobj->momy}};
}

#endif
