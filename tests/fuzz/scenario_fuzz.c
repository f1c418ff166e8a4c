// Any bytes are either a script or a fault that has a message.

#include <stdint.h>

#include "tools/scenario/reader/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    script_t script;
    const bool sound = Script_Read(&script, bytes, size);
    if (sound == (script.fault[0] != '\0'))
    {
        abort();
    }
    for (int i = 0; i < script.commands.count; i++)
    {
        const value_t wanted =
            Condition_Wanted(&script.commands.items[i].condition);
        char text[VALUE_SIZE];
        Value_Format(&wanted, text);
        if (!Value_Compare(&wanted, COMPARE_EQUAL, &wanted))
        {
            abort();
        }
    }
    Script_Free(&script);
    return 0;
}
