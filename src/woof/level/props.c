#include "woof/level/props.h"

#include "info.h"
#include "p_mobj.h"
#include "p_tick.h"

#include "base/list.h"
#include "space/map/plane.h"

typedef struct
{
    const mobj_t *mobj;
    vec2_t place;
    int32_t number; // MAP_NONE while it is not solid
} prop_t;

static space_t *followed;
static LIST(prop_t) props;

// Solid, and with no way to walk off.
static bool IsPropClass(const mobjinfo_t *info)
{
    return (info->flags & (MF_SOLID | MF_NOBLOCKMAP | MF_MISSILE)) == MF_SOLID
           && info->seestate == S_NULL && info != &mobjinfo[MT_PLAYER];
}

static void Withdraw(prop_t *prop)
{
    if (prop->number != MAP_NONE)
    {
        Space_RemoveProp(followed, prop->number);
        prop->number = MAP_NONE;
    }
}

static void Refresh(prop_t *prop)
{
    const vec2_t place = {prop->mobj->x, prop->mobj->y};
    const bool solid = prop->mobj->flags & MF_SOLID;
    if (!solid || !Vec2_Equal(place, prop->place))
    {
        Withdraw(prop);
    }
    if (solid && prop->number == MAP_NONE)
    {
        prop->place = place;
        prop->number = Space_AddProp(followed, place, prop->mobj->radius);
    }
}

void Props_Spawned(mobj_t *mobj)
{
    if (followed && IsPropClass(mobj->info))
    {
        LIST_PUSH(&props, (prop_t){.mobj = mobj, .number = MAP_NONE});
        Refresh(&props.items[props.count - 1]);
    }
}

void Props_Removed(mobj_t *mobj)
{
    for (int i = 0; i < props.count && IsPropClass(mobj->info); i++)
    {
        if (props.items[i].mobj == mobj)
        {
            Withdraw(&props.items[i]);
            props.items[i] = props.items[--props.count];
            return;
        }
    }
}

void Props_Follow(space_t *space)
{
    followed = space;
    props.count = 0;
    for (thinker_t *thinker = thinkercap.next; space && thinker != &thinkercap;
         thinker = thinker->next)
    {
        if (thinker->function.p1 == (actionf_p1)P_MobjThinker)
        {
            Props_Spawned((mobj_t *)thinker);
        }
    }
}

void Props_Refresh(void)
{
    for (int i = 0; i < props.count; i++)
    {
        Refresh(&props.items[i]);
    }
}
