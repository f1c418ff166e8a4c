#include "woof/parts.h"

void Load_Start(void)
{
}
