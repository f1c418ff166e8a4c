// The maps that -check looks at: the one that -warp names, or else the mods'.

#ifndef WOOF_REMOTE_MAPS_H
#define WOOF_REMOTE_MAPS_H

#include <stdbool.h>

#include "base/list.h"

struct mobj_s;

typedef struct
{
    char name[9];
    const char *file;
    int lump;
    int episode, number; // the number is 0 if the engine cannot start it
} map_name_t;

typedef LIST(map_name_t) map_names_t;

map_names_t Maps_ToCheck(void);

// Any map that can be started, the IWAD's included.
bool Maps_Find(const char *name, map_name_t *map);

// Whether -warp names another.
bool Maps_IsPassedOver(const map_name_t *map);

// Whether -warp names a map that no file has.
bool Maps_WarpIsAstray(void);

// At the skill of -skill, or else 4.
void Maps_Load(const map_name_t *map);
void Maps_LoadAtSkill(const map_name_t *map, int skill); // from 1

// Of the loaded map's sectors.
int Maps_BrightestLight(void);

int Maps_TypeOf(const struct mobj_s *mobj);

typedef LIST(int) editor_numbers_t;

// The editor numbers in the map that no class has, each once.
editor_numbers_t Maps_UnknownThings(const map_name_t *map);

bool Maps_HasFlat(const char *name);
bool Maps_HasLump(const char *name);

// From now on the engine prints only its errors, unless -verbose is given.
void Maps_QuietEngine(void);

#endif
