#include "woof/view/debug/debug.h"
#include "woof/stealth/world.h"

#include "am_map.h"
#include "doomstat.h"
#include "i_printf.h"
#include "m_input.h"

#include "woof/load/loader.h"
#include "woof/object/definitions.h"
#include "woof/stealth/senses.h"
#include "woof/view/debug/chart.h"
#include "woof/view/debug/last_noise.h"
#include "woof/view/debug/legend.h"
#include "woof/view/debug/overlay.h"
#include "woof/view/debug/why.h"
#include "woof/view/draw/canvas.h"
#include "woof/view/hooks.h"

#define NEWS_TIME (4 * TICRATE)

// Long enough to look from the game to the editor and back.
#define ERROR_TIME (20 * TICRATE)

static panel_t news;
static bool succeeded;
static int shown_until; // in game tics, which outlast a level

// Why the senses may not be reloaded now, or NULL. A demo or a peer would
// desync, and strict mode forbids aids.
static const char *Refusal(void)
{
    return demorecording  ? "while a demo is recorded"
           : demoplayback ? "while a demo plays"
           : netgame      ? "in a network game"
           : strictmode   ? "in strict mode"
                          : NULL;
}

static void ReloadSenses(void)
{
    const char *refusal = Refusal();
    news = (panel_t){0};
    succeeded =
        !refusal && Definitions_ReloadSenses(news.text, sizeof(news.text));
    if (refusal)
    {
        Panel_Add(&news, "Senses cannot be reloaded %s", refusal);
    }
    if (succeeded)
    {
        World_Reset();
        Senses_Refresh();
        LastNoise_Remeasure();
    }
    I_Printf(succeeded ? VB_ALWAYS : VB_WARNING, "%s", news.text);
    shown_until = gametic + (succeeded || refusal ? NEWS_TIME : ERROR_TIME);
}

// Whether there is an outcome to show.
static bool HasNews(void)
{
    return gametic < shown_until;
}

// At the head of the area, which shrinks.
static void DrawNews(screen_box_t *area)
{
    Panel_Draw(&news, succeeded ? INK_GREEN : INK_RED, area);
}

// In dots. The game's own messages take the top line.
#define TOP_MARGIN 7
#define SIDE_MARGIN 2

static bool overlay_on;
static bool why_on;

void Debug_Start(void)
{
    LastNoise_Start();
    Why_Start();
}

// The views show what a player should not know.
static bool IsAllowed(void)
{
    return Senses_InUse() && !strictmode && !deathmatch;
}

bool Debug_Charting(void)
{
    return overlay_on && automapactive && IsAllowed();
}

bool Debug_Showing(void)
{
    return Debug_Charting() || (why_on && IsAllowed()) || HasNews();
}

static void ToggleOverlay(void)
{
    overlay_on = !overlay_on || !automapactive;
    if (!automapactive)
    {
        AM_Start();
        viewactive = false;
    }
}

void Debug_ShowOverlay(void)
{
    if (IsAllowed() && !Debug_Charting())
    {
        ToggleOverlay();
    }
}

bool ES_Responder(void)
{
    if (M_InputActivated(input_senses_reload) && Definitions_Active())
    {
        ReloadSenses();
    }
    else if (M_InputActivated(input_senses_map) && IsAllowed())
    {
        ToggleOverlay();
    }
    else if (M_InputActivated(input_senses_why) && IsAllowed())
    {
        why_on = !why_on;
    }
    else
    {
        return false;
    }
    return true;
}

void ES_DrawUnderMap(map_projection_t projection, int height)
{
    if (Debug_Charting())
    {
        Chart_Begin(projection, height);
        Canvas_Clip(Chart_Window());
        Overlay_DrawGround();
    }
}

void ES_DrawDebugViews(void)
{
    if (!Debug_Showing())
    {
        return;
    }
    const bool charting = Debug_Charting();
    const bool asking = why_on && IsAllowed();
    screen_box_t area = charting ? Chart_Window() : Canvas_AboveBar();
    Canvas_Clip(area);
    area = Box_Grown(area, -Canvas_Dots(SIDE_MARGIN));
    area.y += Canvas_Dots(TOP_MARGIN);
    area.height -= Canvas_Dots(TOP_MARGIN);

    if (charting)
    {
        Overlay_DrawFigures();
        Legend_Draw(&area, asking || HasNews());
        Overlay_DrawWords(&area);
    }
    if (HasNews())
    {
        DrawNews(&area);
    }
    if (asking)
    {
        Why_Draw(&area, charting);
    }
}
