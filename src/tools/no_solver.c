// Takes the place of solve/ on a system that has no fork().

#include "base/memory.h"
#include "tools/tools.h"
#include "woof/core/options.h"

void Solve_Start(void)
{
    static const option_t own[] = {OPTION_SOLVE, OPTION_TO, OPTION_PICTURE,
                                   OPTION_SECONDS};
    for (int i = 0; i < COUNT_OF(own); i++)
    {
        if (Option_Given(own[i]))
        {
            Options_Misuse(own[i], "works only on Linux, as the solver copies "
                                   "the running game with fork()");
        }
    }
}
