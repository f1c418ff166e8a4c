#include "woof/actor/actions/pointers.h"

#include "doomstat.h"
#include "p_map.h"
#include "p_tick.h"
#include "woof/actor/actions/bindings.h"
#include "woof/object/flags.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/senses.h"

// Of targets or masters, followed in search of a loop.
#define LONGEST_CHAIN 64

static const int fields[] = {ZD_AAPTR_TARGET, ZD_AAPTR_MASTER, ZD_AAPTR_TRACER};

static mobj_t *AimedAt(mobj_t *self)
{
    P_AimLineAttack(self, self->angle, MISSILERANGE, 0);
    return linetarget;
}

static mobj_t *Player(int number)
{
    return number < MAXPLAYERS && playeringame[number] ? players[number].mo
                                                       : NULL;
}

static mobj_t *Select(mobj_t *self, int selector)
{
    if (selector & ZD_AAPTR_LINETARGET
        || (self->player && selector & ZD_AAPTR_PLAYER_GETTARGET))
    {
        return AimedAt(self);
    }
    if (selector & ZD_AAPTR_TARGET)
    {
        return self->target;
    }
    if (selector & ZD_AAPTR_MASTER)
    {
        return self->extras ? self->extras->master : NULL;
    }
    if (selector & ZD_AAPTR_TRACER)
    {
        return self->tracer;
    }
    if (selector & ZD_AAPTR_FRIENDPLAYER)
    {
        return self->flags & MF_FRIEND ? Player(0) : NULL;
    }
    for (int i = 0; ZD_AAPTR_PLAYER1 << i <= ZD_AAPTR_PLAYER8; i++)
    {
        if (selector & ZD_AAPTR_PLAYER1 << i)
        {
            return Player(i);
        }
    }
    return selector & ZD_AAPTR_NULL ? NULL : self;
}

mobj_t *Pointer_AsKnown(mobj_t *self, mobj_t *other)
{
    if (!other || Actor_IsGone(other))
    {
        return NULL;
    }
    const senses_t *senses =
        other->player && self->monster ? self->monster->mind.senses : NULL;
    if (!senses || !Senses_Has(senses, SET_BEHAVIOUR)
        || self->flags & MF_FRIEND)
    {
        return other;
    }
    if (Senses_Real(self->target) == other)
    {
        return self->target;
    }
    return Senses_Sees(self, other) ? other : NULL;
}

mobj_t *Pointer_Believed(mobj_t *self, int selector)
{
    return Pointer_AsKnown(self, Select(self, selector));
}

mobj_t *Pointer_Perceived(mobj_t *known)
{
    return Senses_Real(known) == known ? known : NULL;
}

mobj_t *Pointer_Real(mobj_t *self, int selector)
{
    mobj_t *mobj = Senses_Real(Select(self, selector));
    return mobj && !Actor_IsGone(mobj) ? mobj : NULL;
}

void Pointer_Set(mobj_t *mobj, int field, mobj_t *value)
{
    if (field == ZD_AAPTR_TARGET)
    {
        P_SetTarget(&mobj->target, value);
    }
    else if (field == ZD_AAPTR_MASTER)
    {
        P_SetTarget(&Extras_Of(mobj)->master, Senses_Real(value));
    }
    else if (field == ZD_AAPTR_TRACER)
    {
        // A stand-in is not saved; Pointer_Believed finds it again.
        P_SetTarget(&mobj->tracer, mobj->monster ? Senses_Real(value) : value);
    }
}

void Pointer_SetChosen(mobj_t *mobj, int options, const int bits[3],
                       mobj_t *value)
{
    for (int i = 0; i < COUNT_OF(fields); i++)
    {
        if (options & bits[i])
        {
            Pointer_Set(mobj, fields[i], value);
        }
    }
}

mobjs_t Pointer_All(mobj_t *self, int selector)
{
    mobjs_t all = {0};
    if (selector >= 0)
    {
        mobj_t *mobj = Pointer_Real(self, selector);
        if (mobj)
        {
            LIST_PUSH(&all, mobj);
        }
        return all;
    }
    const mobj_t *master =
        selector == KIN_CHILDREN ? self : Pointer_Real(self, ZD_AAPTR_MASTER);
    for (mobj_t *mobj = master ? Actor_Next(NULL) : NULL; mobj;
         mobj = Actor_Next(mobj))
    {
        if (mobj != self && mobj->extras && mobj->extras->master == master)
        {
            LIST_PUSH(&all, mobj);
        }
    }
    return all;
}

filter_t Filter_Read(const call_t *call, int index, int options, int first_bit)
{
    return (filter_t){Arg_Text(call, index), Arg_Int(call, index + 1),
                      options & first_bit, options & first_bit << 1,
                      options & first_bit << 2};
}

bool Filter_Passes(const filter_t *filter, const mobj_t *mobj)
{
    const bool by_class = !*filter->class_name
                          || (Class_Find(filter->class_name) == (int)mobj->type)
                                 != filter->not_class;
    const bool by_species =
        !filter->species
        || (Values_Of(mobj)->species == filter->species) != filter->not_species;
    return filter->either ? by_class || by_species : by_class && by_species;
}

static bool LeadsBack(mobj_t *mobj, int field)
{
    mobj_t *link = mobj;
    for (int i = 0; i < LONGEST_CHAIN; i++)
    {
        const bool chains =
            field == ZD_AAPTR_MASTER || link->info->flags & MF_MISSILE;
        link = chains ? Select(link, field) : NULL;
        if (!link || link == mobj)
        {
            return link != NULL;
        }
    }
    return true;
}

static void SetSafely(mobj_t *mobj, int field, mobj_t *value, int options)
{
    const int unsafe = field == ZD_AAPTR_TARGET ? ZD_PTROP_UNSAFETARGET
                                                : ZD_PTROP_UNSAFEMASTER;
    Pointer_Set(mobj, field, value);
    if (field != ZD_AAPTR_TRACER && !(options & unsafe)
        && LeadsBack(mobj, field))
    {
        Pointer_Set(mobj, field, NULL);
    }
}

static void RearrangePointers(call_t *call)
{
    mobj_t *values[COUNT_OF(fields)];
    for (int i = 0; i < COUNT_OF(fields); i++)
    {
        values[i] = Pointer_Believed(call->self, Arg_Int(call, i));
    }
    for (int i = 0; i < COUNT_OF(fields); i++)
    {
        if (Arg_Int(call, i) != ZD_AAPTR_DEFAULT)
        {
            SetSafely(call->self, fields[i], values[i], Arg_Int(call, 3));
        }
    }
}

static void TransferPointer(call_t *call)
{
    mobj_t *source = Pointer_Real(call->self, Arg_Int(call, 0));
    mobj_t *recipient = Pointer_Real(call->self, Arg_Int(call, 1));
    const int field = Arg_Int(call, 3) ? Arg_Int(call, 3) : Arg_Int(call, 2);
    if (recipient && field)
    {
        mobj_t *value =
            source ? Pointer_Believed(source, Arg_Int(call, 2)) : NULL;
        value =
            source == call->self ? value : Pointer_AsKnown(call->self, value);
        SetSafely(recipient, field, value == recipient ? NULL : value,
                  Arg_Int(call, 4));
    }
}

static void CopyFriendliness(call_t *call)
{
    const mobj_t *model = Pointer_Real(call->self, Arg_Int(call, 0));
    if (model && !call->self->player)
    {
        Flags_Set(call->self, FLAG_FRIENDLY,
                  model->player || model->flags & MF_FRIEND);
    }
}

static void IsPointerEqual(call_t *call)
{
    Call_Return(call, Pointer_Real(call->self, Arg_Int(call, 0))
                          == Pointer_Real(call->self, Arg_Int(call, 1)));
}

const binding_t pointer_bindings[] = {
    BIND(A_RearrangePointers, RearrangePointers),
    BIND(A_TransferPointer, TransferPointer),
    BIND(A_CopyFriendliness, CopyFriendliness),
    BIND(IsPointerEqual, IsPointerEqual),
    BIND_END,
};
