// Puts the views together: what is drawn when.

#include "doomstat.h"
#include "r_draw.h"

#include "woof/actor/weapons/hooks.h"
#include "woof/core/print.h"
#include "woof/object/definitions.h"
#include "woof/stealth/senses.h"
#include "woof/view/debug/debug.h"
#include "woof/view/hooks.h"
#include "woof/view/hud/ammo.h"
#include "woof/view/hud/cues.h"
#include "woof/view/hud/gauge.h"
#include "woof/view/hud/hints.h"
#include "woof/view/hud/marks.h"
#include "woof/view/hud/messages.h"
#include "woof/view/hud/objectives.h"
#include "woof/view/settings.h"
#include "woof/view/tally.h"
#include "woof/view/voices/footfalls.h"
#include "woof/view/voices/subtitles.h"

// In dots. The automap writes its title just above the status bar.
#define MAP_TITLE_HEIGHT 9

void View_Start(void)
{
    Tally_Start();
    Hints_Start();
    Objectives_Start();
    Gauge_Start();
    Cues_Start();
    Ear_Start();
    Barks_Start();
    Subtitles_Start();
    Footfalls_Start();
    Debug_Start();
    Print_Start();
}

static void DrawGaugeAndWords(void)
{
    screen_box_t area = Canvas_AboveBar();
    area.height -= automapactive ? Canvas_Dots(MAP_TITLE_HEIGHT) : 0;
    area = Gauge_Draw(area);
    if (menuactive)
    {
        return;
    }
    const bool cued = Settings_On(SHOW_CUES) && Cues_Draw(area);
    if (Settings_On(SHOW_HINTS) && !Debug_Showing())
    {
        if (!Briefing_IsShown())
        {
            Hints_Draw(area);
        }
        if (!cued)
        {
            Hints_DrawSneakKey(area);
        }
    }
}

// Each part keeps clear of those before it.
void ES_DrawHud(void)
{
    Canvas_ForgetClaims();

    // The engine repaints a small view's border only where it wrote itself.
    if (Definitions_Active() && !automapactive)
    {
        R_DrawViewBorder();
    }
    const bool stealthy = Senses_InUse() && !Debug_Charting();
    const bool captions = !menuactive && !Debug_Showing();
    Canvas_Clip(Canvas_AboveBar());
    if (captions && ES_UsesSlots())
    {
        Ammo_Draw(Canvas_AboveBar());
    }
    if (stealthy)
    {
        DrawGaugeAndWords();
    }
    if (!menuactive)
    {
        Messages_DrawPrint(Canvas_AboveBar());
    }
    if (stealthy && captions)
    {
        Objectives_Draw(Canvas_AboveBar());
    }
    if (captions && Settings_On(SHOW_SUBTITLES))
    {
        Subtitles_Draw(Canvas_AboveBar());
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
