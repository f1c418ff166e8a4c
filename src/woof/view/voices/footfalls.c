#include "woof/view/voices/footfalls.h"

#include <string.h>
#include <strings.h>

#include "doomstat.h"
#include "p_map.h"
#include "p_maputl.h"
#include "p_setup.h"
#include "r_defs.h"
#include "r_state.h"
#include "w_wad.h"

#include "woof/core/lifecycle.h"
#include "woof/object/definitions.h"
#include "woof/object/voice_table.h"
#include "woof/view/draw/camera.h"
#include "woof/view/draw/icons.h"
#include "woof/view/draw/layout.h"
#include "woof/view/peek.h"
#include "woof/view/settings.h"
#include "woof/view/voices/ear.h"

// A monster's steps fade to nothing at this distance, muffling included.
#define STEP_RANGE FIX(768)
#define STEP_LOUDNESS 50

// Doom's walk cycles put a foot down about this often.
#define STRIDE FIX(30)
#define QUICKEST_STEP 8 // tics

// A longer move between two glances is a teleport.
#define LONGEST_MOVE FIX(160)

// Each row of the blockmap near the player gets a glance once in so many tics.
#define GLANCE_INTERVAL 4

#define MOST_WALKERS 32
#define STEPS_A_TIC 2

#define MARK_TIME 24  // tics
#define MARK_RADIUS 7 // in the art's own pixels
#define MOST_MARKS 6
#define MARK_INSETS 4
#define MARK_TURNS 25
#define MARK_TURN (4 * ANG1)
#define FAINTEST_TONE 8

// Dots at the top that are left to the engine's messages.
#define MESSAGE_ROOM 10

// A monster near the player, since it was last seen to move.
typedef struct
{
    const mobj_t *mobj; // only ever compared: it may be gone
    vec2_t place;
    fix_t walked; // since its last step
    int32_t seen_at, stepped_at;
    bool left_foot;

    // Of its last step.
    bool marked, hidden;
    hearing_t hearing;
} walker_note_t;

static walker_note_t walkers[MOST_WALKERS];
static int steps_left; // in this tic

static const char *FlatUnder(const mobj_t *mobj)
{
    const int flat = firstflat + mobj->subsector->sector->floorpic;
    return flat >= 0 && flat < numlumps ? lumpinfo[flat].name : "";
}

static int OwnSound(const mobj_t *mobj)
{
    const voice_t *voice = VoiceTable_Voice(mobj->type);
    return voice ? VoiceTable_Line(voice->step)->sound : 0;
}

int Footfalls_SoundOf(const mobj_t *mobj)
{
    const int own = OwnSound(mobj);
    const int floor =
        own || mobj->player ? VoiceTable_Floor(FlatUnder(mobj)) : 0;
    return floor ? VoiceTable_Line(floor)->sound : own;
}

// A player's steps are the noises that monsters hear, and as loud.
static void Observe(const sense_event_t *event)
{
    static const acoustic_t treads[] = {NOISE_RUN, NOISE_WALK, NOISE_LAND};
    if (event->kind != EVENT_NOISE || !event->source || !event->source->player)
    {
        return;
    }
    for (int i = 0; i < COUNT_OF(treads); i++)
    {
        if (!strcasecmp(event->text, acoustic_words[treads[i]].name))
        {
            Ear_Play(event->source, CHANNEL_FEET,
                     Footfalls_SoundOf(event->source), event->loudness);
        }
    }
}

static void Step(walker_note_t *walker, mobj_t *mobj)
{
    walker->walked = 0;
    walker->stepped_at = leveltime;
    walker->left_foot = !walker->left_foot;
    walker->hearing = Ear_Hear(Body_Place(mobj));
    const int percent =
        Acoustics_FlatPercent(Definitions_Acoustics(), FlatUnder(mobj));
    const int loudness = Fix_Scale(
        STEP_LOUDNESS * percent / 100,
        (fix_t)Int_Max(0, (int64_t)STEP_RANGE - walker->hearing.distance),
        STEP_RANGE);
    const int sound = Footfalls_SoundOf(mobj);
    steps_left -= loudness > 0;
    walker->marked = sound && loudness > 0 && Settings_On(SHOW_STEPS);
    walker->hidden = walker->marked && !P_CheckSight(Peek_Viewer(), mobj);
    Ear_Play(mobj, CHANNEL_FEET, sound, loudness);
}

static int64_t Remoteness(const walker_note_t *walker)
{
    const bool gone =
        !walker->mobj || Int_Abs(leveltime - walker->seen_at) > MARK_TIME;
    return gone ? INT64_MAX
                : Vec2_BoxDistance(walker->place,
                                   Vec3_Flat(Body_Place(Peek_Viewer())));
}

// NULL if it has no note yet. The nearest monsters get them.
static walker_note_t *NoteOn(const mobj_t *mobj)
{
    for (int i = 0; i < MOST_WALKERS; i++)
    {
        if (walkers[i].mobj == mobj)
        {
            return &walkers[i];
        }
    }
    const walker_note_t note = {.mobj = mobj,
                                .place = {mobj->x, mobj->y},
                                .walked = STRIDE / 2,
                                .seen_at = leveltime,
                                .stepped_at = NEVER};
    walker_note_t *farthest = NULL;
    int64_t most = Remoteness(&note);
    for (int i = 0; i < MOST_WALKERS && most < INT64_MAX; i++)
    {
        const int64_t remoteness = Remoteness(&walkers[i]);
        farthest = remoteness > most ? &walkers[i] : farthest;
        most = Int_Max(most, remoteness);
    }
    if (farthest)
    {
        *farthest = note;
    }
    return NULL;
}

static void Glance(mobj_t *mobj)
{
    const vec2_t place = {mobj->x, mobj->y};
    walker_note_t *walker = NoteOn(mobj);
    if (!walker)
    {
        return;
    }
    const fix_t moved = Vec2_Equal(place, walker->place)
                            ? 0
                            : Vec2_Distance(place, walker->place);
    walker->place = place;
    walker->seen_at = leveltime;

    // A monster's own steps are not momentum; a push or a conveyor is.
    if (moved == 0 || moved > LONGEST_MOVE || mobj->momx || mobj->momy
        || mobj->z > mobj->floorz)
    {
        return;
    }
    walker->walked = (fix_t)Int_Min(walker->walked + moved, STRIDE);
    if (walker->walked == STRIDE && steps_left > 0
        && leveltime - walker->stepped_at >= QUICKEST_STEP)
    {
        Step(walker, mobj);
    }
}

static int BlockAt(int64_t place, fixed_t origin, int count)
{
    return (int)Int_Clamp((place - origin) >> MAPBLOCKSHIFT, 0, count - 1);
}

static void TicEnded(void)
{
    const mobj_t *viewer = Peek_Viewer();
    if (!VoiceTable_HasSteps() || !viewer)
    {
        return;
    }
    steps_left = STEPS_A_TIC;
    const int64_t range = STEP_RANGE;
    const int left = BlockAt(viewer->x - range, bmaporgx, bmapwidth);
    const int right = BlockAt(viewer->x + range, bmaporgx, bmapwidth);
    const int top = BlockAt(viewer->y + range, bmaporgy, bmapheight);
    for (int row = BlockAt(viewer->y - range, bmaporgy, bmapheight); row <= top;
         row++)
    {
        for (int column = left;
             column <= right && (row + leveltime) % GLANCE_INTERVAL == 0;
             column++)
        {
            for (mobj_t *mobj = blocklinks[row * bmapwidth + column]; mobj;
                 mobj = mobj->bnext)
            {
                if (mobj->health > 0 && !mobj->player && OwnSound(mobj))
                {
                    Glance(mobj);
                }
            }
        }
    }
}

static void Clear(void)
{
    memset(walkers, 0, sizeof(walkers));
}

void Footfalls_Start(void)
{
    static const lifecycle_t part = {.level_ending = Clear,
                                     .tic_ended = TicEnded};
    Lifecycle_Join(&part);
    Events_Observe(Observe);
}

// Where a ray from the middle of the box leaves it, were the box square.
static screen_point_t OnEdge(screen_box_t box, bam_t bearing)
{
    const vec2_t ray = Vec2_Moved((vec2_t){0, 0}, bearing, FIX_ONE);
    const int64_t reach = 2 * Int_Max(Int_Abs(ray.x), Int_Abs(ray.y));
    return (screen_point_t){
        box.x + box.width / 2 - (int)((int64_t)ray.y * box.width / reach),
        box.y + box.height / 2 - (int)((int64_t)ray.x * box.height / reach)};
}

// A mark gives way a little towards the middle, and then along the edge.
static bool DrawMark(const walker_note_t *walker, screen_box_t area)
{
    const bam_t bearing = Ear_Bearing(walker->hearing.from);
    if (!walker->hidden && Angle_Between(bearing, 0) < Camera_HalfField())
    {
        return false;
    }
    const int scale = Icon_Scale();
    const int tone = TONE_FULL
                     - Fix_Scale(TONE_FULL - FAINTEST_TONE,
                                 walker->hearing.distance, STEP_RANGE);
    for (int i = 0; i < MARK_INSETS * MARK_TURNS; i++)
    {
        const int inset = (1 + i % MARK_INSETS) * (MARK_RADIUS + 1) * scale;
        const int turn = i / MARK_INSETS;
        const bam_t aside = MARK_TURN * (bam_t)((turn + 1) / 2);
        const screen_point_t at =
            OnEdge(Box_Grown(area, -inset),
                   turn % 2 ? bearing + aside : bearing - aside);
        if (Layout_IsFree(Box_Round(at, MARK_RADIUS * scale)))
        {
            Icon_Draw(walker->left_foot ? ICON_LEFT_FOOT : ICON_RIGHT_FOOT, at,
                      (icon_style_t){INK_BLUE, tone + 3, scale});
            return true;
        }
    }
    return false;
}

void Footfalls_Draw(screen_box_t area)
{
    area.y += Canvas_Dots(MESSAGE_ROOM);
    area.height -= Canvas_Dots(MESSAGE_ROOM);
    for (int i = 0, drawn = 0; i < MOST_WALKERS && drawn < MOST_MARKS; i++)
    {
        const walker_note_t *walker = &walkers[i];
        if (walker->marked && leveltime - walker->stepped_at < MARK_TIME)
        {
            drawn += DrawMark(walker, area);
        }
    }
}
