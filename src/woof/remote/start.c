#include "woof/core/names.h"
#include "woof/core/options.h"
#include "woof/parts.h"

void Drive_Start(void)
{
    Options_Read();
    Names_Start();
}
