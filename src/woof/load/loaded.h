// What the files of this folder share, and what -check reads.

#ifndef WOOF_LOAD_LOADED_H
#define WOOF_LOAD_LOADED_H

#include "base/text.h"
#include "decorate/library.h"
#include "woof/load/mods.h"
#include "woof/object/definitions.h"

extern mods_t loaded_mods;

// loader.c: reads the mods over the stock classes as DEHACKED left them.
library_t *Loaded_Read(mods_t *mods, int stock_types, int stock_states);

// lumps.c. False if the path is one for the engine to read.
bool Lumps_AddPackage(const mod_path_t *path, int priority);

// Adds the sprites and sounds that only definitions can use.
void Lumps_AddForDefinitions(const mods_t *mods);

// These give -1 if there is none. A sound may also be named as a lump.
int Lumps_FindPath(const char *path);
int Lumps_FindSound(const char *name);

// Why the engine cannot read the map at that lump, and what to do; else NULL.
const char *Lumps_MapFault(int lump);

// composites.c: adds a lump for each sprite in the mod's TEXTURES. They are
// drawn once the engine can find their patches.
void Composites_Add(const mods_t *mods, int mod);
void Composites_Draw(diagnostics_t *diagnostics);

// sounds.c. Installing also warns.
void Sounds_WarnOfUnknown(library_t *library);
void Sounds_Install(library_t *library);

// tables.c
void Tables_NameStock(library_t *library);
void Tables_Install(const library_t *library);
void Tables_InheritLooks(void);

// sprites.c
int Sprites_Number(const char *name);
void Sprites_Complete(void);
void Sprites_WarnOfMissing(library_t *library);

// fingerprint.c: before the tables grow.
uint64_t Fingerprint_Dehacked(void);

#endif
