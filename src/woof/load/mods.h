// The files that the engine was given, in order, and which of their lumps hold
// definitions.

#ifndef WOOF_LOAD_MODS_H
#define WOOF_LOAD_MODS_H

#include "decorate/library.h"
#include "formats/package.h"

typedef struct
{
    package_t *package;
    int first_lump; // where the engine put the lumps of the path that it is in
    bool inner;     // a WAD inside the mod before it
    bool defines;   // has DECORATE or ZScript that is to be read

    // Its definitions, if they only stand in for its DEHACKED; else NULL.
    library_t *stand_in;
} mod_t;

typedef LIST(mod_t) mods_t;

// Whether -file takes this for a text file of definitions.
bool Package_IsLoose(const char *path);

// Remembers a path that the engine is loading.
void Mods_NotePath(const char *path, int first_lump);

// Opens all those paths afresh, in order.
mods_t Mods_Open(void);
void Mods_Close(mods_t *mods);

bool Mods_AnyDefines(const mods_t *mods);

// A host that reads from these mods.
library_host_t Mods_Host(mods_t *mods, int stock_types, int stock_states);

// Reads every mod's definitions, and finishes the library.
void Mods_Read(mods_t *mods, library_t *library);

#endif
