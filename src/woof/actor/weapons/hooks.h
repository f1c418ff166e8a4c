// Hooks for the mods' weapons. Those with an answer return false to leave the
// matter to the engine, as they always do with no mod and in edition 1.

#ifndef WOOF_ACTOR_WEAPONS_HOOKS_H
#define WOOF_ACTOR_WEAPONS_HOOKS_H

#include <stdbool.h>

struct player_s;
struct pspdef_s;

void ES_PlayerReborn(struct player_s *player);
void ES_PlayerSpawned(struct player_s *player);

bool ES_BringUpWeapon(struct player_s *player);
bool ES_MoveWeapon(struct player_s *player);
bool ES_DropWeapon(struct player_s *player);

// True if it has settled whether he changes weapons.
bool ES_AmmoGiven(struct player_s *player, int ammo, int before);
void ES_BackpackGiven(struct player_s *player);
bool ES_CheatWeapons(struct player_s *player);

// Whether the weapon keys work slots. If so, the second has seen the event.
bool ES_UsesSlots(void);
bool ES_WeaponKeyEvent(void);

// What the status bar shows of the weapon in hand, Doom's own included.
typedef struct
{
    bool has_ammo;
    int ammo; // an ammotype_t; am_noammo for a mod's own
    int amount, most;
    int slot;
} es_weapon_status_t;

es_weapon_status_t ES_WeaponStatus(const struct player_s *player);
bool ES_HasModWeaponIn(const struct player_s *player, int slot);

// The layer as it is to be drawn; good until the next call.
struct pspdef_s *ES_WeaponLayer(const struct player_s *player,
                                struct pspdef_s *layer);

// A mod's weapon's Obituary, or else the engine's.
char *ES_WeaponObituary(const struct player_s *killer, char *usual);

// Joins the lifecycle, before the engine starts.
void Weapons_Start(void);

#endif
