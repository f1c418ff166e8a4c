// The weapons that a player has, their ammunition, and which he takes next.

#ifndef WOOF_ACTOR_WEAPONS_OWNING_H
#define WOOF_ACTOR_WEAPONS_OWNING_H

#include "d_player.h"
#include "p_mobj.h"

typedef enum
{
    FIRE_PRIMARY,
    FIRE_ALTERNATE,
} fire_mode_t;

// What a tic's `extra` asks for, above CHOICE_SHIFT.
typedef enum
{
    CHOICE_NONE,
    CHOICE_NEXT,
    CHOICE_PREVIOUS,
    CHOICE_LAST,
    CHOICE_SLOT, // and the nine after it
} weapon_choice_t;

#define CHOICE_SHIFT 3

// These two give a type, or NO_TYPE for empty hands. The second is the one
// that he is changing to, or else the first.
int Weapons_Held(const player_t *player);
int Weapons_Coming(const player_t *player);

bool Weapons_Owns(const player_t *player, int type);

// As a pickup does, with its ammunition. The pickup may be NULL. False if he
// gains nothing.
bool Weapons_Give(player_t *player, int type, const mobj_t *pickup);
bool Weapons_Take(player_t *player, int type);

// Whether a pickup is left for the other players.
bool Weapons_Stays(const mobj_t *pickup);

// Gives it with all the ammunition that he can carry.
void Weapons_GiveLoaded(player_t *player, int type);

// His class's starting items: those that run no states, and later the others.
void Weapons_Outfit(player_t *player, bool run_states);

// Ammunition

int Weapons_Ammo(const player_t *player, int type, fire_mode_t mode);

// The first minds AMMO_OPTIONAL, and the second does not.
bool Weapons_CanFire(const player_t *player, int type, fire_mode_t mode);
bool Weapons_HasAmmo(const player_t *player, int type, fire_mode_t mode);

// Takes one shot's worth. False if there is too little.
bool Weapons_Spend(player_t *player, int type, fire_mode_t mode);

// Call when he gains ammunition of a kind that he was out of.
void Weapons_Restocked(player_t *player, int ammo_type);

// Choosing

// The best that he can fire, or NO_TYPE. It has that ammunition, unless that
// is NO_TYPE.
int Weapons_Best(const player_t *player, int ammo_type);

// He changes to it as soon as the weapon in hand allows. Takes NO_TYPE.
void Weapons_Select(player_t *player, int type);

void Weapons_Choose(player_t *player, int choice);

#endif
