#include "base/system.h"
#include "tools/tools.h"
#include "woof/core/editions.h"
#include "woof/core/names.h"
#include "woof/core/options.h"
#include "woof/core/restart.h"
#include "woof/hooks.h"

bool ES_Begin(void)
{
    System_Start();
    Restart_Start();
    Options_Read();
    Output_Start();
    return !Option_Given(OPTION_CHECK);
}

// The parts' order is also that of a save's state: add at the end.
void ES_Start(void)
{
    Editions_Start();

    Load_Start();
    Actor_Start();
    Weapons_Start();
    Terrain_Start();
    Senses_Start();
    Names_Start();
    Demos_Start();
    View_Start();
    Shortcuts_Start();
    Mission_Start();

    Check_Start();
    Trace_Start();
    Scenario_Start();
    Pictures_Start();
    Solve_Start();
}
