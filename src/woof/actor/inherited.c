#include "woof/actor/inherited.h"

#include "p_action.h"
#include "s_sound.h"
#include "sounds.h"
#include "vocab/constants.h"
#include "woof/actor/blast.h"
#include "woof/actor/chase.h"
#include "woof/actor/spawn.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

static const struct
{
    void (*codepointer)(mobj_t *mobj);
    int sound, options;
} chases[] = {{A_Chase, 0, 0},
              {A_VileChase, 0, ZD_CHF_RESURRECT},
              {A_Hoof, sfx_hoof, 0},
              {A_Metal, sfx_metal, 0},
              {A_BabyMetal, sfx_bspwlk, 0}};

static bool Chases(mobj_t *mobj, void (*codepointer)(mobj_t *mobj))
{
    for (int i = 0; i < COUNT_OF(chases); i++)
    {
        if (chases[i].codepointer == codepointer)
        {
            chase_t chase = Chase_Usual(mobj);
            chase.options = chases[i].options;
            if (chases[i].sound)
            {
                S_StartSound(mobj, chases[i].sound);
            }
            Chase_Run(mobj, chase);
            return true;
        }
    }
    return false;
}

static bool ExplodesOwnWay(mobj_t *mobj)
{
    const blast_t blast = Blast_Usual(mobj);
    const mobj_t *source = blast.source;
    if (blast.damage == 128 && blast.reach == FIX(128) && blast.hurts_source
        && !(source
             && (Actor_HasFlag(source, FLAG_DONTHARMCLASS)
                 || Actor_HasFlag(source, FLAG_DONTHARMSPECIES))))
    {
        return false;
    }
    Blast_SetOff(&blast);
    return true;
}

void Inherited_Run(mobj_t *mobj, void (*codepointer)(mobj_t *mobj))
{
    if (Chases(mobj, codepointer)
        || (codepointer == A_Explode && ExplodesOwnWay(mobj)))
    {
        return;
    }
    if (codepointer == A_Look
        && (!mobj->info->seestate || Values_Of(mobj)->marks & MARK_BRIEFED))
    {
        Look_Run(mobj, (look_limits_t){0}, 0);
        return;
    }
    if (codepointer == A_Fall || codepointer == A_PainDie
        || codepointer == A_KeenDie)
    {
        Spawn_Drops(mobj);
    }
    if (codepointer == A_FaceTarget)
    {
        Values_Edit(mobj)->fading = 1;
    }
    codepointer(mobj);
}
