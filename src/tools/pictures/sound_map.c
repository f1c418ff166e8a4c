// -soundmap: how far away a noise sounds from each place, and who hears it.

#include <stdio.h>

#include "mind/senses/hearing.h"
#include "tools/pictures/pictures.h"
#include "tools/pictures/sheet.h"
#include "woof/core/options.h"
#include "woof/level/terrain.h"
#include "woof/remote/inspect.h"
#include "woof/remote/session.h"

#define SAMPLE 2 // pixels to a side
#define LEAST_RANGE 1024
#define MOST_RANGE 16384
#define BAND_STEP 32
#define SURROUND FIX(192)

static fix_t Coordinate(int index)
{
    const char *text = Option_Argument(OPTION_SOUNDMAP, index);
    char *end = NULL;
    const double value = text ? strtod(text, &end) : 0;
    if (!text || end == text || *end
        || !(value >= -INT16_MAX && value <= INT16_MAX))
    {
        Options_Misuse(OPTION_SOUNDMAP,
                       "needs two numbers from -32767 to 32767 as its place");
    }
    return (fix_t)(value * FIX_ONE);
}

static vec3_t OnFloor(const space_t *space, vec2_t place)
{
    return (vec3_t){place.x, place.y,
                    Space_CellFloor(space, Space_CellAt(space, place))};
}

static noise_t TheNoise(const space_t *space)
{
    const bool placed = Option_Argument(OPTION_SOUNDMAP, 1) != NULL;
    const vec2_t place = placed
                             ? (vec2_t){Coordinate(1), Coordinate(2)}
                             : Vec3_Flat(Inspect_Body(Inspect_Player()).place);
    if (placed && !Space_Contains(space, place))
    {
        Options_Misuse(OPTION_SOUNDMAP, "was given a place outside the map");
    }
    return (noise_t){.kind = NOISE_SCRIPT,
                     .origin = FROM_ENEMY,
                     .loudness = FULL_LOUDNESS,
                     .place = OnFloor(space, place),
                     .door_sector = NO_SECTOR};
}

// Map units. The bands reach as far as the keenest monster hears.
static int BandWidth(const monster_facts_list_t *monsters, const noise_t *noise)
{
    int range = LEAST_RANGE;
    for (int i = 0; i < monsters->count; i++)
    {
        const mind_t *mind = monsters->items[i].mind;
        range = (int)Int_Max(range,
                             mind ? Fix_Round(Hearing_Reach(mind, noise)) : 0);
    }
    return ((int)Int_Min(range, MOST_RANGE) - 1) / (BAND_COUNT * BAND_STEP)
               * BAND_STEP
           + BAND_STEP;
}

static box_t Surroundings(const space_t *space, vec2_t place, fix_t range)
{
    const box_t map = Sheet_WholeMap(space);
    const box_t near =
        Box_Grown((box_t){place, place}, (int64_t)range + SURROUND);
    return (box_t){Box_Of(map.low, near.low).high,
                   Box_Of(map.high, near.high).low};
}

static paint_t Loudness(const noise_t *noise, const sound_listener_t *listener,
                        int band)
{
    if (!listener->path.reached)
    {
        return PAINT_FLOOR;
    }
    const int shadow = Inspect_InSight(listener->place, noise->place)
                           ? 0
                           : Inspect_World()->acoustics->value[LOSS_SHADOW];
    const int index = ((listener->path.length >> FIX_BITS) + shadow) / band;
    return index < BAND_COUNT ? PAINT_BAND + index : PAINT_FLOOR;
}

static void PaintFloors(sheet_t *sheet, space_t *space, const noise_t *noise,
                        int band)
{
    LIST(sound_listener_t) listeners = {0};
    LIST(dot_t) dots = {0};
    for (dot_t dot = {0, sheet->top}; dot.y < sheet->bottom; dot.y += SAMPLE)
    {
        for (dot.x = 0; dot.x < sheet->image.width; dot.x += SAMPLE)
        {
            const vec2_t place = Sheet_Place(sheet, dot);
            if (Space_Contains(space, place))
            {
                LIST_PUSH(&dots, dot);
                LIST_PUSH(&listeners,
                          (sound_listener_t){.place = OnFloor(space, place),
                                             .limit = FIX(band * BAND_COUNT)});
            }
        }
    }
    const sound_source_t source = Hearing_Source(Inspect_World(), noise);
    Sound_Spread(space, &source, listeners.items, listeners.count);
    for (int i = 0; i < dots.count; i++)
    {
        Image_Fill(&sheet->image, dots.items[i], SAMPLE, SAMPLE,
                   Loudness(noise, &listeners.items[i], band));
    }
    LIST_FREE(&listeners);
    LIST_FREE(&dots);
}

static sign_t Verdict(const mind_t *mind, const noise_t *noise,
                      const sound_path_t *path)
{
    if (!mind || !Mind_Has(mind, SET_HEARING))
    {
        return SIGN_CROSS;
    }
    const fix_t reach = Hearing_Reach(mind, noise);
    cause_t cause;
    if (reach == 0 || path->straight > reach
        || !Hearing_Measure(mind, Inspect_World(), noise, path, &cause))
    {
        return SIGN_EMPTY;
    }
    if (mind->in_ambush)
    {
        return SIGN_SQUARE;
    }
    const int chance = Mind_Value(mind, HEARING_CHANCE);
    if (chance >= 100
        || (int64_t)cause.distance + cause.muffling
               <= reach - FIX(Mind_Value(mind, HEARING_FALLOFF)))
    {
        return SIGN_FULL;
    }
    return chance ? SIGN_HALF : SIGN_EMPTY;
}

static void MarkMonsters(sheet_t *sheet, space_t *space, const noise_t *noise,
                         const monster_facts_list_t *monsters,
                         int counts[SIGN_COUNT])
{
    sound_listener_t *listeners =
        Memory_Allocate(monsters->count, sizeof(*listeners));
    for (int i = 0; i < monsters->count; i++)
    {
        listeners[i] = (sound_listener_t){.place = monsters->items[i].place,
                                          .limit = FIX_MAX - 1};
    }
    const sound_source_t source = Hearing_Source(Inspect_World(), noise);
    Sound_Spread(space, &source, listeners, monsters->count);
    for (int i = 0; i < monsters->count; i++)
    {
        const sign_t sign =
            Verdict(monsters->items[i].mind, noise, &listeners[i].path);
        Sheet_Sign(sheet, Sheet_Dot(sheet, Vec3_Flat(listeners[i].place)),
                   sign);
        counts[sign]++;
    }
    free(listeners);
}

static void DrawColours(sheet_t *sheet, int band)
{
    char text[BAND_COUNT][32];
    const char *labels[BAND_COUNT + 1] = {[BAND_COUNT] = "farther"};
    paint_t paints[BAND_COUNT + 1] = {[BAND_COUNT] = PAINT_FLOOR};
    for (int i = 0; i < BAND_COUNT; i++)
    {
        snprintf(text[i], sizeof(text[i]), "to %d", (i + 1) * band);
        labels[i] = text[i];
        paints[i] = PAINT_BAND + i;
    }
    Sheet_Colours(sheet, "How far away it sounds, muffling included", paints,
                  labels, BAND_COUNT + 1);
}

// The same figures go to the terminal.
static void DrawKeys(sheet_t *sheet, const int counts[SIGN_COUNT])
{
    static const char *const meanings[] = {[SIGN_FULL] = "hear it",
                                           [SIGN_HALF] = "may hear it",
                                           [SIGN_SQUARE] = "ambush, hear it",
                                           [SIGN_EMPTY] = "do not hear it",
                                           [SIGN_CROSS] = "wake as in stock"};
    for (int sign = 0; sign < COUNT_OF(meanings); sign++)
    {
        char text[64];
        snprintf(text, sizeof(text), "%s: %d", meanings[sign], counts[sign]);
        Sheet_Key(sheet, sign, text);
        printf("%s%s", text, sign + 1 < COUNT_OF(meanings) ? ", " : ".\n");
    }
    Sheet_Key(sheet, SIGN_TARGET, "the noise");
    Sheet_Key(sheet, SIGN_DOOR, "shut door");
    Sheet_Key(sheet, SIGN_BLOCK, "sound-blocking line");
}

int SoundMap_Draw(void)
{
    Session_StartLevel();
    space_t *space = Terrain_Space();
    const noise_t noise = TheNoise(space);
    const vec2_t place = Vec3_Flat(noise.place);
    monster_facts_list_t monsters = Inspect_Monsters();
    const int band = BandWidth(&monsters, &noise);
    int counts[SIGN_COUNT] = {0};

    sheet_t sheet =
        Sheet_New(space, Surroundings(space, place, FIX(band * BAND_COUNT)));
    PaintFloors(&sheet, space, &noise, band);
    Sheet_DrawLines(&sheet, true);
    MarkMonsters(&sheet, space, &noise, &monsters, counts);
    Sheet_Sign(&sheet, Sheet_Dot(&sheet, place), SIGN_TARGET);

    char title[128];
    snprintf(title, sizeof(title), "%s: a noise of loudness %d at %d, %d",
             Inspect_Level().name, noise.loudness, Fix_Round(place.x),
             Fix_Round(place.y));
    puts(title);
    Sheet_Frame(&sheet, title);
    DrawColours(&sheet, band);
    DrawKeys(&sheet, counts);
    LIST_FREE(&monsters);
    return Sheet_Save(&sheet, Option_Argument(OPTION_SOUNDMAP, 0));
}
