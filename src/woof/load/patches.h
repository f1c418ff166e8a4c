// Reads a picture in Doom's format, or a PNG, without trusting the lump.

#ifndef WOOF_LOAD_PATCHES_H
#define WOOF_LOAD_PATCHES_H

#include <stdbool.h>
#include <stdint.h>

struct patch_s;

// A run of pixels down a column. It may lie outside the picture's height.
typedef struct
{
    const struct patch_s *patch;
    int x, y, count;
    const uint8_t *colours;
} patch_post_t;

// NULL if the lump is below 0, or no picture. Good until the next allocation.
const struct patch_s *Patches_Get(int lump);

// Of a lump that is a picture, for as long as `visit` returns true.
void Patches_Visit(int lump, bool (*visit)(void *user, patch_post_t post),
                   void *user);

#endif
