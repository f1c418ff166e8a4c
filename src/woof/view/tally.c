#include "woof/view/tally.h"

#include "doomstat.h"
#include "p_map.h"
#include "p_tick.h"

#include "woof/core/lifecycle.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/senses.h"
#include "woof/view/peek.h"

// Sightings this close together are one, even with no chase between.
#define SAME_SIGHTING (2 * TICS_A_SECOND)

#define STOCK_CHECK_INTERVAL 16
#define MOST_FOR_PROWLER 3

static tally_t tally;
static int32_t seen_at;

tally_t Tally_Now(void)
{
    return tally;
}

const char *Tally_Rank(void)
{
    if (tally.spotted == 0)
    {
        return tally.bodies == 0 ? "ghost" : "shadow";
    }
    return tally.spotted <= MOST_FOR_PROWLER ? "prowler" : "brawler";
}

static bool ChaseIsOn(void)
{
    const monster_list_t *monsters = Monsters_All();
    for (int i = 0; i < monsters->count; i++)
    {
        const mind_t *mind = &monsters->items[i]->mind;
        if (mind->engaged && mind->belief.slot != FRIEND_SLOT
            && Peek_IsGuard(monsters->items[i]))
        {
            return true;
        }
    }
    return false;
}

static void CountSighting(void)
{
    // The first always counts: a rank for never being seen depends on it.
    if (tally.spotted == 0
        || (leveltime - seen_at > SAME_SIGHTING && !ChaseIsOn()))
    {
        tally.spotted++;
    }
    seen_at = leveltime;
}

static void Observe(const sense_event_t *event)
{
    const bool of_player = event->source && event->source->player;
    if (event->kind == EVENT_SEEN && of_player)
    {
        CountSighting();
    }
    tally.takedowns += event->kind == EVENT_TAKEDOWN && of_player;
    tally.bodies += event->kind == EVENT_BODY_FOUND;
}

static bool StockEyesOnPlayer(mobj_t *mobj)
{
    const bool stock =
        !mobj->monster || mobj->monster->mind.senses->sets == SET_AIM;
    return stock && Peek_IsHostile(mobj) && mobj->target && mobj->target->player
           && Senses_Mode(mobj) == MODE_FIGHT
           && P_CheckSight(mobj, mobj->target);
}

// Stock monsters report nothing, yet one who fights a boss has been seen.
static void TicEnded(void)
{
    if (tally.spotted > 0 || leveltime % STOCK_CHECK_INTERVAL
        || !Senses_InUse())
    {
        return;
    }
    for (thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        if (Mobj_Exists((mobj_t *)thinker)
            && StockEyesOnPlayer((mobj_t *)thinker))
        {
            CountSighting();
            return;
        }
    }
}

static void Reset(void)
{
    tally = (tally_t){0};
    seen_at = NEVER;
}

static void Sync(stream_t *stream)
{
    Stream_Range(stream, &tally.spotted, 0, FOR_EVER);
    Stream_Range(stream, &tally.takedowns, 0, FOR_EVER);
    Stream_Range(stream, &tally.bodies, 0, FOR_EVER);
    Time_Sync(stream, &seen_at);
}

void Tally_Start(void)
{
    static const lifecycle_t part = {
        .level_starting = Reset, .tic_ended = TicEnded, .sync = Sync};
    Lifecycle_Join(&part);
    Events_Observe(Observe);
}
