#include "woof/parts.h"

void Senses_Start(void)
{
}
