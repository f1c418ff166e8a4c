#ifndef TESTS_SPACE_SHIM_H
#define TESTS_SPACE_SHIM_H

#include "shim.h"

BEGIN_C

#include "base/random.h"
#include "space/sound/sound.h"
#include "space/walk/closets.h"
#include "space/walk/detour.h"
#include "space/walk/islands.h"
#include "space/walk/reach.h"

// A level of square tiles, each a sector, drawn as rows of text from the top:
//   #  solid    .  floor    D  a shut door that monsters open
//   X  a shut door that they do not    ^  a floor 64 high    ,  a floor 16 high
//   |  floor whose left edge blocks sound
//   T  floor whose left edge teleports those who enter by it to the tile A
typedef struct tiles_s tiles_t;

#define TILE 64

tiles_t *Tiles_New(const char *const *rows, int count);
void Tiles_Free(tiles_t *tiles);
space_t *Tiles_Space(const tiles_t *tiles);

vec2_t Tiles_Middle(const tiles_t *tiles, int column, int row);
void Tiles_SetHeights(tiles_t *tiles, int column, int row, int floor,
                      int ceiling);

END_C

#endif
