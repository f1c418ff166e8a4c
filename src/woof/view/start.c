// Puts the views together: what is drawn when, and which key does what.

#include "doomstat.h"
#include "r_draw.h"

#include "woof/hooks.h"
#include "woof/parts.h"
#include "woof/senses/senses.h"
#include "woof/view/hud/cues.h"
#include "woof/view/hud/gauge.h"
#include "woof/view/hud/hints.h"
#include "woof/view/hud/marks.h"
#include "woof/view/settings.h"
#include "woof/view/tally.h"

void View_Start(void)
{
    Tally_Start();
    Hints_Start();
    Gauge_Start();
    Cues_Start();
}

static void DrawWords(box_t area)
{
    const bool cued = Settings_On(SHOW_CUES) && Cues_Draw(area);
    if (Settings_On(SHOW_HINTS))
    {
        Hints_Draw(area);
        if (!cued)
        {
            Hints_DrawSneakKey(area);
        }
    }
}

void ES_DrawHud(void)
{
    if (!Senses_InUse())
    {
        return;
    }
    // The engine repaints a small view's border only where it wrote itself.
    if (!automapactive)
    {
        R_DrawViewBorder();
    }
    Canvas_Clip(Canvas_AboveBar());
    const box_t area = Gauge_Draw(Canvas_AboveBar());
    if (!menuactive)
    {
        DrawWords(area);
    }
    if (automap_off && Settings_On(SHOW_MARKS))
    {
        Canvas_Clip(Canvas_View());
        Marks_Draw();
    }
}

bool ES_Responder(void)
{
    return false;
}
