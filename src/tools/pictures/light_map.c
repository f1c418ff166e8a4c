// -lightmap: from how far one class of monster sees a player at each place.

#include <stdio.h>
#include <strings.h>

#include "mind/senses/visibility.h"
#include "tools/pictures/pictures.h"
#include "tools/pictures/sheet.h"
#include "woof/core/options.h"
#include "woof/level/terrain.h"
#include "woof/object/classes.h"
#include "woof/remote/inspect.h"
#include "woof/remote/session.h"

#define POINTER 13 // pixels

#define LIGHT_LEVELS 257

// The greatest distance in each band, least first.
typedef struct
{
    int tops[BAND_COUNT];
    int count;
} bands_t;

static const senses_t *VisionOf(int type)
{
    const senses_t *senses = Class_Senses(type);
    return senses && Senses_Has(senses, SET_VISION) ? senses : NULL;
}

static int NamedClass(const char *name)
{
    char complaint[256];
    const int type = Class_Find(name);
    const char *nearest = type == NO_TYPE ? Class_Nearest(name) : NULL;
    if (nearest && !strcasecmp(nearest, name))
    {
        snprintf(complaint, sizeof(complaint),
                 "names %.80s, which was left out; -check says why", name);
    }
    else if (nearest)
    {
        snprintf(complaint, sizeof(complaint),
                 "knows no class %.80s (the nearest is %.80s)", name, nearest);
    }
    else if (type == NO_TYPE)
    {
        snprintf(complaint, sizeof(complaint), "knows no class %.80s", name);
    }
    else if (!VisionOf(type))
    {
        snprintf(complaint, sizeof(complaint),
                 "cannot draw %.80s: with vision off, it sees in any light",
                 Class_Name(type));
    }
    else
    {
        return type;
    }
    Options_Misuse(OPTION_LIGHTMAP, complaint);
}

// Of the classes that see by light; NO_TYPE if the map has none.
static int CommonestClass(const monster_facts_list_t *monsters)
{
    int last_type = 0;
    for (int i = 0; i < monsters->count; i++)
    {
        last_type = (int)Int_Max(last_type, monsters->items[i].type);
    }
    int *counts = Memory_Allocate(last_type + 1, sizeof(*counts));
    int best = NO_TYPE;
    for (int i = 0; i < monsters->count; i++)
    {
        const int type = monsters->items[i].type;
        counts[type]++;
        if (VisionOf(type) && (best == NO_TYPE || counts[type] > counts[best]))
        {
            best = type;
        }
    }
    free(counts);
    return best;
}

static int Light(int sector)
{
    return (int)Int_Clamp(Inspect_Light(sector), 0, LIGHT_LEVELS - 1);
}

// Shares the bands among the distances that occur, so that each tells.
static bands_t ChooseBands(const space_t *space, const senses_t *senses)
{
    bool used[LIGHT_LEVELS] = {false};
    for (int i = 0; i < Space_Map(space)->sector_count; i++)
    {
        used[Light(i)] = true;
    }
    int reaches[LIGHT_LEVELS] = {0};
    int count = 0;
    for (int light = 0; light < LIGHT_LEVELS; light++)
    {
        const int reach = Visibility_Reach(senses, light);
        if (used[light] && (count == 0 || reach > reaches[count - 1]))
        {
            reaches[count++] = reach;
        }
    }
    bands_t bands = {.count = (int)Int_Min(count, BAND_COUNT)};
    for (int i = 0; i < bands.count; i++)
    {
        bands.tops[i] = reaches[i * (count - 1) / Int_Max(bands.count - 1, 1)];
    }
    return bands;
}

static paint_t BandPaint(const bands_t *bands, int band)
{
    return PAINT_BAND
           + (bands->count - 1 - band) * (BAND_COUNT - 1)
                 / Int_Max(bands->count - 1, 1);
}

static paint_t Exposure(const bands_t *bands, int reach)
{
    int band = 0;
    while (band < bands->count - 1 && reach > bands->tops[band])
    {
        band++;
    }
    return BandPaint(bands, band);
}

static void PaintFloors(sheet_t *sheet, const senses_t *senses,
                        const bands_t *bands)
{
    const space_t *space = sheet->space;
    const int sectors = Space_Map(space)->sector_count;
    paint_t *paints = Memory_Allocate(sectors, sizeof(*paints));
    for (int i = 0; i < sectors; i++)
    {
        paints[i] = Exposure(bands, Visibility_Reach(senses, Light(i)));
    }
    for (dot_t dot = {0, sheet->top}; dot.y < sheet->bottom; dot.y++)
    {
        for (dot.x = 0; dot.x < sheet->image.width; dot.x++)
        {
            const vec2_t place = Sheet_Place(sheet, dot);
            if (Space_Contains(space, place))
            {
                Image_Fill(&sheet->image, dot, 1, 1,
                           paints[Space_CellSector(
                               space, Space_CellAt(space, place))]);
            }
        }
    }
    free(paints);
}

static void MarkMonsters(sheet_t *sheet, const monster_facts_list_t *monsters,
                         int type)
{
    for (const monster_facts_t *monster = monsters->items;
         monster < monsters->items + monsters->count; monster++)
    {
        const vec2_t place = Vec3_Flat(monster->place);
        const dot_t dot = Sheet_Dot(sheet, place);
        if (monster->type == type)
        {
            const dot_t tip =
                Sheet_Dot(sheet, Vec2_Moved(place, monster->facing,
                                            POINTER * sheet->scale));
            Image_Line(&sheet->image, dot, tip, 4, PAINT_BLACK);
            Image_Line(&sheet->image, dot, tip, 2, PAINT_RED);
        }
        Sheet_Sign(sheet, dot, monster->type == type ? SIGN_FULL : SIGN_EMPTY);
    }
}

static void DrawLegend(sheet_t *sheet, int type, const bands_t *bands)
{
    char text[BAND_COUNT][32];
    const char *labels[BAND_COUNT];
    paint_t paints[BAND_COUNT];
    for (int i = 0; i < bands->count; i++)
    {
        const int top = bands->tops[i];
        snprintf(text[i], sizeof(text[i]), "to %d", top);
        labels[i] = top == 0                  ? "never"
                    : top >= VISION_UNLIMITED ? "any range"
                                              : text[i];
        paints[i] = BandPaint(bands, i);
    }
    Sheet_Colours(sheet, "From how far a player standing there is seen", paints,
                  labels, bands->count);
    if (type != NO_TYPE)
    {
        char name[22];
        snprintf(name, sizeof(name), "%s", Class_Name(type));
        Sheet_Key(sheet, SIGN_FULL, name);
    }
    Sheet_Key(sheet, SIGN_EMPTY, type == NO_TYPE ? "monster" : "other monster");
    Sheet_Key(sheet, SIGN_TARGET, "player start");
    Sheet_Key(sheet, SIGN_DOOR, "shut door");
}

int LightMap_Draw(void)
{
    Session_StartLevel();
    const space_t *space = Terrain_Space();
    monster_facts_list_t monsters = Inspect_Monsters();
    const char *name = Option_Argument(OPTION_LIGHTMAP, 1);
    const int type = name ? NamedClass(name) : CommonestClass(&monsters);
    senses_t plain = {0};
    Senses_Give(&plain, VISION_THRESHOLD, 0);
    Senses_Complete(&plain);

    const senses_t *senses = type == NO_TYPE ? &plain : VisionOf(type);
    const bands_t bands = ChooseBands(space, senses);

    sheet_t sheet = Sheet_New(space, Sheet_WholeMap(space));
    PaintFloors(&sheet, senses, &bands);
    Sheet_DrawLines(&sheet, false);
    MarkMonsters(&sheet, &monsters, type);
    Sheet_Sign(
        &sheet,
        Sheet_Dot(&sheet, Vec3_Flat(Inspect_Body(Inspect_Player()).place)),
        SIGN_TARGET);

    char title[160];
    snprintf(title, sizeof(title), "%s: as seen by %.80s", Inspect_Level().name,
             type == NO_TYPE ? "default vision, which no monster here has"
                             : Class_Name(type));
    puts(title);
    Sheet_Frame(&sheet, title);
    DrawLegend(&sheet, type, &bands);
    LIST_FREE(&monsters);
    return Sheet_Save(&sheet, Option_Argument(OPTION_LIGHTMAP, 0));
}
