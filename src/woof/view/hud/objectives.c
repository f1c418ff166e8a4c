#include "woof/view/hud/objectives.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "doomstat.h"
#include "m_input.h"

#include "woof/actor/mission/agenda.h"
#include "woof/actor/mission/mission.h"
#include "woof/core/lifecycle.h"
#include "woof/object/placed.h"
#include "woof/stealth/monster.h"
#include "woof/view/draw/lettering.h"
#include "woof/view/hooks.h"
#include "woof/view/hud/hints.h"

// The first briefing goes when the player has walked this far, or had time.
#define STROLL FIX(128)
#define READING_TIME (30 * TICS_A_SECOND)

#define LOOT_TIME (2 * TICS_A_SECOND)
#define NEWS_TIME (5 * TICS_A_SECOND)
#define DEFEAT_TIME (15 * TICS_A_SECOND)

// In dots. The game's messages are above TOP, and its widgets on the automap
// above MAP_TOP and within MAP_FOOT of the gauge.
#define TOP 12
#define MAP_TOP 36
#define MAP_FOOT 12
#define SHEET_WIDTH 296
#define MAP_SHEET_WIDTH 130

// In pixels of the font.
#define MARGIN 3
#define INDENT 8
#define ROW_GAP 2

#define DEFEAT "The mission cannot be won. Load a game, or start again."

typedef struct
{
    char text[HINT_TEXT_SIZE];
    ink_t ink;
    bool bulleted;
} sheet_row_t;

// Paragraphs on a shaded ground.
typedef struct
{
    sheet_row_t rows[MOST_PARAGRAPHS + 2 * MOST_OBJECTIVES + 4];
    int count;
    const char *last_foot; // below them, or NULL
    const char *more_foot; // in its place, if some do not fit
} hud_sheet_t;

static struct
{
    bool open;
    bool recalled; // by the key, and not by the level's start
    int first_row; // of this page
    int next_row;  // of the next, as last drawn; 0 if there is none
} briefing;

static hud_sheet_t sheet;

static void BeginSheet(const char *last_foot, const char *more_foot)
{
    sheet.count = 0;
    sheet.last_foot = last_foot;
    sheet.more_foot = more_foot;
}

__attribute__((format(printf, 3, 4))) static void
AddRow(ink_t ink, bool bulleted, const char *format, ...)
{
    char text[HINT_TEXT_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof(text), format, values);
    va_end(values);
    ES_FoldMessage(text, sizeof(text));

    sheet_row_t *row = &sheet.rows[sheet.count++];
    Hints_NameKeys(row->text, text);
    row->ink = ink;
    row->bulleted = bulleted;
}

static void AddTask(const task_t *task)
{
    const objective_t *objective = task->objective;
    const standing_t standing = task->judgement.standing;
    char note[32] = "";
    if (standing == STANDING_MET || standing == STANDING_FAILED)
    {
        snprintf(note, sizeof(note), " (%s)",
                 standing == STANDING_MET ? "done" : "failed");
    }
    else if (objective->amount > 1)
    {
        snprintf(note, sizeof(note), " (%d/%d)", task->judgement.progress,
                 objective->amount);
    }
    AddRow(standing == STANDING_MET      ? INK_GREEN
           : standing == STANDING_FAILED ? INK_RED
                                         : INK_WHITE,
           true, "%s%s%s", objective->optional ? "Optional: " : "",
           objective->text, note);
}

static void AddTasks(void)
{
    const progress_t *progress = Mission_Progress();
    if (Agenda_IsLost())
    {
        AddRow(INK_RED, false, DEFEAT);
    }
    else if (progress->tasks.count > 0)
    {
        AddRow(INK_YELLOW, false, "Objectives");
    }
    for (int i = 0; i < progress->tasks.count; i++)
    {
        AddTask(&progress->tasks.items[i]);
    }
}

static screen_box_t Measure(pen_t pen, int width, const char *text,
                            bool bulleted)
{
    const int indent = bulleted ? INDENT * pen.scale : 0;
    screen_box_t box = Lettering_Measure(pen, width - indent, text);
    box.width += indent;
    box.height += ROW_GAP * pen.scale;
    return box;
}

// Takes the height that it uses off the box.
static void DrawRow(pen_t pen, screen_box_t *box, const char *text,
                    bool bulleted)
{
    const int indent = bulleted ? INDENT * pen.scale : 0;
    if (bulleted)
    {
        Canvas_Fill((screen_box_t){box->x + pen.scale, box->y + 3 * pen.scale,
                                   3 * pen.scale, 3 * pen.scale},
                    Ink_Full(pen.ink));
    }
    Lettering_Paragraph(
        pen, (screen_box_t){box->x + indent, box->y, box->width - indent, 0},
        text);
    box->y += Measure(pen, box->width, text, bulleted).height;
}

// The rows from `first` that fit, with their foot.
typedef struct
{
    int end;
    char foot[HINT_TEXT_SIZE];
    screen_box_t size; // pixels
} sheet_page_t;

static void Stack(screen_box_t *size, screen_box_t more)
{
    size->width = MAX(size->width, more.width);
    size->height += more.height;
}

static sheet_page_t Paginate(pen_t pen, screen_box_t room, int first)
{
    sheet_page_t page = {.end = first};
    screen_box_t rows = {0};
    for (int end = first + 1; end <= sheet.count; end++)
    {
        const sheet_row_t *row = &sheet.rows[end - 1];
        Stack(&rows, Measure(pen, room.width, row->text, row->bulleted));
        const char *foot =
            end < sheet.count ? sheet.more_foot : sheet.last_foot;
        sheet_page_t longer = {.end = end, .size = rows};
        if (foot)
        {
            Hints_NameKeys(longer.foot, foot);
            Stack(&longer.size, Measure(pen, room.width, longer.foot, false));
        }
        page = longer.size.height <= room.height ? longer : page;
    }
    return page;
}

// The tallest part of the box that nothing crosses; the highest, if any such
// part has `enough` height.
static screen_box_t FreePart(screen_box_t box, int enough)
{
    screen_box_t best = {0};
    screen_box_t run = {box.x, box.y, box.width, 0};
    for (int y = box.y; y < box.y + box.height && best.height < enough; y++)
    {
        const bool is_free =
            Canvas_IsFree((screen_box_t){box.x, y, box.width, 1});
        run.y = is_free ? run.y : y + 1;
        run.height = is_free ? run.height + 1 : 0;
        best = run.height > best.height ? run : best;
    }
    return best;
}

// Draws as many rows as fit, and returns the first that does not.
static int DrawSheet(screen_box_t area, bool centred, int first)
{
    pen_t pen = Lettering_Pen(TYPE_PROSE, INK_WHITE);
    pen.scale = MIN(pen.scale, MAX(Canvas_Dots(1), 1));
    const int margin = MARGIN * pen.scale;
    const int wanted =
        Paginate(pen, Box_Grown(area, -margin), first).size.height;
    const screen_box_t room =
        Box_Grown(FreePart(area, wanted + 2 * margin), -margin);
    sheet_page_t page = Paginate(pen, room, first);
    if (page.end == first)
    {
        pen = Lettering_Pen(TYPE_FINE, INK_WHITE);
        page = Paginate(pen, room, first);
    }
    if (page.end == first)
    {
        return first;
    }
    screen_box_t box = {
        room.x + (centred ? (room.width - page.size.width) / 2 : 0), room.y,
        page.size.width, page.size.height - ROW_GAP * pen.scale};
    Canvas_Shade(Box_Grown(box, margin));
    box.width = room.width;
    for (int i = first; i < page.end; i++)
    {
        pen.ink = sheet.rows[i].ink;
        DrawRow(pen, &box, sheet.rows[i].text, sheet.rows[i].bulleted);
    }
    pen.ink = INK_BRONZE;
    DrawRow(pen, &box, page.foot, false);
    return page.end;
}

static bool IsOpen(void)
{
    const mission_t *mission = Placed_Mission();
    return briefing.open && mission
           && mission->briefing.count + Mission_Progress()->tasks.count > 0;
}

// The first briefing gives way to the automap.
bool Briefing_IsShown(void)
{
    return IsOpen() && (briefing.recalled || !automapactive);
}

// One who asks for it again wants the objectives before the story.
static void DrawBriefing(screen_box_t area)
{
    const mission_t *mission = Placed_Mission();
    BeginSheet("{objectives} closes this, and recalls it.",
               "{objectives} shows more.");
    if (briefing.recalled)
    {
        AddTasks();
    }
    for (int i = 0; i < mission->briefing.count; i++)
    {
        AddRow(INK_WHITE, false, "%s", mission->briefing.items[i]);
    }
    if (!briefing.recalled)
    {
        AddTasks();
    }
    const int end = DrawSheet(area, true, briefing.first_row);

    // A row too tall for any page must not hide those after it.
    briefing.next_row = MAX(end, briefing.first_row + 1) % sheet.count;
}

static bool IsRecent(int32_t time, int tics)
{
    return time != NEVER && leveltime - time < tics;
}

static void DrawNews(screen_box_t area)
{
    const progress_t *progress = Mission_Progress();
    const bool refused =
        IsRecent(progress->refused_at, NEWS_TIME) && !Agenda_IsDone();
    bool defeated = refused && Agenda_IsLost();
    BeginSheet(NULL, "{objectives} shows more.");
    for (int i = 0; i < progress->tasks.count; i++)
    {
        const task_t *task = &progress->tasks.items[i];
        const bool met = task->judgement.standing == STANDING_MET;
        const bool fatal = !met && !task->objective->optional;
        if (!refused
            && IsRecent(task->settled_at, fatal ? DEFEAT_TIME : NEWS_TIME))
        {
            AddRow(met ? INK_GREEN : INK_RED, false, "Objective %s: %s",
                   met ? "met" : "failed", task->objective->text);
            defeated |= fatal;
        }
    }
    if (defeated || refused)
    {
        AddRow(defeated ? INK_RED : INK_YELLOW, false,
               defeated ? DEFEAT : "You cannot leave yet:");
    }
    for (int i = 0; refused && i < progress->tasks.count; i++)
    {
        const task_t *task = &progress->tasks.items[i];
        if (!task->objective->optional
            && task->judgement.standing
                   == (defeated ? STANDING_FAILED : STANDING_OPEN))
        {
            AddTask(task);
        }
    }
    if (IsRecent(progress->looted_at, LOOT_TIME))
    {
        AddRow(INK_YELLOW, false, "Loot: %d", progress->ledger.loot);
    }
    if (sheet.count > 0)
    {
        DrawSheet(area, true, 0);
    }
}

void Objectives_Draw(screen_box_t area)
{
    const int top = Canvas_Dots(automapactive ? MAP_TOP : TOP);
    const int height =
        area.height - top - Canvas_Dots(automapactive ? MAP_FOOT : 0);
    const int width = MIN(area.width, Canvas_Dots(SHEET_WIDTH));
    const screen_box_t middle = {area.x + (area.width - width) / 2,
                                 area.y + top, width, height};
    DrawNews(middle);
    if (Briefing_IsShown())
    {
        DrawBriefing(middle);
    }
    else if (automapactive && Mission_Progress()->tasks.count > 0)
    {
        BeginSheet(NULL, "{objectives} shows more.");
        AddTasks();
        DrawSheet((screen_box_t){area.x, middle.y, Canvas_Dots(MAP_SHEET_WIDTH),
                                 height},
                  false, 0);
    }
}

bool ES_ObjectivesKey(void)
{
    if (!M_InputActivated(input_objectives) || !Placed_Mission())
    {
        return false;
    }
    const bool showing = Briefing_IsShown();
    briefing.first_row = showing ? briefing.next_row : 0;
    briefing.open = !showing || briefing.next_row > 0;
    briefing.recalled |= !showing;
    briefing.next_row = 0;
    return true;
}

static void LevelStarting(void)
{
    briefing.open = true;
    briefing.recalled = false;
    briefing.first_row = briefing.next_row = 0;
}

static void TicEnded(void)
{
    const mobj_t *mobj = players[consoleplayer].mo;
    const mapthing_t *start = &playerstarts[consoleplayer];
    if (IsOpen() && !briefing.recalled && mobj)
    {
        const vec2_t origin = {Fix_FromInt(start->x), Fix_FromInt(start->y)};
        briefing.open =
            (leveltime < READING_TIME || briefing.first_row > 0)
            && Vec2_Distance(origin, (vec2_t){mobj->x, mobj->y}) < STROLL;
    }
}

void Objectives_Start(void)
{
    static const lifecycle_t part = {.level_starting = LevelStarting,
                                     .tic_ended = TicEnded};
    Lifecycle_Join(&part);
}
