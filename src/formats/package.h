// Reads a mod, be it a folder, a zip (pk3) or a WAD. Files are found by full
// path, in any letter case; the engine's own index keeps only eight characters
// of a name, and only some folders.

#ifndef FORMATS_PACKAGE_H
#define FORMATS_PACKAGE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/list.h"
#include "base/names.h"

#define NO_ENTRY NAME_ABSENT
#define LUMP_NAME_LENGTH 8

typedef enum
{
    PACKAGE_FOLDER,
    PACKAGE_ZIP,
    PACKAGE_WAD,
    PACKAGE_LOOSE, // one text file, and for its includes the folder it is in
} package_kind_t;

typedef struct
{
    const char *path;   // that it is found by, with forward slashes
    const char *stored; // where it really lies; see layout.h
    int filter;   // which folder of filter/ it is from, counted from 1; else 0
    size_t size;  // bytes
    size_t place; // a zip's index, or a WAD's offset
    uint32_t crc; // in a zip
    bool folder, listed;
    int twin; // an earlier entry whose path differs only in case, or NO_ENTRY
} package_entry_t;

typedef struct
{
    package_kind_t kind;
    const char *name; // for messages: the path that it was opened by
    LIST(package_entry_t) entries;
    names_t indexes;
    arena_t arena;

    const char *root; // a folder's real path
    void *zip;
    void *bytes; // of a WAD that lies inside a zip
    size_t size;
    uint32_t crc;
} package_t;

// NULL if it is none of the four kinds. A `loose` file is the first entry.
package_t *Package_Open(const char *path, bool loose);

// For a WAD among another package's entries. NULL if it is no WAD.
package_t *Package_OpenInner(package_t *outer, int entry);

void Package_Close(package_t *package);

// A file, never one outside the package. May add entries.
int Package_Find(package_t *package, const char *path);

// Indexes the entries again, after their paths or their order have changed.
void Package_Reindex(package_t *package);

// Fills the entry's size in bytes.
bool Package_Read(const package_t *package, int entry, void *bytes);

// The entry's name for messages.
const char *Package_EntryName(package_t *package, int entry);

// What follows the last slash.
const char *Path_FileName(const char *path);

#endif
