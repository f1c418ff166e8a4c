#include "woof/drive/names.h"
#include "woof/drive/options.h"
#include "woof/parts.h"

void Drive_Start(void)
{
    Options_Read();
    Names_Start();
}
