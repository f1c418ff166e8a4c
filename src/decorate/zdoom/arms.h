// Weapons, powerups and player classes as the reader meets them. Edition 1
// skips them all, and there nothing here does anything.

#ifndef DECORATE_ZDOOM_ARMS_H
#define DECORATE_ZDOOM_ARMS_H

#include "decorate/library.h"

// A built-in class with a label for each of Doom's weapon codepointers, whose
// frame calls the action of that name.
#define CODEPOINTER_CLASS "DoomWeaponActions"

#define PLAYER_CLASS "player class"

// Its definition.
const char *Arms_BuiltInText(void);

// Once the built-in classes are read: lets mods derive from their weapons and
// powerups, and gives Doom's weapons their labels.
void Arms_AdoptStock(library_t *library);

// Once all classes are read: finds faults, and picks the player class.
void Arms_Link(library_t *library);

// Whether it is a mod's, whose items and slots are read. Takes NULL.
bool Arms_IsPlayerClass(const class_t *class);

// What a PowerupGiver's Powerup.Type names, or NULL.
const class_t *Arms_Powerup(const library_t *library, const class_t *giver);

#endif
