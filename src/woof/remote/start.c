#include "woof/core/names.h"
#include "woof/core/options.h"
#include "woof/remote/hooks.h"

void Remote_Start(void)
{
    Options_Read();
    Names_Start();
}
