#include "woof/view/tally.h"

#include <stdio.h>

#include "doomstat.h"
#include "p_map.h"
#include "p_tick.h"

#include "base/memory.h"
#include "woof/core/lifecycle.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/senses.h"
#include "woof/view/draw/icons.h"
#include "woof/view/draw/lettering.h"
#include "woof/view/hooks.h"
#include "woof/view/peek.h"
#include "woof/view/settings.h"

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
    if (event->kind == EVENT_TAKEDOWN && of_player)
    {
        ++*(Body_IsUnconscious(event->who) ? &tally.knockouts
                                           : &tally.takedowns);
    }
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
    if (Edition_Has(2))
    {
        Stream_Range(stream, &tally.knockouts, 0, FOR_EVER);
    }
}

void Tally_Start(void)
{
    static const lifecycle_t part = {
        .level_starting = Reset, .tic_ended = TicEnded, .sync = Sync};
    Lifecycle_Join(&part);
    Events_Observe(Observe);
}

// In dots: the gap that the game leaves between its secrets and its times.
#define PANEL_TOP 113
#define PANEL_HEIGHT 51
#define PANEL_WIDTH 220
#define MARGIN 6
#define ROW_PITCH 10
#define RANK_TOP 39

static ink_t RankInk(tally_t tally)
{
    return tally.spotted == 0 ? INK_GREEN : INK_ORANGE;
}

static void DrawRow(screen_box_t panel, int top, const char *label,
                    const char *value, ink_t ink)
{
    const pen_t pen = Lettering_Pen(TYPE_NORMAL, ink);
    const int margin = Canvas_Dots(MARGIN);
    const int y = panel.y + Canvas_Dots(top);
    const int right = panel.x + panel.width - margin;
    Lettering_Write(Lettering_Pen(TYPE_NORMAL, INK_WHITE),
                    (screen_point_t){panel.x + margin, y}, label);
    Lettering_Write(
        pen, (screen_point_t){right - Lettering_Width(pen, value), y}, value);
}

static void DrawPanel(tally_t tally)
{
    const screen_box_t panel = {
        (Canvas_Screen().width - Canvas_Dots(PANEL_WIDTH)) / 2,
        Canvas_Dots(PANEL_TOP), Canvas_Dots(PANEL_WIDTH),
        Canvas_Dots(PANEL_HEIGHT)};
    Canvas_Shade(panel);

    // The panel has no room for a fourth row.
    const char *const labels[] = {
        "Times spotted", tally.knockouts ? "Takedowns, knockouts" : "Takedowns",
        "Bodies found"};
    char counts[COUNT_OF(labels)][32];
    snprintf(counts[0], sizeof(counts[0]), "%d", tally.spotted);
    snprintf(counts[1], sizeof(counts[1]), tally.knockouts ? "%d, %d" : "%d",
             tally.takedowns, tally.knockouts);
    snprintf(counts[2], sizeof(counts[2]), "%d", tally.bodies);
    for (int i = 0; i < COUNT_OF(labels); i++)
    {
        DrawRow(panel, MARGIN - 1 + i * ROW_PITCH, labels[i], counts[i],
                INK_YELLOW);
    }

    const screen_box_t inner = Box_Grown(panel, -Canvas_Dots(MARGIN));
    Canvas_Fill((screen_box_t){inner.x, panel.y + Canvas_Dots(RANK_TOP - 4),
                               inner.width, Icon_Scale()},
                Ink_Tone(INK_BRONZE, TONE_FULL / 2));
    DrawRow(panel, RANK_TOP, tally.spotted ? "Rank" : "Rank: never seen",
            Tally_Rank(), RankInk(tally));
}

// Four players' rows leave room for one line, at the very foot.
static void DrawLine(tally_t tally)
{
    char text[128];
    char knockouts[32] = "";
    if (tally.knockouts)
    {
        snprintf(knockouts, sizeof(knockouts), ", knockouts %d",
                 tally.knockouts);
    }
    snprintf(text, sizeof(text), "%s: spotted %d, takedowns %d%s, bodies %d",
             Tally_Rank(), tally.spotted, tally.takedowns, knockouts,
             tally.bodies);
    pen_t pen = Lettering_Pen(TYPE_PROSE, RankInk(tally));
    pen.centred = true;

    screen_box_t box = Canvas_Screen();
    const int height = Lettering_Measure(pen, box.width, text).height;
    box.y = box.height - height;
    box.height = height;
    Canvas_Shade(box);
    Lettering_Paragraph(pen, box, text);
}

void ES_DrawTally(void)
{
    if (!Senses_InUse() || !Settings_On(SHOW_TALLY) || deathmatch)
    {
        return;
    }
    Canvas_Clip(Canvas_Screen());
    if (netgame)
    {
        DrawLine(Tally_Now());
    }
    else
    {
        DrawPanel(Tally_Now());
    }
}
