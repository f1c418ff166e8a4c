#include "woof/view/hud/cues.h"

#include "doomstat.h"
#include "r_defs.h"

#include "mind/senses/noise.h"
#include "mind/senses/view_test.h"
#include "mind/senses/visibility.h"
#include "woof/core/lifecycle.h"
#include "woof/stealth/light.h"
#include "woof/view/draw/lettering.h"
#include "woof/view/hud/alarm.h"
#include "woof/view/peek.h"

#define CUE_TIME (3 * TICS_A_SECOND)

// A cue stays this long before another of the same weight replaces it.
#define READING_TIME TICS_A_SECOND

// One who can be seen from this many map units is in the light.
#define WELL_LIT_REACH 256

// In the font's pixels.
#define EMBLEM_ROOM 14

static struct
{
    const char *text; // NULL if there is none
    alarm_t alarm;
    int32_t since;
} cue;

static const char *HeardText(int noise)
{
    static const char *const texts[NOISE_KIND_COUNT] = {
        [NOISE_FIST] = "Your blow was heard",
        [NOISE_CHAINSAW] = "Your saw was heard",
        [NOISE_EXPLOSION] = "The blast was heard",
        [NOISE_MISSILE_IMPACT] = "The impact was heard",
        [NOISE_BULLET_IMPACT] = "Your bullet was heard",
        [NOISE_DEATH_CRY] = "A dying cry was heard",
        [NOISE_RUN] = "Your running was heard",
        [NOISE_WALK] = "Your steps were heard",
        [NOISE_LAND] = "Your landing was heard",
        [NOISE_DOOR] = "The door was heard",
        [NOISE_SWITCH] = "The switch was heard",
        [NOISE_MONSTER_ATTACK] = "The fight was heard",
        [NOISE_WEAPON] = "Your shot was heard",
        [NOISE_SHOUT] = "A shout for help was heard",
    };
    if (texts[noise])
    {
        return texts[noise];
    }
    return noise < WEAPON_NOISE_COUNT ? "Your shot was heard"
                                      : "A noise was heard";
}

static const char *SeenText(const mind_t *mind, bool fully)
{
    const int light = mind->cause.light;
    const int steady = Light_InSector(Peek_Viewer()->subsector->sector);
    const int bonus = ViewTest_LightBonus(mind)
                      - (fully ? Mind_Value(mind, VISION_ALERT_BONUS) : 0);
    const int reach = Visibility_Reach(mind->senses, steady + bonus);
    if (light == FULL_LIGHT && FIX(reach) < mind->cause.distance)
    {
        return fully ? "Seen by your muzzle flash" : "Your flash was glimpsed";
    }
    if (reach >= WELL_LIT_REACH)
    {
        return fully ? "Seen in the light" : "Glimpsed in the light";
    }
    return fully ? "Seen: too close to hide" : "Glimpsed: too close to hide";
}

// NULL if the cause is nothing that the player did.
static const char *TextFor(const mind_t *mind)
{
    switch (mind->cause.kind)
    {
        case CAUSE_HEARD:
        case CAUSE_SQUAD_HEARD:
            return HeardText(mind->cause.noise);
        case CAUSE_STOCK_NOISE:
            return HeardText(NOISE_PISTOL);
        case CAUSE_SQUAD_SAW:
            return "The squad was told of you";
        case CAUSE_ALARM:
            return "The alarm was raised";
        case CAUSE_SAW:
        case CAUSE_GLIMPSED:
            return SeenText(mind, mind->cause.kind == CAUSE_SAW);
        case CAUSE_SAW_PLAINLY:
            return "Seen: darkness is no cover from this one";
        case CAUSE_TOUCHED:
            return "You brushed against someone";
        case CAUSE_WITHIN_REACH:
            return "Found: within arm's reach";
        case CAUSE_HURT:
            return "Your victim is looking for you";
        default:
            return NULL;
    }
}

static bool ConcernsViewer(const mind_t *mind)
{
    const watch_t *watch = &mind->watches[displayplayer];
    if (mind->mode == MODE_SUSPICIOUS)
    {
        return !netgame || watch->noticed || watch->touching > 0;
    }
    return mind->belief.slot == displayplayer;
}

static bool MayReplace(alarm_t alarm)
{
    const int age = leveltime - cue.since;
    return !cue.text || alarm > cue.alarm
           || age >= (alarm == cue.alarm ? READING_TIME : CUE_TIME);
}

static void Offer(const char *text, alarm_t alarm)
{
    if (text && MayReplace(alarm))
    {
        cue.text = text;
        cue.alarm = alarm;
        cue.since = leveltime;
    }
}

static void Observe(const sense_event_t *event)
{
    // The finder may already be on its way to a noise, and keep its mode.
    if (event->kind == EVENT_BODY_FOUND)
    {
        Offer("A body was found", ALARM_SEARCHING);
    }
    if (event->kind != EVENT_MODE || !Peek_Viewer()
        || !Peek_IsGuard(event->who->monster))
    {
        return;
    }
    // A monster that is already chasing the player needs no cue.
    const mind_t *mind = &event->who->monster->mind;
    const alarm_t alarm = Alarm_Of(mind);
    if (alarm >= ALARM_SUSPICIOUS && !mind->engaged && ConcernsViewer(mind))
    {
        Offer(TextFor(mind), alarm);
    }
}

static void Reset(void)
{
    cue.text = NULL;
}

void Cues_Start(void)
{
    static const lifecycle_t part = {.level_starting = Reset};
    Lifecycle_Join(&part);
    Events_Observe(Observe);
}

bool Cues_Draw(screen_box_t area)
{
    if (!cue.text || leveltime - cue.since >= CUE_TIME)
    {
        return false;
    }
    const emblem_t emblem = Alarm_Emblem(cue.alarm);
    const pen_t pen = Lettering_Pen(TYPE_PROSE, emblem.ink);
    const int room = EMBLEM_ROOM * pen.scale;
    screen_box_t box = Lettering_Measure(pen, area.width - 2 * room, cue.text);
    box.x = area.x + (area.width - box.width + room) / 2;
    box.y = area.y + area.height - box.height - 3 * pen.scale;
    const screen_box_t ground =
        Lettering_Note(pen, box, room, cue.text, area, SHIFT_UP);
    if (ground.width)
    {
        Icon_Draw(
            emblem.icon,
            (screen_point_t){box.x - room / 2, ground.y + ground.height / 2},
            (icon_style_t){emblem.ink, TONE_FULL, pen.scale});
    }
    return true;
}
