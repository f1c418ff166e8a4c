// Giving, taking and counting items.

#include "d_player.h"
#include "p_map.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/items.h"
#include "woof/actor/spawn.h"

// The variant picks a starting point, and the argument goes on from there.
static mobj_t *Holder(const call_t *call, int index)
{
    mobj_t *start = Pointer_Real(call->self, call->variant);
    return start ? Pointer_Real(start, Arg_Int(call, index)) : NULL;
}

static void Give(call_t *call)
{
    mobj_t *holder = Holder(call, 2);
    const int type = Arg_Class(call, 0);
    Call_Return(call, holder && type != NO_TYPE
                          && Items_Give(holder, type, Arg_Int(call, 1)));
}

static void Take(call_t *call)
{
    mobj_t *holder = Holder(call, 3);
    const int type = Arg_Class(call, 0);
    Call_Return(call, holder && type != NO_TYPE
                          && Items_Take(holder, type, Arg_Int(call, 1)));
}

static void WithKin(call_t *call,
                    bool (*apply)(mobj_t *holder, int type, int amount))
{
    const int type = Arg_Class(call, 0);
    mobjs_t kin = Pointer_All(call->self, call->variant);
    int count = 0;
    for (int i = 0; type != NO_TYPE && i < kin.count; i++)
    {
        count += apply(kin.items[i], type, Arg_Int(call, 1));
    }
    LIST_FREE(&kin);
    Call_Return(call, count);
}

static void GiveToKin(call_t *call)
{
    WithKin(call, Items_Give);
}

static void TakeFromKin(call_t *call)
{
    WithKin(call, Items_Take);
}

static void SetInventory(call_t *call)
{
    mobj_t *holder = Holder(call, 2);
    const int type = Arg_Class(call, 0);
    if (holder && type != NO_TYPE)
    {
        const int before = Items_Count(holder, Arg_Text(call, 0));
        const int most =
            Arg_Bool(call, 3) ? INT32_MAX : Items_Most(holder, type);
        Items_Set(holder, type, Int_Min(Arg_Int(call, 1), most));
        Call_Return(call, Items_Count(holder, Arg_Text(call, 0)) != before);
    }
}

static void DropInventory(call_t *call)
{
    const int type = Arg_Class(call, 0);
    const int held = Items_Count(call->self, Arg_Text(call, 0));
    const int amount = Int_Min(Int_Max(Arg_Int(call, 1), 1), held);
    if (type != NO_TYPE && amount > 0 && Items_Take(call->self, type, amount))
    {
        mobj_t *item = Spawn_Drop(call->self, type, amount);
        if (item && Traits_Of(item->type)->kind == KIND_WEAPON)
        {
            Values_Edit(item)->marks |= MARK_EMPTIED;
        }
    }
}

static bool IsOfKind(const mobj_t *mobj, int options)
{
    const bool dead = mobj->health <= 0;
    const int kinds = mobj->player ? (mobj->player->mo == mobj ? ZD_RGF_PLAYERS
                                                               : ZD_RGF_VOODOO)
                      : mobj->flags & MF_CORPSE ? ZD_RGF_CORPSES | ZD_RGF_KILLED
                      : dead                    ? ZD_RGF_KILLED
                      : Body_IsMonster(mobj)    ? ZD_RGF_MONSTERS
                      : mobj->flags & MF_MISSILE   ? ZD_RGF_MISSILES
                      : mobj->flags & MF_SPECIAL   ? ZD_RGF_ITEMS
                      : mobj->flags & MF_SHOOTABLE ? ZD_RGF_OBJECTS
                                                   : 0;
    return options & kinds;
}

static bool IsExcepted(mobj_t *self, const mobj_t *mobj, int options)
{
    return (mobj == self && !(options & ZD_RGF_GIVESELF))
           || (options & ZD_RGF_NOTARGET
               && mobj == Pointer_Real(self, ZD_AAPTR_TARGET))
           || (options & ZD_RGF_NOTRACER
               && mobj == Pointer_Real(self, ZD_AAPTR_TRACER))
           || (options & ZD_RGF_NOMASTER
               && mobj == Pointer_Real(self, ZD_AAPTR_MASTER));
}

static fix_t Gap(const mobj_t *self, const mobj_t *mobj, bool cube)
{
    const vec3_t line = Place_Moved(
        (vec3_t){mobj->x, mobj->y, Body_Middle(mobj)},
        (vec3_t){-self->x, -self->y,
                 Corrected(CORRECT_INVENTORY) ? -self->z : -Body_Middle(self)});
    return cube ? Int_Max(Int_Abs(line.z),
                          Int_Max(Int_Abs(line.x), Int_Abs(line.y)))
                : Offset_Length(line);
}

static mobjs_t Recipients(const call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 2);
    const filter_t filter = Filter_Read(call, 4, options, ZD_RGF_EXFILTER);
    mobjs_t found = {0};
    for (mobj_t *mobj = Actor_Next(NULL); mobj; mobj = Actor_Next(mobj))
    {
        // ZDoom searches the blockmap, unless it is asked for missiles.
        const bool unlisted = mobj->flags & MF_NOBLOCKMAP
                              && !(options & ZD_RGF_MISSILES)
                              && Corrected(CORRECT_INVENTORY);
        if (unlisted || (mobj != self && !IsOfKind(mobj, options))
            || IsExcepted(self, mobj, options))
        {
            continue;
        }
        const fix_t gap = Gap(self, mobj, options & ZD_RGF_CUBE);
        if (gap <= Arg_Fixed(call, 1) && gap >= Arg_Fixed(call, 6)
            && Filter_Passes(&filter, mobj)
            && (options & ZD_RGF_NOSIGHT || mobj == self
                || P_CheckSight(mobj, self)))
        {
            LIST_PUSH(&found, mobj);
        }
    }
    return found;
}

static void RadiusGive(call_t *call)
{
    const int type = Arg_Class(call, 0);
    const int limit = Arg_Int(call, 7) > 0 ? Arg_Int(call, 7) : INT32_MAX;
    mobjs_t found = Recipients(call);
    int count = 0;
    for (int i = 0; type != NO_TYPE && i < found.count && count < limit; i++)
    {
        count += Items_Give(found.items[i], type, Arg_Int(call, 3));
    }
    LIST_FREE(&found);
    Call_Return(call, count);
}

static void JumpIfInventory(call_t *call)
{
    mobj_t *holder = Holder(call, 3);
    const int type = Arg_Class(call, 0);
    if (holder)
    {
        const int most =
            type == NO_TYPE ? 1 : Int_Max(Items_Most(holder, type), 1);
        const int wanted = Arg_Int(call, 1) > 0 ? Arg_Int(call, 1) : most;
        Call_JumpIf(call, Items_Count(holder, Arg_Text(call, 0)) >= wanted, 2);
    }
}

static void JumpIfArmorType(call_t *call)
{
    const player_t *player = call->self->player;
    const int type = Arg_Class(call, 0);
    Call_JumpIf(call,
                player && player->armorpoints >= Arg_Int(call, 2)
                    && player->armortype
                           == (type == MT_MISC0   ? 1
                               : type == MT_MISC1 ? 2
                                                  : -1),
                1);
}

static void CountInv(call_t *call)
{
    mobj_t *holder = Holder(call, 1);
    Call_Return(call, holder ? Items_Count(holder, Arg_Text(call, 0)) : 0);
}

const binding_t inventory_bindings[] = {
    BIND(A_GiveInventory, Give),
    BIND_AS(A_GiveToTarget, Give, ZD_AAPTR_TARGET),
    BIND_AS(A_GiveToChildren, GiveToKin, KIN_CHILDREN),
    BIND_AS(A_GiveToSiblings, GiveToKin, KIN_SIBLINGS),
    BIND(A_TakeInventory, Take),
    BIND_AS(A_TakeFromTarget, Take, ZD_AAPTR_TARGET),
    BIND_AS(A_TakeFromChildren, TakeFromKin, KIN_CHILDREN),
    BIND_AS(A_TakeFromSiblings, TakeFromKin, KIN_SIBLINGS),
    BIND(A_SetInventory, SetInventory),
    BIND(A_DropInventory, DropInventory),
    BIND(A_RadiusGive, RadiusGive),
    BIND(A_JumpIfInventory, JumpIfInventory),
    BIND_AS(A_JumpIfInTargetInventory, JumpIfInventory, ZD_AAPTR_TARGET),
    BIND(A_JumpIfArmorType, JumpIfArmorType),
    BIND(CountInv, CountInv),
    BIND_END,
};
