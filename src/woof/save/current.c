#include "woof/save/current.h"

#include "woof/load/loader.h"
#include "woof/object/definitions.h"

stamp_t Current_Loaded(void)
{
    stamp_t stamp = {.fingerprint = Definitions_Fingerprint()};
    for (int i = 0; stamp.fingerprint && i < Definitions_ModCount(); i++)
    {
        Stamp_AddMod(&stamp, Definitions_ModName(i));
    }
    return stamp;
}

stamp_t Current_Active(void)
{
    return Definitions_Active() ? Current_Loaded() : (stamp_t){0};
}
