#include "woof/parts.h"

void Actor_Start(void)
{
}
