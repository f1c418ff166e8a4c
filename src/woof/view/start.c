// Puts the views together: what is drawn when.

#include "doomstat.h"
#include "r_draw.h"

#include "woof/actor/weapons/hooks.h"
#include "woof/core/print.h"
#include "woof/object/definitions.h"
#include "woof/stealth/senses.h"
#include "woof/view/debug/debug.h"
#include "woof/view/draw/layout.h"
#include "woof/view/hooks.h"
#include "woof/view/hud/ammo.h"
#include "woof/view/hud/briefing.h"
#include "woof/view/hud/cues.h"
#include "woof/view/hud/gauge.h"
#include "woof/view/hud/hints.h"
#include "woof/view/hud/marks.h"
#include "woof/view/hud/messages.h"
#include "woof/view/hud/objectives.h"
#include "woof/view/menus.h"
#include "woof/view/settings.h"
#include "woof/view/tally.h"
#include "woof/view/voices/footfalls.h"
#include "woof/view/voices/subtitles.h"

void View_Start(void)
{
    Tally_Start();
    Hints_Start();
    Briefing_Start();
    Menus_Start();
    Gauge_Start();
    Cues_Start();
    Ear_Start();
    Barks_Start();
    Subtitles_Start();
    Footfalls_Start();
    Debug_Start();
    Print_Start();
}

// A debugging view leaves room only for cues and a mod's messages.
static void DrawWords(screen_box_t area, screen_box_t above_gauge,
                      bool stealthy)
{
    const bool captions = !Debug_Showing();
    const bool hints = stealthy && captions && Settings_On(SHOW_HINTS);
    if (stealthy && captions)
    {
        Objectives_DrawNews(area);
    }
    const bool cued =
        stealthy && Settings_On(SHOW_CUES) && Cues_Draw(above_gauge);
    if (captions && ES_UsesSlots())
    {
        Ammo_Draw(area);
    }
    if (hints && !Briefing_IsShown())
    {
        Hints_Draw(area);
    }
    Messages_DrawPrint(area);
    if (hints && !cued)
    {
        Hints_DrawSneakKey(above_gauge);
    }
    if (stealthy && captions)
    {
        Briefing_Draw(area);
    }
    if (captions && Settings_On(SHOW_SUBTITLES))
    {
        Subtitles_Draw(above_gauge);
    }
    if (stealthy && captions && automapactive && !Briefing_IsShown())
    {
        Objectives_DrawList(area);
    }
}

void ES_BeginHud(void)
{
    // The engine repaints a small view's border only where it wrote itself.
    if (Definitions_Active() && !automapactive)
    {
        R_DrawViewBorder();
    }
    Layout_Begin();
}

// Each part keeps clear of those before it, so the most pressing come first.
void ES_DrawHud(void)
{
    Layout_EngineDone();
    const bool stealthy = Senses_InUse() && !Debug_Charting();
    const bool captions = !menuactive && !Debug_Showing();
    const screen_box_t area = Canvas_AboveBar();
    if (captions && Briefing_FillsScreen())
    {
        Briefing_Draw(area);
        return;
    }
    Canvas_Clip(area);
    const screen_box_t above_gauge =
        stealthy && !menuactive ? Gauge_Draw(area) : area;
    if (!menuactive)
    {
        DrawWords(area, above_gauge, stealthy);
    }

    Canvas_Clip(Canvas_View());
    if (stealthy && automap_off && Settings_On(SHOW_MARKS))
    {
        Marks_Draw();
    }
    Canvas_Clip(Canvas_AboveBar());
    if (captions && automap_off && Settings_On(SHOW_STEPS))
    {
        Footfalls_Draw(Canvas_AboveBar());
    }
}
