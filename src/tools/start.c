#include "tools/tools.h"
#include "woof/hooks.h"

// The order is also that of a snapshot's contents: add at the end.
void ES_Start(void)
{
    Load_Start();
    Actor_Start();
    Terrain_Start();
    Senses_Start();
    Remote_Start();
    View_Start();
    Shortcuts_Start();

    Output_Start();
    Check_Start();
    Trace_Start();
    Scenario_Start();
    Pictures_Start();
}
