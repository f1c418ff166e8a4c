#include "woof/view/hud/briefing.h"

#include "doomstat.h"
#include "g_game.h"
#include "g_umapinfo.h"
#include "m_input.h"

#include "woof/actor/mission/mission.h"
#include "woof/core/lifecycle.h"
#include "woof/object/placed.h"
#include "woof/stealth/monster.h"
#include "woof/view/draw/picture.h"
#include "woof/view/hooks.h"
#include "woof/view/hud/objectives.h"
#include "woof/view/hud/sheet.h"

// The first briefing goes when the player has walked this far, or had time. A
// page, which hides the view, waits for no more than his first step.
#define STROLL FIX(128)
#define FIRST_STEP FIX(8)
#define READING_TIME (30 * TICS_A_SECOND)

// Of the page, in dots.
#define PAGE_WIDTH 420
#define PAGE_MARGIN 6
#define HEADING_HEIGHT 16
#define GUTTER 8

// The picture's share of the page's width.
#define LEAST_PERCENT 45
#define MOST_PERCENT 65
#define PERCENT_STEP 5

static struct
{
    bool open;
    bool recalled; // by the key, and not by the level's start
    int first_row; // of this page
    int next_row;  // of the next, as last drawn; 0 if there is none
} briefing;

static bool HasPicture(void)
{
    const char *name = Placed_Mission()->picture;
    return name && Picture_Fit(name, Canvas_Screen()).width > 0;
}

static bool HasSetOut(void)
{
    const mobj_t *mobj = players[consoleplayer].mo;
    const mapthing_t *start = &playerstarts[consoleplayer];
    const vec2_t origin = {Fix_FromInt(start->x), Fix_FromInt(start->y)};
    const bool page = Placed_Mission()->picture;
    return (!page && leveltime >= READING_TIME && briefing.first_row == 0)
           || (mobj
               && Vec2_Distance(origin, (vec2_t){mobj->x, mobj->y})
                      >= (page ? FIRST_STEP : STROLL));
}

static bool IsOpen(void)
{
    const mission_t *mission = Placed_Mission();
    return briefing.open && mission
           && mission->briefing.count + Mission_Progress()->tasks.count > 0
           && (briefing.recalled || !HasSetOut());
}

// The first briefing gives way to the automap.
bool Briefing_IsShown(void)
{
    return IsOpen() && (briefing.recalled || !automapactive);
}

bool Briefing_FillsScreen(void)
{
    return Briefing_IsShown() && HasPicture();
}

// One who asks for it again wants the objectives before the story.
static void FillSheet(const char *last_foot, ink_t ink)
{
    const mission_t *mission = Placed_Mission();
    Sheet_Begin(last_foot, "Press {objectives} for more.");
    if (briefing.recalled)
    {
        Objectives_List();
    }
    for (int i = 0; i < mission->briefing.count; i++)
    {
        Sheet_Add(ink, false, "%s", mission->briefing.items[i]);
    }
    if (!briefing.recalled)
    {
        Objectives_List();
    }
}

// Takes the height that it uses off the page.
static void DrawHeading(screen_box_t *page)
{
    const bool named = gamemapinfo && gamemapinfo->levelname;
    pen_t pen = Lettering_Pen(TYPE_NORMAL, INK_YELLOW);
    const char *name =
        named ? gamemapinfo->levelname : MapName(gameepisode, gamemap);
    const int room =
        page->width - Lettering_Width(pen, name) - Canvas_Dots(GUTTER);
    Lettering_Write(pen, (screen_point_t){page->x, page->y}, name);
    pen.ink = INK_BRONZE;
    const char *label = named && gamemapinfo->label ? gamemapinfo->label : "";
    if (Lettering_Width(pen, label) <= room)
    {
        Lettering_Write(pen,
                        (screen_point_t){page->x + page->width
                                             - Lettering_Width(pen, label),
                                         page->y},
                        label);
    }
    Canvas_Fill((screen_box_t){page->x,
                               page->y + Lettering_LineHeight(pen) + pen.scale,
                               page->width, MAX(pen.scale / 2, 1)},
                Ink_Tone(INK_BRONZE, TONE_FULL / 2));
    page->y += Canvas_Dots(HEADING_HEIGHT);
    page->height -= Canvas_Dots(HEADING_HEIGHT);
}

// How a page is shared out.
typedef struct
{
    screen_box_t picture, column;
    pen_t pen;
} page_plan_t;

static page_plan_t Plan(screen_box_t page, int percent, int scale)
{
    screen_box_t room = page;
    room.width = page.width * percent / 100;
    page_plan_t plan = {Picture_Fit(Placed_Mission()->picture, room), page,
                        Lettering_Pen(TYPE_FINE, INK_WHITE)};
    plan.column.x += plan.picture.width + Canvas_Dots(GUTTER);
    plan.column.width -= plan.picture.width + Canvas_Dots(GUTTER);
    plan.pen.scale = scale;
    return plan;
}

static bool Holds(page_plan_t plan)
{
    return Sheet_PageEnd(plan.pen, plan.column, 0) == Sheet_Rows();
}

// The largest print in which all fits, and then the largest picture.
static page_plan_t BestPlan(screen_box_t page)
{
    const int least = Lettering_Pen(TYPE_FINE, INK_WHITE).scale;
    int scale = MAX(Canvas_Dots(1), least);
    while (scale > least && !Holds(Plan(page, LEAST_PERCENT, scale)))
    {
        scale--;
    }
    int percent = MOST_PERCENT;
    while (percent > LEAST_PERCENT && !Holds(Plan(page, percent, scale)))
    {
        percent -= PERCENT_STEP;
    }
    return Plan(page, percent, scale);
}

static int DrawPage(void)
{
    screen_box_t page = Canvas_Page(PAGE_WIDTH, PAGE_MARGIN);
    DrawHeading(&page);
    FillSheet(briefing.recalled ? "Press {objectives} to close this."
                                : "Walk on to begin. Press {objectives} to see "
                                  "this again, or {help} for the keys.",
              INK_PARCHMENT);
    page_plan_t plan = BestPlan(page);
    const int drop = (page.height - plan.picture.height) / 2;
    plan.picture.y += drop;
    Picture_Draw(Placed_Mission()->picture, plan.picture);

    page_plan_t level = plan; // with the picture's top
    level.column.y += drop;
    level.column.height -= drop;
    return Sheet_Write(plan.pen, (Holds(level) ? level : plan).column,
                       briefing.first_row);
}

static int DrawOverView(screen_box_t area)
{
    FillSheet("Press {objectives} to close or recall this.", INK_WHITE);
    return Sheet_Draw(Objectives_Column(area), true, briefing.first_row);
}

void Briefing_Draw(screen_box_t area)
{
    if (Briefing_IsShown())
    {
        const int end = HasPicture() ? DrawPage() : DrawOverView(area);

        // A row too tall for any page must not hide those after it.
        briefing.next_row = MAX(end, briefing.first_row + 1) % Sheet_Rows();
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

// The game goes on behind a page, so a wound takes it away.
static void TicEnded(void)
{
    static int health;
    const bool hurt = leveltime > 1 && players[consoleplayer].health < health;
    health = players[consoleplayer].health;
    briefing.open = IsOpen() && !(hurt && Placed_Mission()->picture);
}

void Briefing_Start(void)
{
    static const lifecycle_t part = {.level_starting = LevelStarting,
                                     .tic_ended = TicEnded};
    Lifecycle_Join(&part);
}
