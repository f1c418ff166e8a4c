// Finishes loading once the engine has its pictures, and tells the player of
// what was left out.

#include <stdio.h>

#include "doomstat.h"

#include "woof/core/lifecycle.h"
#include "woof/core/options.h"
#include "woof/load/hooks.h"
#include "woof/load/loaded.h"

#define ERRORS_IN_PLAY 20

static bool notice_due;

static void PrintErrors(diagnostics_t *diagnostics)
{
    Diagnostics_Sort(diagnostics);
    for (int i = 0, shown = 0;
         i < diagnostics->findings.count && shown < ERRORS_IN_PLAY; i++)
    {
        const finding_t *finding = &diagnostics->findings.items[i];
        if (finding->severity == SEVERITY_ERROR)
        {
            Finding_Print(finding, stderr);
            shown++;
        }
    }
}

static void EngineReady(void)
{
    if (loaded.any)
    {
        Sprites_Complete();
    }
    diagnostics_t *diagnostics = &loaded.library->diagnostics;
    notice_due =
        diagnostics->count[SEVERITY_ERROR] && !Option_Given(OPTION_CHECK);
    if (notice_due)
    {
        PrintErrors(diagnostics);
    }
}

static void TicEnded(void)
{
    if (!notice_due || demoplayback)
    {
        return;
    }
    notice_due = false;
    const int errors = loaded.library->diagnostics.count[SEVERITY_ERROR];
    const int left_out = loaded.library->left_out_count;
    if (left_out)
    {
        displaymsg("%d faulty definition%s left out: run -check", left_out,
                   left_out == 1 ? "" : "s");
    }
    else
    {
        displaymsg("%d error%s in the definitions: run -check", errors,
                   errors == 1 ? "" : "s");
    }
}

void Load_Start(void)
{
    static const lifecycle_t part = {.engine_ready = EngineReady,
                                     .level_starting = Tables_InheritLooks,
                                     .tic_ended = TicEnded};
    Lifecycle_Join(&part);
}
