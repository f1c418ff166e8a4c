// Weak defaults, so that the tools link before the loader and the senses do.

#include "woof/load/classes.h"
#include "woof/load/definitions.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define W __attribute__((weak))

{
    return 0;
}

W int Class_Find(const char *name)
{
    return NO_TYPE;
}

W const char *Class_Nearest(const char *typo)
{
    return NULL;
}

W const char *Class_Name(int type)
{
    return "Actor";
}

W bool Definitions_Active(void)
{
    return false;
}

W void Definitions_Switch(bool on)
{
}

W uint64_t Definitions_Fingerprint(void)
{
    return 0;
}

W int Definitions_ModCount(void)
{
    return 0;
}

W const char *Definitions_ModName(int index)
{
    return "";
}

{
    return MODE_IDLE;
}

{
    return false;
}

{
    return false;
}

{
    return 0;
}

{
    return "";
}

{
    return mobj;
}

{
}

{
}
