// The files that the engine was given, in order, and which of their lumps hold
// definitions.

#ifndef WOOF_LOAD_MODS_H
#define WOOF_LOAD_MODS_H

#include "decorate/library.h"
#include "formats/package.h"

#define IWAD_PATH 0

// A path that the engine was asked to load.
typedef struct
{
    const char *name;
    int first_lump; // where its lumps begin, until the engine sorts them
    bool autoload_folder;
} mod_path_t;

typedef LIST(mod_path_t) mod_paths_t;

extern mod_paths_t mod_paths;

typedef struct
{
    package_t *package;
    int path;      // the one that it is in, among mod_paths
    bool arranged; // see Mods_IsArranged
    bool inner;    // a WAD inside the mod before it
    bool defines;  // has DECORATE or ZScript that is to be read

    // Its definitions, if they only stand in for its DEHACKED; else NULL.
    library_t *stand_in;
} mod_t;

typedef LIST(mod_t) mods_t;

// Whether -file takes this for a text file of definitions.
bool Mods_IsLoose(const char *path);

// Whether a file that is named as a lump is none, such as an editor's backup.
bool Mods_IsLeftover(const char *path);

// NULL if it is no package.
package_t *Mods_OpenPath(const mod_path_t *path);

// Whether it is laid out by ZDoom's rules, and gets its lumps from Earshot. If
// not, the engine reads it in its own way.
bool Mods_IsArranged(const mod_path_t *path, const package_t *package);

// The last entry that stands for the lump, or NO_ENTRY.
int Mods_FindLump(const package_t *package, const char *lump);

// Opens all the paths afresh, in order.
mods_t Mods_Open(void);
void Mods_Close(mods_t *mods);

bool Mods_AnyDefines(const mods_t *mods);

// A host that reads from these mods.
library_host_t Mods_Host(mods_t *mods, int stock_types, int stock_states);

// Reads every mod's definitions, and finishes the library.
void Mods_Read(mods_t *mods, library_t *library);

// Reads all of one mod's lumps of that name.
void Mods_ReadLumps(const mods_t *mods, int mod, library_t *library,
                    const char *lump, language_t language);
void Mods_ReadMapinfo(const mods_t *mods, int mod, library_t *library);

// The place of a finding about a whole file or map. `order` sorts it.
position_t Mods_Position(library_t *library, const char *name, int order);

#endif
