#include "tools/tools.h"

void Trace_Start(void)
{
}
