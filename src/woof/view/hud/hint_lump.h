// The HINTS lump: `MAP01 X Y RADIUS text` on each line.

#ifndef WOOF_VIEW_HUD_HINT_LUMP_H
#define WOOF_VIEW_HUD_HINT_LUMP_H

#include "base/geometry.h"
#include "base/list.h"
#include "decorate/mission.h"

#define HINT_MAX_LENGTH MOST_HINT_TEXT

typedef struct
{
    char map[9];
    vec2_t place;
    fix_t radius;
    char text[HINT_MAX_LENGTH + 1];
    const mission_hint_t *written; // NULL for one of the lump's
} hint_t;

typedef LIST(hint_t) hint_list_t;

// Reads the last such lump. A bad line gets a warning and is left out.
hint_list_t HintLump_Read(void);

#endif
