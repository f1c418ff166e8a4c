// -check: prints every finding, as a compiler would.

#include <stdio.h>

#include "tools/tools.h"
#include "woof/drive/options.h"
#include "woof/drive/session.h"
#include "woof/load/loaded.h"

static int Check(void)
{
    diagnostics_t *diagnostics = &loaded.library->diagnostics;
    Diagnostics_Sort(diagnostics);
    for (int i = 0; i < diagnostics->findings.count; i++)
    {
        Finding_Print(&diagnostics->findings.items[i], stdout);
    }
    return diagnostics->count[SEVERITY_ERROR] > 0;
}

void Check_Start(void)
{
    if (Option_Given(OPTION_CHECK))
    {
        Session_Drive(Check);
    }
}
