#include "tools/tools.h"

void Check_Start(void)
{
}
