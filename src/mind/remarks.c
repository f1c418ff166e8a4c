#include "mind/remarks.h"

#include "mind/conduct/modes.h"
#include "mind/senses/noise.h"

#define IDLE_INTERVAL (30 * TICS_A_SECOND)

// Neighbours in the order of spawning are idle this many tics apart: the golden
// section of the interval, which spreads any number of them evenly.
#define IDLE_STAGGER 649

void Mind_Remark(mind_t *mind, const world_t *world, bark_kind_t bark)
{
    (void)world;
    if (mind->mode == MODE_DEAD)
    {
        return;
    }
    if (mind->labels >> bark & 1)
    {
        mind->labels_due |= 1 << bark;
    }
    Events_Tell(&(sense_event_t){
        .kind = EVENT_REMARK, .who = mind->self.figure.mobj, .bark = bark});
}

// Wounds and bodies are remarked on where they happen, in any mode.
static bark_kind_t OfNews(const cause_t *cause)
{
    switch (cause->kind)
    {
        case CAUSE_HEARD:
            return cause->noise == NOISE_SHOUT ? BARK_TOLD : BARK_HEARD;
        case CAUSE_STOCK_NOISE:
            return BARK_HEARD;
        case CAUSE_SQUAD_HEARD:
        case CAUSE_SQUAD_SAW:
        case CAUSE_SQUAD_FOUND:
        case CAUSE_SQUAD_HIT:
        case CAUSE_WARNED:
        case CAUSE_ALARM:
            return BARK_TOLD;
        case CAUSE_GLIMPSED:
            return BARK_GLIMPSED;
        default:
            return BARK_KIND_COUNT;
    }
}

static bark_kind_t OfMode(const mind_t *mind, mind_mode_t before)
{
    switch (mind->mode)
    {
        case MODE_SUSPICIOUS:
            return mind->cause.kind == CAUSE_WARNED ? BARK_TOLD : BARK_GLIMPSED;
        case MODE_INVESTIGATE:
            return before == MODE_PURSUE ? BARK_KIND_COUNT
                                         : OfNews(&mind->cause);
        case MODE_FIGHT:
            return mind->infighting || mind->engaged
                           || mind->cause.kind == CAUSE_GIVEN_TARGET
                       ? BARK_KIND_COUNT
                       : BARK_SPOTTED;
        case MODE_SEARCH:
            return before == MODE_DEAD ? BARK_KIND_COUNT : BARK_SEARCHING;
        default:
            return BARK_KIND_COUNT;
    }
}

void Remarks_OnMode(mind_t *mind, const world_t *world, mind_mode_t before)
{
    const bark_kind_t bark = OfMode(mind, before);
    if (bark != BARK_KIND_COUNT)
    {
        Mind_Remark(mind, world, bark);
    }
}

void Remarks_OnLook(mind_t *mind, const world_t *world)
{
    const int64_t clock =
        world->now + ((int64_t)mind->serial + 1) * IDLE_STAGGER;
    if (Mode_IsCalm(mind->mode) && !mind->in_ambush
        && clock % IDLE_INTERVAL < LOOK_INTERVAL)
    {
        Mind_Remark(mind, world, BARK_IDLE);
    }
}

bark_kind_t Remarks_TakeLabel(mind_t *mind)
{
    bark_kind_t best = BARK_KIND_COUNT;
    for (int32_t due = mind->labels_due & mind->labels; due; due &= due - 1)
    {
        const bark_kind_t bark = __builtin_ctz(due);
        if (best == BARK_KIND_COUNT
            || bark_words[bark].urgency > bark_words[best].urgency)
        {
            best = bark;
        }
    }
    mind->labels_due = 0;
    return best;
}
