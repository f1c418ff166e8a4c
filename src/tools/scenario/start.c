#include "tools/tools.h"

void Scenario_Start(void)
{
}
