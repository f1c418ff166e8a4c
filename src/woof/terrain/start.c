#include "woof/parts.h"

void Terrain_Start(void)
{
}
