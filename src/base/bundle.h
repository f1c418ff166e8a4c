// Where the bundled mods are.

#ifndef BASE_BUNDLE_H
#define BASE_BUNDLE_H

#include "base/arena.h"

// Installed, or else in a build folder.
const char *Bundle_Folder(arena_t *arena, const char *program_folder);

#endif
