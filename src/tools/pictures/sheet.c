#include "tools/pictures/sheet.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

#define WIDTH 1200
#define TALLEST_MAP 1100
#define MARGIN 16
#define ROW (LETTER_HEIGHT + 10)
#define TITLE_HEIGHT (LETTER_HEIGHT + 2 * MARGIN)
#define LEGEND_HEIGHT (5 * ROW + 2 * MARGIN)
#define KEY_COLUMNS 4
#define KEY_INDENT 24 // pixels
#define SIGN_RADIUS 5
#define LEDGE FIX(24)
#define SHORTEST_BAR 80 // pixels

box_t Sheet_WholeMap(const space_t *space)
{
    const map_t *map = Space_Map(space);
    box_t box = Box_Of(map->lines[0].from, map->lines[0].to);
    for (int i = 1; i < map->line_count; i++)
    {
        box = Box_With(Box_With(box, map->lines[i].from), map->lines[i].to);
    }
    return box;
}

sheet_t Sheet_New(const space_t *space, box_t shown)
{
    const int64_t across = (int64_t)shown.high.x - shown.low.x;
    const int64_t up = (int64_t)shown.high.y - shown.low.y;
    const int64_t scale = Int_Max(
        Int_Max(across / (WIDTH - 2 * MARGIN), up / (TALLEST_MAP - 2 * MARGIN)),
        FIX_ONE / 2);
    const int bottom = TITLE_HEIGHT + (int)(up / scale) + 2 * MARGIN;
    return (sheet_t){
        .image = Image_New(WIDTH, bottom + LEGEND_HEIGHT),
        .space = space,
        .centre = Plane_Along(shown.low, shown.high, WHOLE / 2),
        .scale = (fix_t)scale,
        .top = TITLE_HEIGHT,
        .bottom = bottom,
        .next_key = {MARGIN, bottom + MARGIN + 3 * ROW + LETTER_HEIGHT / 2}};
}

dot_t Sheet_Dot(const sheet_t *sheet, vec2_t place)
{
    const int64_t x =
        (int64_t)WIDTH / 2 * sheet->scale + place.x - sheet->centre.x;
    const int64_t y = (int64_t)(sheet->top + sheet->bottom) / 2 * sheet->scale
                      + sheet->centre.y - place.y;
    return (dot_t){(int)(x / sheet->scale), (int)(y / sheet->scale)};
}

vec2_t Sheet_Place(const sheet_t *sheet, dot_t dot)
{
    return Plane_Offset(
        sheet->centre,
        (int64_t)(dot.x - WIDTH / 2) * sheet->scale + sheet->scale / 2,
        (int64_t)((sheet->top + sheet->bottom) / 2 - dot.y) * sheet->scale
            - sheet->scale / 2);
}

// PAINT_VOID for a line that is not drawn.
static paint_t LinePaint(const map_t *map, const map_line_t *line,
                         bool for_sound)
{
    if (line->back == MAP_NONE)
    {
        return PAINT_WHITE;
    }
    const map_sector_t *a = &map->sectors[line->front];
    const map_sector_t *b = &map->sectors[line->back];
    if (for_sound && line->flags & LINE_BLOCKS_SOUND)
    {
        return PAINT_BLOCK;
    }
    if (Int_Min(*a->ceiling, *b->ceiling) <= Int_Max(*a->floor, *b->floor))
    {
        return PAINT_DOOR;
    }
    return Int_Abs((int64_t)*a->floor - *b->floor) > LEDGE ? PAINT_STEP
                                                           : PAINT_VOID;
}

void Sheet_DrawLines(sheet_t *sheet, bool for_sound)
{
    static const paint_t order[] = {PAINT_STEP, PAINT_WHITE, PAINT_DOOR,
                                    PAINT_BLOCK};
    const map_t *map = Space_Map(sheet->space);
    const int width = sheet->scale < FIX(3) ? 2 : 1;
    for (int pass = 0; pass < COUNT_OF(order); pass++)
    {
        for (const map_line_t *line = map->lines;
             line < map->lines + map->line_count; line++)
        {
            if (LinePaint(map, line, for_sound) == order[pass])
            {
                Image_Line(&sheet->image, Sheet_Dot(sheet, line->from),
                           Sheet_Dot(sheet, line->to),
                           order[pass] == PAINT_STEP ? 1 : width, order[pass]);
            }
        }
    }
}

static void Square(image_t *image, dot_t centre, int radius, paint_t paint)
{
    Image_Fill(image, (dot_t){centre.x - radius, centre.y - radius},
               2 * radius + 1, 2 * radius + 1, paint);
}

static void Cross(image_t *image, dot_t at, int radius, int width,
                  paint_t paint)
{
    Image_Line(image, (dot_t){at.x - radius, at.y - radius},
               (dot_t){at.x + radius, at.y + radius}, width, paint);
    Image_Line(image, (dot_t){at.x - radius, at.y + radius},
               (dot_t){at.x + radius, at.y - radius}, width, paint);
}

// Rings from the outside in, each two pixels wide; the last fills the middle.
static void Rings(image_t *image, dot_t centre, int radius,
                  const paint_t *paints, int count)
{
    Image_Disc(image, centre, radius + 1, PAINT_BLACK);
    for (int i = 0; i < count; i++)
    {
        Image_Disc(image, centre, radius - 2 * i, paints[i]);
    }
}

void Sheet_Sign(sheet_t *sheet, dot_t centre, sign_t sign)
{
    static const paint_t full[] = {PAINT_RED};
    static const paint_t half[] = {PAINT_RED, PAINT_WHITE};
    static const paint_t empty[] = {PAINT_FAINT, PAINT_BLACK};
    static const paint_t target[] = {PAINT_WHITE, PAINT_BLACK, PAINT_WHITE,
                                     PAINT_BLACK};
    image_t *image = &sheet->image;
    switch (sign)
    {
        case SIGN_FULL:
            Rings(image, centre, SIGN_RADIUS, full, COUNT_OF(full));
            break;
        case SIGN_HALF:
            Rings(image, centre, SIGN_RADIUS, half, COUNT_OF(half));
            break;
        case SIGN_EMPTY:
            Rings(image, centre, SIGN_RADIUS - 1, empty, COUNT_OF(empty));
            break;
        case SIGN_TARGET:
            Rings(image, centre, SIGN_RADIUS + 3, target, COUNT_OF(target));
            break;
        case SIGN_SQUARE:
            Square(image, centre, SIGN_RADIUS, PAINT_BLACK);
            Square(image, centre, SIGN_RADIUS - 1, PAINT_RED);
            break;
        case SIGN_CROSS:
            Cross(image, centre, SIGN_RADIUS - 2, 4, PAINT_BLACK);
            Cross(image, centre, SIGN_RADIUS - 2, 2, PAINT_WHITE);
            break;
        default:
            Image_Line(image, (dot_t){centre.x - SIGN_RADIUS, centre.y},
                       (dot_t){centre.x + SIGN_RADIUS, centre.y}, 3,
                       sign == SIGN_DOOR ? PAINT_DOOR : PAINT_BLOCK);
            break;
    }
}

static void DrawScaleBar(sheet_t *sheet)
{
    int units = 64;
    while (FIX(units) / sheet->scale < SHORTEST_BAR)
    {
        units *= 2;
    }
    char label[32];
    snprintf(label, sizeof(label), "%d units", units);
    const int right = WIDTH - MARGIN;
    const int left = right - FIX(units) / sheet->scale;
    const int top = sheet->bottom + MARGIN;
    image_t *image = &sheet->image;
    Image_Fill(image, (dot_t){left, top + LETTER_HEIGHT / 2 - 1}, right - left,
               2, PAINT_WHITE);
    Image_Fill(image, (dot_t){left, top}, 2, LETTER_HEIGHT, PAINT_WHITE);
    Image_Fill(image, (dot_t){right - 2, top}, 2, LETTER_HEIGHT, PAINT_WHITE);
    Image_Text(image, (dot_t){left - Image_TextWidth(label) - MARGIN, top},
               label, PAINT_WHITE);
}

void Sheet_Frame(sheet_t *sheet, const char *title)
{
    Image_Fill(&sheet->image, (dot_t){0, 0}, WIDTH, sheet->top, PAINT_PANEL);
    Image_Fill(&sheet->image, (dot_t){0, sheet->bottom}, WIDTH, LEGEND_HEIGHT,
               PAINT_PANEL);
    Image_Text(&sheet->image, (dot_t){MARGIN, MARGIN}, title, PAINT_WHITE);
    DrawScaleBar(sheet);
}

void Sheet_Colours(sheet_t *sheet, const char *heading, const paint_t *paints,
                   const char *const *labels, int count)
{
    const int width = (WIDTH - 2 * MARGIN) / count;
    const int top = sheet->bottom + MARGIN;
    Image_Text(&sheet->image, (dot_t){MARGIN, top}, heading, PAINT_FAINT);
    for (int i = 0; i < count; i++)
    {
        const int left = MARGIN + i * width;
        const int text = Image_TextWidth(labels[i]);
        const bool bright =
            paints[i] >= PAINT_BAND && paints[i] < PAINT_BAND + BAND_COUNT / 2;
        Image_Fill(&sheet->image, (dot_t){left, top + ROW + 4}, width, ROW + 10,
                   paints[i]);
        Image_Text(&sheet->image,
                   (dot_t){left + (width - text) / 2, top + ROW + 14},
                   labels[i], bright ? PAINT_BLACK : PAINT_WHITE);
    }
}

void Sheet_Key(sheet_t *sheet, sign_t sign, const char *meaning)
{
    const int width = (WIDTH - 2 * MARGIN) / KEY_COLUMNS;
    dot_t *at = &sheet->next_key;
    Sheet_Sign(sheet,
               (dot_t){at->x + KEY_INDENT / 3, at->y + LETTER_HEIGHT / 2},
               sign);
    Image_Text(&sheet->image, (dot_t){at->x + KEY_INDENT, at->y}, meaning,
               PAINT_WHITE);
    at->x += width;
    if (at->x + width > WIDTH)
    {
        *at = (dot_t){MARGIN, at->y + ROW};
    }
}

int Sheet_Save(sheet_t *sheet, const char *path)
{
    const bool saved = Image_Save(&sheet->image, path);
    if (!saved)
    {
        fprintf(stderr, "%s: error: cannot write it: %s\n", path,
                strerror(errno));
    }
    free(sheet->image.paints);
    return saved ? 0 : 2;
}
