// What traces and scenarios call objects: `player` (and `player2` on), `thingN`
// for the map's Nth thing, `actorN` for the rest in spawn order, or the name
// that a scenario gave. Names last for a level, and through saves.

#ifndef WOOF_CORE_NAMES_H
#define WOOF_CORE_NAMES_H

#include <stdbool.h>

#include "base/stream.h"

#define NAME_SIZE 64

struct mobj_s;

typedef struct
{
    char text[NAME_SIZE];
} name_t;

name_t Name_Of(const struct mobj_s *mobj);

// The N of thingN, or -1. Good from the first call of mobj_spawned.
int Name_ThingNumber(const struct mobj_s *mobj);

// Ignores case. NULL if no object in the level has that name.
struct mobj_s *Name_Find(const char *name);

// Whether it has the form of a name that the engine gives.
bool Name_IsAutomatic(const char *name);

// Whether an object could have had this name, though it may be gone.
bool Name_IsKnown(const char *name);

// For the object that was spawned last. An earlier bearer loses the name.
void Name_Give(struct mobj_s *mobj, const char *name);

void Names_Start(void);

// Names have their own part of a save, which is there with or without a mod.
// Both need the objects of woof/core/saved.h.
void Names_Sync(stream_t *stream);
void Names_Renumber(void);

#endif
