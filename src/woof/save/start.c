#include "woof/parts.h"

void Persist_Start(void)
{
}
