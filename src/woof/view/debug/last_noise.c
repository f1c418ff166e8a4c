#include "woof/view/debug/last_noise.h"

#include <string.h>

#include "woof/core/lifecycle.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/noises.h"

// A noise that somebody heard outlasts, for this long, those that nobody did.
#define HEARD_NOISE_STAYS (2 * TICS_A_SECOND)

static heard_noise_t shown;
static bool any_shown;

// The one being sounded, while its hearers come in.
static struct
{
    bool open;
    const struct mobj_s *maker;
    heard_noise_t record;
} sounding;

const heard_noise_t *LastNoise_Get(void)
{
    return any_shown ? &shown : NULL;
}

// Of a shot and its impact, the one that more heard; else the louder.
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

// The next noise is announced before it becomes the last that was sounded.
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
