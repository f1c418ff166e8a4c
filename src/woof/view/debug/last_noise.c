#include "woof/view/debug/last_noise.h"

#include <string.h>

#include "doomstat.h"
#include "r_defs.h"
#include "r_main.h"

#include "mind/senses/hearing.h"
#include "woof/core/lifecycle.h"
#include "woof/object/classes.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/world.h"
#include "woof/view/debug/chart.h"
#include "woof/view/peek.h"

// A noise that somebody heard outlasts, for this long, those that nobody did.
#define HEARD_NOISE_STAYS (2 * TICS_A_SECOND)

#define MOST_EARS 24

typedef struct
{
    noise_t noise;
    int32_t made_at; // level time, in tics
    uint32_t serial; // tells one from the next
    int hearers;     // that heard it themselves, and not from their squad
    vec3_t ears[MOST_EARS]; // where the first of them stood
} heard_noise_t;

static heard_noise_t shown;
static bool any_shown;

// The one being sounded, while its hearers come in.
static struct
{
    bool open;
    const struct mobj_s *maker;
    heard_noise_t record;
} sounding;

// Whether a new noise is shown in place of the old. Of two in one tic, such as
// a shot and its impact, the one that more monsters heard wins, else the
// louder.
static bool Displaces(const heard_noise_t *next)
{
    if (next->noise.kind == NOISE_MONSTER_ATTACK && next->hearers == 0)
    {
        return false;
    }
    if (!any_shown)
    {
        return true;
    }
    if (next->made_at == shown.made_at)
    {
        return next->hearers != shown.hearers
                   ? next->hearers > shown.hearers
                   : next->noise.loudness > shown.noise.loudness;
    }
    return next->hearers > 0 || shown.hearers == 0
           || next->made_at - shown.made_at > HEARD_NOISE_STAYS;
}

// Completes the record of the noise that was being sounded. A new noise's event
// comes before Noises_LastSounded moves on, so that still gives the old one.
static void Close(void)
{
    heard_noise_t *record = &sounding.record;
    const noise_t *noise =
        sounding.open ? Noises_LastSounded(&record->made_at) : NULL;
    sounding.open = false;
    if (!noise)
    {
        return;
    }
    record->noise = *noise;
    record->serial = shown.serial + 1;
    if (Displaces(record))
    {
        shown = *record;
        any_shown = true;
    }
}

static bool IsByEar(const sense_event_t *event)
{
    return event->kind == EVENT_HEARD && event->source == sounding.maker
           && (!strcmp(event->text, "ear") || !strcmp(event->text, "shout"));
}

static void Observe(const sense_event_t *event)
{
    heard_noise_t *record = &sounding.record;
    if (event->kind == EVENT_NOISE)
    {
        Close();
        sounding.open = true;
        sounding.maker = event->source;
        record->hearers = 0;
    }
    else if (sounding.open && IsByEar(event))
    {
        if (record->hearers < MOST_EARS)
        {
            record->ears[record->hearers] = Body_Place(event->who);
        }
        record->hearers++;
    }
}

static void Reset(void)
{
    any_shown = sounding.open = false;
}

// The senses, which joined first, sound a tic's noises before the thinkers.
void LastNoise_Start(void)
{
    static const lifecycle_t part = {.level_starting = Reset,
                                     .before_thinkers = Close};
    Lifecycle_Join(&part);
    Events_Observe(Observe);
}

// Samples from the noise to the rim of its reach.
#define GRID_RADIUS 32

#define PATH_POINTS 48

#define NEAREST_TONE 7
#define FARTHEST_TONE 3

typedef struct
{
    vec2_t place;
    int tone;
} reach_square_t;

typedef struct
{
    vec2_t points[PATH_POINTS];
    int count;
} hearer_path_t;

// Worked out only when it is drawn.
static struct
{
    bool done;
    heard_noise_t of;
    const char *listener; // the class whose reach is shown, or NULL
    fix_t reach, spacing;
    LIST(reach_square_t) samples;
    hearer_path_t paths[MOST_EARS];
} survey;

void LastNoise_Remeasure(void)
{
    survey.done = false;
}

static const monster_t *NearestListener(void)
{
    const monster_list_t *monsters = Monsters_All();
    const monster_t *nearest = NULL;
    fix_t least = FIX_MAX;
    for (int i = 0; i < monsters->count; i++)
    {
        const monster_t *monster = monsters->items[i];
        const fix_t distance =
            Vec3_Distance(Body_Place(monster->mobj), survey.of.noise.place);
        if (distance <= least && Peek_IsGuard(monster)
            && Hearing_Reach(&monster->mind, &survey.of.noise) > 0)
        {
            nearest = monster;
            least = distance;
        }
    }
    return nearest;
}

typedef LIST(sound_listener_t) listener_list_t;

static listener_list_t LayGrid(const space_t *space, fix_t limit)
{
    listener_list_t grid = {0};
    for (int64_t row = -GRID_RADIUS; row <= GRID_RADIUS; row++)
    {
        for (int64_t column = -GRID_RADIUS; column <= GRID_RADIUS; column++)
        {
            const vec2_t place = {
                Fix_Saturate(survey.of.noise.place.x + column * survey.spacing),
                Fix_Saturate(survey.of.noise.place.y + row * survey.spacing)};
            if (Vec2_Distance(place, Vec3_Flat(survey.of.noise.place))
                    <= survey.reach
                && Space_Contains(space, place))
            {
                const fix_t floor =
                    Space_CellFloor(space, Space_CellAt(space, place));
                LIST_PUSH(&grid,
                          (sound_listener_t){.place = {place.x, place.y, floor},
                                             .limit = limit});
            }
        }
    }
    return grid;
}

// Stands a copy of the listener on each sample, and asks what it would hear.
static void SurveyReach(const monster_t *listener, const sound_source_t *source)
{
    const world_t *world = World_Now();
    mind_t mind = Peek_Mind(listener);
    mobj_t body = {.height = listener->mobj->height};
    mind.self.figure.mobj = &body;
    survey.listener = Class_Name(listener->mobj->type);
    survey.reach = Hearing_Reach(&mind, &survey.of.noise);
    survey.spacing = survey.reach / GRID_RADIUS;

    // The less that muffling counts, the longer a path that is still heard.
    const int occlusion =
        (int)Int_Min(Mind_Value(&mind, HEARING_OCCLUSION), 100);
    listener_list_t grid =
        LayGrid(world->space(), Fix_Scale(survey.reach, 100, occlusion));
    Sound_Spread(world->space(), source, grid.items, grid.count);
    for (int i = 0; i < grid.count; i++)
    {
        const vec3_t place = mind.self.figure.place = grid.items[i].place;
        body.x = place.x;
        body.y = place.y;
        body.z = place.z;
        body.subsector = R_PointInSubsector(place.x, place.y);
        cause_t cause;
        if (Hearing_Measure(&mind, world, &survey.of.noise, &grid.items[i].path,
                            &cause))
        {
            const int fading =
                Fix_Scale(NEAREST_TONE - FARTHEST_TONE + 1,
                          cause.distance + cause.muffling, survey.reach);
            LIST_PUSH(&survey.samples, (reach_square_t){Vec3_Flat(place),
                                                        NEAREST_TONE - fading});
        }
    }
    LIST_FREE(&grid);
}

// False if there has been no noise.
static bool Survey(void)
{
    const heard_noise_t *last = any_shown ? &shown : NULL;
    if (!last || (survey.done && survey.of.serial == last->serial))
    {
        return last != NULL;
    }
    survey.done = true;
    survey.of = *last;
    survey.listener = NULL;
    survey.samples.count = 0;

    const world_t *world = World_Now();
    const sound_source_t source = Hearing_Source(world, &survey.of.noise);
    const monster_t *listener = NearestListener();
    if (listener)
    {
        SurveyReach(listener, &source);
    }
    for (int i = 0; i < survey.of.hearers && i < MOST_EARS; i++)
    {
        sound_listener_t ear = {.place = survey.of.ears[i], .limit = FIX_MAX};
        survey.paths[i].count = Sound_Trace(
            world->space(), &source, &ear, survey.paths[i].points, PATH_POINTS);
    }
    return true;
}

colour_t LastNoise_ReachColour(void)
{
    return Ink_Tone(INK_BLUE, NEAREST_TONE);
}

colour_t LastNoise_PathColour(void)
{
    return Ink_Tone(INK_BLUE, TONE_FULL + 4);
}

void LastNoise_DrawReach(void)
{
    if (!Survey())
    {
        return;
    }
    for (int i = 0; i < survey.samples.count; i++)
    {
        const reach_square_t *sample = &survey.samples.items[i];
        Chart_Square(sample->place, survey.spacing,
                     Ink_Tone(INK_BLUE, sample->tone));
    }
}

void LastNoise_DrawPaths(void)
{
    if (!Survey())
    {
        return;
    }
    for (int i = 0; i < survey.of.hearers && i < MOST_EARS; i++)
    {
        Chart_Path(survey.paths[i].points, survey.paths[i].count,
                   LastNoise_PathColour());
    }
    const screen_point_t origin = Chart_Spot(Vec3_Flat(survey.of.noise.place));
    Canvas_Fill(Box_Round(origin, 2 * Chart_Stroke()), LastNoise_PathColour());
}

void LastNoise_Describe(panel_t *panel)
{
    Panel_Add(panel, STRESS "Last noise:" STRESS " ");
    if (!Survey())
    {
        Panel_Add(panel, "none yet");
        return;
    }
    char name[NOISE_NAME_SIZE];
    Noise_Name(survey.of.noise.kind, name);
    Panel_Add(panel, "%s at loudness %d, %d s ago, heard by %d", name,
              survey.of.noise.loudness,
              (leveltime - survey.of.made_at) / TICS_A_SECOND,
              survey.of.hearers);
    if (survey.listener)
    {
        Panel_Add(panel, "; reach %d for %s", Fix_Round(survey.reach),
                  survey.listener);
    }
}
