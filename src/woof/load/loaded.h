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

// resources.c: gives the engine the sprites and sounds that it passed over.
void Resources_Add(const mods_t *mods);

// By a lump's name or a file's path; -1 if there is none.
int Resources_SoundLump(const char *name);

// sounds.c
void Sounds_Install(library_t *library);

// tables.c
void Tables_NameStock(library_t *library);
void Tables_Install(const library_t *library);
void Tables_InheritLooks(void);

// sprites.c
int Sprites_Number(const char *name);
void Sprites_Complete(library_t *library);

// fingerprint.c: before the tables grow.
uint64_t Fingerprint_Dehacked(void);

#endif
