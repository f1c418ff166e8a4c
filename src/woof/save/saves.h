// Real savegames at any path, for tools. No time passes.

#ifndef WOOF_SAVE_SAVES_H
#define WOOF_SAVE_SAVES_H

#include <stdint.h>

// Both return NULL, or the cause of failure.
const char *Saves_Write(const char *path);
const char *Saves_Load(const char *path);

#endif
