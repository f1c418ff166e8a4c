#include "woof/view/tally.h"

#include <stdio.h>
#include <string.h>

#include "doomstat.h"
#include "p_map.h"
#include "p_tick.h"

#include "base/memory.h"
#include "woof/actor/mission/mission.h"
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
        const bool killed = Mission_Progress()->ledger.kills > 0
                            && Corrected(CORRECT_KILLS_COST_GHOST);
        return tally.bodies == 0 && !killed ? "ghost" : "shadow";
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
#define PANEL_WIDTH 312
#define MARGIN 6
#define GUTTER 14
#define ROW_PITCH 10
#define RANK_TOP 39
#define RANK_WIDTH 180

#define ROWS 3
#define LINE_SIZE 256
#define LONG_LOOT 10000 // from this value on, there is no room for the total

typedef struct
{
    const char *label, *brief;
    int count;
} tally_row_t;

typedef struct
{
    tally_row_t items[2 * ROWS];
    int count;
} tally_rows_t;

static tally_rows_t Rows(void)
{
    const ledger_t *ledger = &Mission_Progress()->ledger;
    return (tally_rows_t){{{"Times spotted", "spotted", tally.spotted},
                           {"Takedowns", "takedowns", tally.takedowns},
                           {"Bodies found", "bodies", tally.bodies},
                           {"Knockouts", "knockouts", tally.knockouts},
                           {"Kills", "kills", ledger->kills},
                           {"Alarms", "alarms", ledger->alarms}},
                          Edition_Has(2) ? 2 * ROWS : ROWS};
}

static ink_t RankInk(void)
{
    return tally.spotted == 0 ? INK_GREEN : INK_ORANGE;
}

// The label is left out if the two would meet.
static void DrawRow(screen_box_t row, const char *label, const char *value,
                    ink_t ink)
{
    pen_t pen = Lettering_Pen(TYPE_NORMAL, ink);
    pen.scale = MIN(pen.scale, MAX(Canvas_Dots(1), 1));
    const int room = row.width - Lettering_Width(pen, value);
    Lettering_Write(pen, (screen_point_t){row.x + room, row.y}, value);
    pen.ink = INK_WHITE;
    if (Lettering_Width(pen, label) < room)
    {
        Lettering_Write(pen, (screen_point_t){row.x, row.y}, label);
    }
}

static void DrawFoot(screen_box_t row)
{
    const int all = Mission_AllLoot();
    if (all > 0)
    {
        char loot[32];
        const int taken = Mission_Progress()->ledger.loot;
        snprintf(loot, sizeof(loot), all < LONG_LOOT ? "%d/%d" : "%d", taken,
                 all);
        const int width = row.width - Canvas_Dots(RANK_WIDTH);
        DrawRow((screen_box_t){row.x, row.y, width - Canvas_Dots(GUTTER), 0},
                "Loot", loot, INK_YELLOW);
        row.x += width;
        row.width -= width;
    }
    DrawRow(row, tally.spotted ? "Rank" : "Rank: never seen", Tally_Rank(),
            RankInk());
}

static void DrawPanel(void)
{
    const screen_box_t panel = {
        (Canvas_Screen().width - Canvas_Dots(PANEL_WIDTH)) / 2,
        Canvas_Dots(PANEL_TOP), Canvas_Dots(PANEL_WIDTH),
        Canvas_Dots(PANEL_HEIGHT)};
    Canvas_Shade(panel);

    const screen_box_t inner = Box_Grown(panel, -Canvas_Dots(MARGIN));
    const tally_rows_t rows = Rows();
    const int gutter = Canvas_Dots(GUTTER);
    const int pitch = (inner.width + gutter) / (rows.count / ROWS);
    for (int i = 0; i < rows.count; i++)
    {
        char count[16];
        snprintf(count, sizeof(count), "%d", rows.items[i].count);
        DrawRow(
            (screen_box_t){inner.x + i / ROWS * pitch,
                           panel.y
                               + Canvas_Dots(MARGIN - 1 + i % ROWS * ROW_PITCH),
                           pitch - gutter, 0},
            rows.items[i].label, count, INK_YELLOW);
    }
    Canvas_Fill((screen_box_t){inner.x, panel.y + Canvas_Dots(RANK_TOP - 4),
                               inner.width, Icon_Scale()},
                Ink_Tone(INK_BRONZE, TONE_FULL / 2));
    DrawFoot((screen_box_t){inner.x, panel.y + Canvas_Dots(RANK_TOP),
                            inner.width, 0});
}

static void Append(char text[LINE_SIZE], const char *joint, const char *label,
                   int count)
{
    const size_t length = strlen(text);
    snprintf(text + length, LINE_SIZE - length, "%s %s %d", joint, label,
             count);
}

// Four players' rows leave room for one line, at the very foot. So it has only
// what is not zero, and is in fine print if need be.
static void DrawLine(void)
{
    char text[LINE_SIZE];
    snprintf(text, sizeof(text), "%s", Tally_Rank());
    const tally_rows_t rows = Rows();
    for (int i = 0; i < rows.count; i++)
    {
        if (i == 0 || rows.items[i].count > 0)
        {
            Append(text, i ? "," : ":", rows.items[i].brief,
                   rows.items[i].count);
        }
    }
    if (Mission_AllLoot() > 0)
    {
        Append(text, ",", "loot", Mission_Progress()->ledger.loot);
    }
    screen_box_t box = Canvas_Screen();
    pen_t pen = Lettering_Pen(TYPE_PROSE, RankInk());
    pen.fine = Lettering_Width(pen, text) > box.width;
    pen.centred = true;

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
        DrawLine();
    }
    else
    {
        DrawPanel();
    }
}
