// Weak defaults, so that the tools link before the loader and the senses do.

#include "woof/load/classes.h"
#include "woof/load/definitions.h"
#include "woof/senses/senses.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define W __attribute__((weak))

W uint32_t Lifecycle_Seed(void)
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

W mind_mode_t Senses_Mode(const struct mobj_s *mobj)
{
    return MODE_IDLE;
}

W bool Senses_Belief(const struct mobj_s *mobj, vec2_t *place)
{
    return false;
}

W bool Senses_Visibility(struct mobj_s *a, struct mobj_s *b, fix_t *p)
{
    return false;
}

W int Senses_Light(const struct mobj_s *target)
{
    return 0;
}

W const char *Senses_Why(const struct mobj_s *mobj)
{
    return "";
}

W struct mobj_s *Senses_Real(struct mobj_s *mobj)
{
    return mobj;
}

W void Senses_ScriptNoise(struct mobj_s *player, vec2_t place, int loudness)
{
}

W void Senses_Placed(struct mobj_s *mobj)
{
}
