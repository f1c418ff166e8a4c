#include "woof/view/debug/legend.h"

#include "base/memory.h"
#include "woof/view/debug/chart.h"
#include "woof/view/debug/last_noise.h"

// In the font's pixels.
#define SAMPLE_ROOM 18
#define SAMPLE_RADIUS 6
#define PADDING 3

#define ROOMY_HEIGHT 300 // pixels

typedef enum
{
    SAMPLE_DART,
    SAMPLE_HOLLOW_DART,
    SAMPLE_CONE,
    SAMPLE_GUESS,
    SAMPLE_LINE,
    SAMPLE_DASHES,
    SAMPLE_PATCH,
} legend_symbol_t;

typedef struct
{
    legend_symbol_t sample;
    colour_t colour;
    const char *words;
} legend_row_t;

ink_t Legend_ModeInk(mind_mode_t mode)
{
    static const ink_t inks[MODE_COUNT] = {
        [MODE_IDLE] = INK_GREEN,         [MODE_PATROL] = INK_GREEN,
        [MODE_RETURN] = INK_GREEN,       [MODE_SUSPICIOUS] = INK_YELLOW,
        [MODE_INVESTIGATE] = INK_YELLOW, [MODE_PURSUE] = INK_ORANGE,
        [MODE_SEARCH] = INK_ORANGE,      [MODE_FIGHT] = INK_RED,
        [MODE_DEAD] = INK_GREY};
    return inks[mode];
}

static colour_t ModeColour(mind_mode_t mode)
{
    return Ink_Full(Legend_ModeInk(mode));
}

static bool HasRoom(void)
{
    return Canvas_Screen().height >= ROOMY_HEIGHT;
}

static void DrawSample(const legend_row_t *entry, screen_point_t centre,
                       int scale)
{
    const int radius = SAMPLE_RADIUS * scale;
    const screen_point_t left = {centre.x - radius, centre.y};
    const screen_point_t right = {centre.x + radius, centre.y};
    const int rise = radius * 2 / 3;
    const screen_point_t corners[] = {{right.x, centre.y - rise},
                                      {right.x, centre.y + rise},
                                      {left.x, centre.y + rise},
                                      {left.x, centre.y - rise}};
    switch (entry->sample)
    {
        case SAMPLE_DART:
            Chart_Dart(centre, 0, entry->colour);
            break;
        case SAMPLE_HOLLOW_DART:
            Chart_HollowDart(centre, 0, entry->colour);
            break;
        case SAMPLE_CONE:
            Canvas_Polygon((screen_point_t[]){corners[0], corners[1], left}, 3,
                           FILL_SOLID, entry->colour);
            break;
        case SAMPLE_GUESS:
            Canvas_Outline(corners, COUNT_OF(corners), scale, entry->colour);
            Chart_Cross(centre, entry->colour);
            break;
        case SAMPLE_LINE:
            Canvas_Line(left, right, scale, entry->colour);
            break;
        case SAMPLE_DASHES:
            Canvas_Dashes(left, right, scale, entry->colour);
            break;
        case SAMPLE_PATCH:
            Canvas_Polygon(corners, COUNT_OF(corners), FILL_SOLID,
                           entry->colour);
            break;
    }
}

void Legend_Draw(screen_box_t *area, bool crowded)
{
    if (crowded && !HasRoom())
    {
        return;
    }
    const legend_row_t entries[] = {
        {SAMPLE_DART, EXPOSURE_COLOUR, "you"},
        {SAMPLE_DART, ModeColour(MODE_IDLE), "at ease"},
        {SAMPLE_HOLLOW_DART, ModeColour(MODE_IDLE), "ambush: stays put"},
        {SAMPLE_DART, ModeColour(MODE_SUSPICIOUS), "suspicious"},
        {SAMPLE_DART, ModeColour(MODE_SEARCH), "searching"},
        {SAMPLE_DART, ModeColour(MODE_FIGHT), "fighting"},
        {SAMPLE_DART, Ink_Full(INK_GREY), "Doom's own senses"},
        {SAMPLE_CONE, Ink_Tone(INK_GREEN, CONE_TONE), "sight, at your light"},
        {SAMPLE_GUESS, GUESS_COLOUR, "guess and error"},
        {SAMPLE_LINE, ModeColour(MODE_INVESTIGATE), "route"},
        {SAMPLE_DASHES, BEAT_COLOUR, "patrol"},
        {SAMPLE_PATCH, SEARCHED_COLOUR, "searched"},
        {SAMPLE_PATCH, OCCUPANCY_COLOUR, "you may be here"},
        {SAMPLE_DASHES, MASK_COLOUR, "noise is masked"},
        {SAMPLE_PATCH, LastNoise_ReachColour(), "noise's reach"},
        {SAMPLE_LINE, LastNoise_PathColour(), "noise's path"},
        {SAMPLE_DASHES, EXPOSURE_COLOUR, "you are seen from"},
    };
    const pen_t pen = Lettering_Pen(TYPE_FINE, INK_WHITE);
    const int pitch =
        Lettering_LineHeight(pen) + (HasRoom() ? 2 * pen.scale : 0);
    const int room = SAMPLE_ROOM * pen.scale;
    int width = 0;
    for (int i = 0; i < COUNT_OF(entries); i++)
    {
        width =
            (int)Int_Max(width, room + Lettering_Width(pen, entries[i].words));
    }

    const int padding = PADDING * pen.scale;
    const int height = COUNT_OF(entries) * pitch;
    const screen_box_t box = {area->x + area->width - width - padding,
                              area->y + area->height - height - padding, width,
                              height};
    if (2 * height > area->height)
    {
        area->width -= width + 3 * padding;
    }
    Canvas_Fill(Box_Grown(box, padding), Ink_Tone(INK_GREY, 2));
    for (int i = 0; i < COUNT_OF(entries); i++)
    {
        const int y = box.y + i * pitch;
        DrawSample(
            &entries[i],
            (screen_point_t){box.x + SAMPLE_RADIUS * pen.scale, y + pitch / 2},
            pen.scale);
        Lettering_Write(pen, (screen_point_t){box.x + room, y + pen.scale},
                        entries[i].words);
    }
}
