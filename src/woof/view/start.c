#include "woof/parts.h"

void View_Start(void)
{
}
