#include "woof/view/hud/gauge.h"

#include "doomstat.h"

#include "mind/senses/masking.h"
#include "woof/core/lifecycle.h"
#include "woof/stealth/world.h"
#include "woof/view/draw/icons.h"
#include "woof/view/draw/layout.h"
#include "woof/view/exposure.h"
#include "woof/view/keys.h"
#include "woof/view/peek.h"
#include "woof/view/settings.h"

#define PIPS 8

// In the art's own pixels.
#define GAUGE_HEIGHT 17
#define FIRST_PIP 12
#define PIP_PITCH 3
#define PIP_WIDTH 2
#define SHORTEST_PIP 2
#define PIP_FOOT 4
#define LABEL_PLACE (FIRST_PIP + PIPS * PIP_PITCH + 6)
#define LABEL_RADIUS 6

#define UNLIT_TONE 5

// A noise that has no maker, such as a door's, counts as the player's if it is
// this near.
#define OWN_NOISE_RANGE FIX(192)

// Longer than the gap between two steps, so that a run reads steadily.
#define NOISE_HOLD 12
#define NOISE_FADE_TIME 18

typedef enum
{
    LEFTWARD = -1,
    RIGHTWARD = 1
} wing_t;

// The least that lights each pip.
static const int sight_steps[PIPS] = {64, 96, 128, 192, 256, 512, 1024, 2048};
static const int noise_steps[PIPS] = {1, 5, 10, 20, 30, 45, 70, 100};

static const ink_t pip_inks[PIPS] = {INK_GREEN,  INK_GREEN,  INK_GREEN,
                                     INK_YELLOW, INK_YELLOW, INK_ORANGE,
                                     INK_RED,    INK_RED};

// By the number of pips that are lit.
static const icon_style_t jewels[PIPS + 1] = {
    {INK_BLUE, 2, 0},    {INK_BLUE, 3, 0},    {INK_BLUE, 4, 0},
    {INK_BLUE, 6, 0},    {INK_ORANGE, 7, 0},  {INK_ORANGE, 11, 0},
    {INK_YELLOW, 14, 0}, {INK_YELLOW, 17, 0}, {INK_YELLOW, 20, 0}};

static struct
{
    int loudness;
    int32_t made_at;
} noise;

static int Loudness(void)
{
    const int64_t faded = Int_Clamp(
        (int64_t)leveltime - noise.made_at - NOISE_HOLD, 0, NOISE_FADE_TIME);
    return noise.loudness * (NOISE_FADE_TIME - (int)faded) / NOISE_FADE_TIME;
}

static bool IsViewers(const sense_event_t *event)
{
    const mobj_t *viewer = Peek_Viewer();
    if (!viewer || event->source)
    {
        return viewer && event->source == viewer;
    }
    return Vec2_Distance(event->place, Vec3_Flat(Body_Place(viewer)))
           <= OWN_NOISE_RANGE;
}

static void Observe(const sense_event_t *event)
{
    if (event->kind == EVENT_NOISE && IsViewers(event)
        && event->loudness >= Loudness())
    {
        noise.loudness = event->loudness;
        noise.made_at = leveltime;
    }
}

static void Reset(void)
{
    noise.loudness = 0;
}

void Gauge_Start(void)
{
    static const lifecycle_t part = {.level_starting = Reset};
    Lifecycle_Join(&part);
    Events_Observe(Observe);
}

static int PipsFor(const int steps[PIPS], int value)
{
    int count = 0;
    while (count < PIPS && value >= steps[count])
    {
        count++;
    }
    return count;
}

static screen_box_t PipBox(screen_point_t centre, wing_t wing, int pip)
{
    const int scale = Icon_Scale();
    const int inner = (FIRST_PIP + pip * PIP_PITCH) * scale;
    const int height = (SHORTEST_PIP + pip) * scale;
    return (screen_box_t){
        wing == RIGHTWARD ? centre.x + inner
                          : centre.x - inner - PIP_WIDTH * scale,
        centre.y + PIP_FOOT * scale - height, PIP_WIDTH * scale, height};
}

// Those from `lit` up to `tipped` have only their tips lit.
static void DrawPips(screen_point_t centre, wing_t wing, int lit, int tipped)
{
    const int scale = Icon_Scale();
    for (int pip = 0; pip < PIPS; pip++)
    {
        screen_box_t box = PipBox(centre, wing, pip);
        Canvas_Fill(Box_Grown(box, scale), Ink_Full(INK_BLACK));
        Canvas_Fill(box, pip < lit ? Ink_Tone(pip_inks[pip], TONE_FULL - 2)
                                   : Ink_Tone(INK_GREY, UNLIT_TONE));
        if (pip < lit || pip < tipped)
        {
            box.height = scale;
            Canvas_Fill(box, Ink_Tone(pip_inks[pip], TONE_FULL + 2));
        }
    }
}

static void DrawLabel(screen_point_t centre, wing_t wing, icon_t icon,
                      ink_t ink)
{
    const int scale = Icon_Scale();
    Icon_Draw(icon,
              (screen_point_t){centre.x + wing * LABEL_PLACE * scale,
                               centre.y + scale},
              (icon_style_t){ink, TONE_FULL - 3, scale});
}

static void DrawGem(screen_point_t centre)
{
    const exposure_t exposure = Exposure_Of(Peek_Viewer());
    const int lit = PipsFor(sight_steps, exposure.usual);
    DrawPips(centre, LEFTWARD, lit, PipsFor(sight_steps, exposure.keenest));
    DrawLabel(centre, LEFTWARD, ICON_EYE, INK_BRONZE);

    icon_style_t jewel = jewels[lit];
    jewel.scale = Icon_Scale();
    Icon_Draw(ICON_SETTING, centre,
              (icon_style_t){INK_BRONZE, TONE_FULL - 5, jewel.scale});
    Icon_Draw(ICON_JEWEL,
              (screen_point_t){centre.x, centre.y + jewel.scale / 2}, jewel);
}

static void DrawNoise(screen_point_t centre)
{
    // Tips show how loud a noise would be drowned where he stands.
    const int masked = Masking_At(World_Now(), Body_Place(Peek_Viewer()), NULL);
    DrawPips(centre, RIGHTWARD, PipsFor(noise_steps, Loudness()),
             PipsFor(noise_steps, masked));
    DrawLabel(centre, RIGHTWARD, ICON_SPEAKER,
              Keys_Sneaking() ? INK_GREEN : INK_BRONZE);
}

screen_box_t Gauge_Draw(screen_box_t area)
{
    const int height = GAUGE_HEIGHT * Icon_Scale();
    const int reach = (LABEL_PLACE + LABEL_RADIUS) * Icon_Scale();
    screen_box_t box = {area.x + area.width / 2 - reach, area.y + area.height,
                        2 * reach, height};
    if (!(Settings_On(SHOW_GEM) || Settings_On(SHOW_NOISE))
        || !Layout_Fit(&box, area, SHIFT_UP))
    {
        return area;
    }
    Layout_Claim(box);
    const screen_point_t centre = {box.x + reach, box.y + height - height / 2};
    if (Settings_On(SHOW_GEM))
    {
        DrawGem(centre);
    }
    if (Settings_On(SHOW_NOISE))
    {
        DrawNoise(centre);
    }
    area.height = box.y - area.y;
    return area;
}
