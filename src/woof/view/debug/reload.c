#include "woof/view/debug/reload.h"

#include "doomstat.h"
#include "i_printf.h"

#include "woof/load/loader.h"
#include "woof/stealth/senses.h"
#include "woof/view/debug/ripple.h"

#define NEWS_TIME (4 * TICRATE)

// Long enough to look from the game to the editor and back.
#define ERROR_TIME (20 * TICRATE)

static panel_t news;
static bool succeeded;
static int shown_until; // in game tics, which outlast a level

// All but the last would fall out of step with the old values.
static const char *Refusal(void)
{
    return demorecording  ? "while a demo is recorded"
           : demoplayback ? "while a demo plays"
           : netgame      ? "in a network game"
           : strictmode   ? "in strict mode"
                          : NULL;
}

void Reload_Run(void)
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
        Senses_Refresh();
        Ripple_Remeasure();
    }
    I_Printf(succeeded ? VB_ALWAYS : VB_WARNING, "%s", news.text);
    shown_until = gametic + (succeeded || refusal ? NEWS_TIME : ERROR_TIME);
}

bool Reload_HasNews(void)
{
    return gametic < shown_until;
}

void Reload_Draw(screen_box_t *area)
{
    Panel_Draw(&news, succeeded ? INK_GREEN : INK_RED, area);
}
