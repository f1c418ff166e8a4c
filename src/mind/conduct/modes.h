// The state machine of a monster's modes, from idle through fight and search
// and back: one function for each change.

#ifndef MIND_CONDUCT_MODES_H
#define MIND_CONDUCT_MODES_H

#include "mind/mind.h"

static inline bool Mode_IsCalm(mind_mode_t mode)
{
    return mode == MODE_IDLE || mode == MODE_PATROL;
}

// Whether it is looking for an enemy that it does not perceive.
static inline bool Mode_IsSeeking(mind_mode_t mode)
{
    return mode == MODE_INVESTIGATE || mode == MODE_PURSUE
           || mode == MODE_SEARCH;
}

void Modes_Enter(mind_t *mind, const world_t *world, mind_mode_t mode,
                 cause_t cause);

// News of an enemy that it does not see. It never displaces a sight.
void Modes_Learn(mind_t *mind, const world_t *world, const belief_t *belief,
                 cause_t cause);

// Sends it to a thing or a place, as to a lure. If nothing else moves it before
// it gets there, `errand_done` is then set.
void Modes_RunErrand(mind_t *mind, const world_t *world, const figure_t *thing,
                     cause_t cause);

// Half a sight, or a touch from behind.
void Modes_Suspect(mind_t *mind, const world_t *world, const target_t *target,
                   cause_t cause);
void Modes_DropSuspicion(mind_t *mind, const world_t *world);

// Starts a fight with an enemy, seen or (as stock allows) not.
void Modes_Fight(mind_t *mind, const world_t *world, const target_t *target,
                 cause_t cause);
void Modes_Infight(mind_t *mind, const world_t *world);
void Modes_LoseEnemy(mind_t *mind, const world_t *world, cause_t cause);

// Its enemy or rival is dead or gone.
void Modes_EndFight(mind_t *mind, const world_t *world);

void Modes_StartSearch(mind_t *mind, const world_t *world, chase_style_t style,
                       cause_t cause);
void Modes_GiveUp(mind_t *mind, const world_t *world, cause_t cause);
void Modes_MovePost(mind_t *mind, const world_t *world, vec2_t post);
bool Modes_IsHome(const mind_t *mind);

// Ends the walk home, at its post or short of it.
void Modes_ArriveHome(mind_t *mind, const world_t *world,
                      cause_kind_t if_short);
void Modes_Forget(mind_t *mind, const world_t *world);
void Modes_Die(mind_t *mind, const world_t *world);
void Modes_Rise(mind_t *mind, const world_t *world);

typedef struct
{
    vec2_t from; // where the player stands
    bool melee;
    int damage;
    int victim_health;
} player_blow_t;

// Scales the damage by Surprise_Damage or Surprise_Melee. True if that is more
// than 100 percent, so that a kill is a takedown.
bool Modes_Surprise(mind_t *mind, int32_t now, player_blow_t *blow);

#endif
