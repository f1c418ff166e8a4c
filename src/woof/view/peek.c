#include "woof/view/peek.h"

#include "d_player.h"
#include "doomstat.h"
#include "i_video.h"
#include "info.h"
#include "r_main.h"

bool Peek_IsHostile(const mobj_t *mobj)
{
    return Mobj_IsAlive(mobj) && !mobj->player && !(mobj->flags & MF_FRIEND)
           && mobj->info->seestate != S_NULL;
}

bool Peek_IsGuard(const monster_t *monster)
{
    return monster && !monster->closeted && Mobj_IsAlive(monster->mobj)
           && !(monster->mobj->flags & MF_FRIEND)
           && monster->mind.senses->sets != SET_AIM;
}

mind_t Peek_Mind(const monster_t *monster)
{
    monster_t copy = *monster;
    Monster_Refresh(&copy);
    return copy.mind;
}

vec3_t Peek_DrawnPlace(const mobj_t *mobj)
{
    if (!uncapped || mobj->interp != true || leveltime <= oldleveltime)
    {
        return Body_Place(mobj);
    }
    return (vec3_t){LerpFixed(mobj->oldx, mobj->x),
                    LerpFixed(mobj->oldy, mobj->y),
                    LerpFixed(mobj->oldz, mobj->z)};
}

mobj_t *Peek_Viewer(void)
{
    return players[displayplayer].mo;
}
