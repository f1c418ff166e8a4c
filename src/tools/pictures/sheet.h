// The page that both pictures share: a title, a part of the map, and a legend.

#ifndef TOOLS_PICTURES_SHEET_H
#define TOOLS_PICTURES_SHEET_H

#include "space/map/plane.h"
#include "space/map/space.h"
#include "tools/pictures/image.h"

typedef enum
{
    SIGN_FULL,
    SIGN_HALF,
    SIGN_SQUARE,
    SIGN_EMPTY,
    SIGN_CROSS,
    SIGN_TARGET,
    SIGN_DOOR,
    SIGN_BLOCK,
    SIGN_COUNT
} sign_t;

typedef struct
{
    image_t image;
    const space_t *space;
    vec2_t centre;
    fix_t scale;     // map units to a pixel
    int top, bottom; // rows of the image between which the map lies
    dot_t next_key;
} sheet_t;

// The box round all of a map's lines.
box_t Sheet_WholeMap(const space_t *space);

sheet_t Sheet_New(const space_t *space, box_t shown);

dot_t Sheet_Dot(const sheet_t *sheet, vec2_t place);
vec2_t Sheet_Place(const sheet_t *sheet, dot_t dot);

// Walls and ledges; with `for_sound`, also what muffles.
void Sheet_DrawLines(sheet_t *sheet, bool for_sound);

void Sheet_Sign(sheet_t *sheet, dot_t centre, sign_t sign);

// After the map and before the legend: the title and the scale bar.
void Sheet_Frame(sheet_t *sheet, const char *title);

// The legend: a heading over a row of colours, then the signs one by one.
void Sheet_Colours(sheet_t *sheet, const char *heading, const paint_t *paints,
                   const char *const *labels, int count);
void Sheet_Key(sheet_t *sheet, sign_t sign, const char *meaning);

// Frees the sheet, and returns the program's exit code.
int Sheet_Save(sheet_t *sheet, const char *path);

#endif
