#include "woof/parts.h"

void Drive_Start(void)
{
}
