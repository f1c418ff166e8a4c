#include "tools/tools.h"

void Pictures_Start(void)
{
}
