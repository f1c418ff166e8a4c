// Puts the views together: what is drawn when.

#include "doomstat.h"
#include "r_draw.h"

#include "woof/core/print.h"
#include "woof/object/definitions.h"
#include "woof/stealth/senses.h"
#include "woof/view/debug/debug.h"
#include "woof/view/hooks.h"
#include "woof/view/hud/cues.h"
#include "woof/view/hud/gauge.h"
#include "woof/view/hud/hints.h"
#include "woof/view/hud/marks.h"
#include "woof/view/hud/messages.h"
#include "woof/view/settings.h"
#include "woof/view/tally.h"

void View_Start(void)
{
    Tally_Start();
    Hints_Start();
    Gauge_Start();
    Cues_Start();
    Debug_Start();
    Print_Start();
}

static void DrawGaugeAndWords(void)
{
    Canvas_Clip(Canvas_AboveBar());
    const screen_box_t area = Gauge_Draw(Canvas_AboveBar());
    if (menuactive)
    {
        return;
    }
    const bool cued = Settings_On(SHOW_CUES) && Cues_Draw(area);
    if (Settings_On(SHOW_HINTS) && !Debug_Showing())
    {
        Hints_Draw(area);
        if (!cued)
        {
            Hints_DrawSneakKey(area);
        }
    }
}

static void DrawPlayersHud(void)
{
    if (automap_off && Settings_On(SHOW_MARKS))
    {
        Canvas_Clip(Canvas_View());
        Marks_Draw();
    }
    DrawGaugeAndWords();
}

void ES_DrawHud(void)
{
    // The engine repaints a small view's border only where it wrote itself.
    if (Definitions_Active() && !automapactive)
    {
        R_DrawViewBorder();
    }
    if (Senses_InUse() && !Debug_Charting())
    {
        DrawPlayersHud();
    }
    if (!menuactive)
    {
        Canvas_Clip(Canvas_AboveBar());
        Messages_DrawPrint(Canvas_AboveBar());
    }
}
