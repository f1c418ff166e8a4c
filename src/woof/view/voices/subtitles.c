#include "woof/view/voices/subtitles.h"

#include <string.h>

#include "doomstat.h"

#include "woof/core/lifecycle.h"
#include "woof/view/draw/lettering.h"
#include "woof/view/peek.h"

#define MOST_SUBTITLES 3

// Beyond this a voice has under a fifth of its volume.
#define CLEAR_RANGE FIX(1000)

// Tics that it stays after the speaker has finished.
#define LINGER (3 * TICS_A_SECOND / 2)

#define SUBTITLE_WIDTH 220 // dots, which leaves the edges to the marks

// In the font's pixels.
#define ARROW_ROOM 14
#define ARROW_LENGTH 6

typedef struct
{
    const mobj_t *who; // NULL once it is gone
    vec2_t from;
    int32_t until;
    char text[MOST_BARK_TEXT + 1];
} subtitle_t;

static subtitle_t subtitles[MOST_SUBTITLES]; // the newest first

void Subtitles_Add(const bark_t *bark, hearing_t hearing)
{
    if (!*bark->text || hearing.distance > CLEAR_RANGE)
    {
        return;
    }
    // It takes the place of the speaker's last, of one that has ended, or else
    // of the oldest.
    int replaced = 0;
    while (replaced < MOST_SUBTITLES - 1 && subtitles[replaced].who != bark->who
           && leveltime < subtitles[replaced].until)
    {
        replaced++;
    }
    memmove(&subtitles[1], &subtitles[0], replaced * sizeof(subtitle_t));
    subtitles[0] = (subtitle_t){
        .who = bark->who, .from = hearing.from, .until = bark->until + LINGER};
    memcpy(subtitles[0].text, bark->text, sizeof(bark->text));
}

static void TicEnded(void)
{
    for (int i = 0; i < MOST_SUBTITLES; i++)
    {
        if (subtitles[i].who && leveltime < subtitles[i].until - LINGER)
        {
            subtitles[i].from = Ear_Hear(Body_Place(subtitles[i].who)).from;
        }
    }
}

static void Clear(void)
{
    memset(subtitles, 0, sizeof(subtitles));
}

static void MobjRemoved(mobj_t *mobj)
{
    for (int i = 0; i < MOST_SUBTITLES; i++)
    {
        subtitles[i].who = subtitles[i].who == mobj ? NULL : subtitles[i].who;
    }
}

void Subtitles_Start(void)
{
    static const lifecycle_t part = {.level_ending = Clear,
                                     .mobj_removed = MobjRemoved,
                                     .tic_ended = TicEnded};
    Lifecycle_Join(&part);
}

// Up is straight ahead.
static void DrawArrow(screen_point_t centre, bam_t bearing, int length)
{
    static const struct
    {
        int degrees, percent;
    } shape[] = {{0, 100}, {138, 95}, {180, 35}, {222, 95}};

    screen_point_t corners[COUNT_OF(shape)];
    for (int i = 0; i < COUNT_OF(shape); i++)
    {
        const vec2_t tip =
            Vec2_Moved((vec2_t){0, 0}, bearing + ANG1 * (bam_t)shape[i].degrees,
                       FIX(length) / 100 * shape[i].percent);
        corners[i] = (screen_point_t){centre.x - Fix_Round(tip.y),
                                      centre.y - Fix_Round(tip.x)};
    }
    Canvas_Polygon(corners, COUNT_OF(corners), FILL_SOLID,
                   Ink_Tone(INK_BLUE, TONE_FULL + 2));
}

// Takes the height that it uses off the area.
static void DrawOne(const subtitle_t *subtitle, screen_box_t *area)
{
    const pen_t pen = Lettering_Pen(TYPE_PROSE, INK_WHITE);
    const int room = ARROW_ROOM * pen.scale;
    screen_box_t text = Lettering_Measure(
        pen, Canvas_Dots(SUBTITLE_WIDTH) - room, subtitle->text);
    text.x = area->x + (area->width - text.width + room) / 2;
    text.y = area->y + area->height;
    const screen_box_t ground =
        Lettering_Note(pen, text, room, subtitle->text, *area, SHIFT_UP);
    if (ground.width)
    {
        area->height = ground.y - area->y - pen.scale;
        DrawArrow((screen_point_t){text.x - room / 2 - pen.scale,
                                   ground.y + ground.height / 2},
                  Ear_Bearing(subtitle->from), ARROW_LENGTH * pen.scale);
    }
}

void Subtitles_Draw(screen_box_t area)
{
    for (int i = 0; i < MOST_SUBTITLES; i++)
    {
        if (leveltime < subtitles[i].until)
        {
            DrawOne(&subtitles[i], &area);
        }
    }
}
