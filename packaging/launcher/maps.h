// Which maps a file holds.

#ifndef LAUNCHER_MAPS_H
#define LAUNCHER_MAPS_H

#include <stdbool.h>

typedef enum
{
    IWAD_NONE,     // the engine cannot find it, or it is no IWAD
    IWAD_EPISODES, // E1M1
    IWAD_NUMBERED, // MAP01
    IWAD_UNASKED   // the question could not be put; errno says why
} iwad_kind_t;

// Asking the engine covers every place that it searches, Steam's folders too.
iwad_kind_t Maps_OfIwad(const char *engine, const char *iwad);

// Whether a WAD, a pk3 or a folder has any.
bool Maps_InFile(const char *path);

#endif
