// Spawning things.

#include "p_action.h"
#include "p_tick.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/spawn.h"
#include "woof/actor/states.h"
#include "woof/actor/touch.h"
#include "woof/actor/weapons/wielding.h"
#include "woof/object/flags.h"

mobj_t *Action_Originator(mobj_t *mobj)
{
    for (int i = 0; mobj && i < LONGEST_RELAY; i++)
    {
        if (!((mobj->flags | mobj->info->flags) & MF_MISSILE))
        {
            return mobj;
        }
        mobj = Pointer_Real(mobj, ZD_AAPTR_TARGET);
    }
    return NULL;
}

static void PassRendering(const mobj_t *parent, mobj_t *child, int options)
{
    const values_t *from = Values_Of(parent);
    if (options & ZD_SXF_TRANSFERSPRITEFRAME)
    {
        child->sprite = parent->sprite;
        child->frame = parent->frame;
    }
    if (!(options
          & (ZD_SXF_TRANSFERTRANSLATION | ZD_SXF_USEBLOODCOLOR
             | ZD_SXF_TRANSFERSCALE | ZD_SXF_TRANSFERALPHA
             | ZD_SXF_TRANSFERRENDERSTYLE | ZD_SXF_TRANSFERSTENCILCOL)))
    {
        return;
    }
    values_t *to = Values_Edit(child);
    if (!Values_HasFlag(to, FLAG_DONTTRANSLATE))
    {
        to->translation = options & ZD_SXF_TRANSFERTRANSLATION
                              ? from->translation
                          : options & ZD_SXF_USEBLOODCOLOR
                              ? Traits_Of(parent->type)->blood_translation
                              : to->translation;
    }
    to->scale_x = options & ZD_SXF_TRANSFERSCALE ? from->scale_x : to->scale_x;
    to->scale_y = options & ZD_SXF_TRANSFERSCALE ? from->scale_y : to->scale_y;
    to->alpha = options & ZD_SXF_TRANSFERALPHA ? from->alpha : to->alpha;
    to->style = options & ZD_SXF_TRANSFERRENDERSTYLE ? from->style : to->style;
    to->stencil =
        options & ZD_SXF_TRANSFERSTENCILCOL ? from->stencil : to->stencil;
}

static void PassValues(mobj_t *parent, mobj_t *child, int options)
{
    values_t *from = Values_Edit(parent);
    if (options & ZD_SXF_TRANSFERPITCH)
    {
        Values_Edit(child)->pitch = from->pitch;
    }
    if (options & ZD_SXF_TRANSFERROLL)
    {
        Values_Edit(child)->roll = from->roll;
    }
    if (options & ZD_SXF_TRANSFERAMBUSHFLAG)
    {
        Flags_Set(child, FLAG_AMBUSH, parent->flags & MF_AMBUSH);
    }
    for (int i = 0; i < ARG_COUNT; i++)
    {
        if (options & ZD_SXF_TRANSFERSPECIAL)
        {
            Values_Edit(child)->args[i] = from->args[i];
        }
        from->args[i] = options & ZD_SXF_CLEARCALLERSPECIAL ? 0 : from->args[i];
    }
    from->tid = options & ZD_SXF_CLEARCALLERTID ? 0 : from->tid;
}

static void PassPointers(mobj_t *parent, mobj_t *child, int options)
{
    static const int to_child[] = {ZD_SXF_SETTARGET, ZD_SXF_SETMASTER,
                                   ZD_SXF_SETTRACER};
    static const int to_parent[] = {ZD_SXF_ISTARGET, ZD_SXF_ISMASTER,
                                    ZD_SXF_ISTRACER};
    mobj_t *originator =
        options & ZD_SXF_ORIGINATOR ? parent : Action_Originator(parent);
    const bool shares = !(options & ZD_SXF_NOPOINTERS);
    for (int field = ZD_AAPTR_TARGET; field <= ZD_AAPTR_TRACER; field <<= 1)
    {
        mobj_t *value = Pointer_Believed(parent, field);
        if (shares && options & ZD_SXF_TRANSFERPOINTERS && value)
        {
            Pointer_Set(child, field, value);
        }
    }
    if (shares && Body_IsMonster(child) && originator
        && (originator->player || Body_IsMonster(originator)))
    {
        Spawn_CopyFriendliness(child, originator, true);
    }
    else if (shares && !Body_IsMonster(child)
             && !(options & ZD_SXF_TRANSFERPOINTERS))
    {
        P_SetTarget(&child->target, originator ? originator : parent);
    }
    Pointer_SetChosen(child, options, to_child, originator);
    Pointer_SetChosen(parent, options, to_parent, child);
}

// NULL if a monster does not fit.
static mobj_t *SpawnChild(mobj_t *parent, int type, vec3_t place, int options)
{
    mobj_t *child = Spawn_Object(type, place);
    if (!child)
    {
        return NULL;
    }
    child->angle = parent->angle;
    if (options & ZD_SXF_TELEFRAG)
    {
        Body_Stomp(child);
    }
    if (Body_IsMonster(child))
    {
        Touch_FindFloor(child);
        if (!(options & (ZD_SXF_NOCHECKPOSITION | ZD_SXF_TELEFRAG))
            && !Body_HasRoom(child, Body_Place(child)))
        {
            Spawn_Undo(child);
            return NULL;
        }
    }
    PassRendering(parent, child, options);
    PassValues(parent, child, options);
    PassPointers(parent, child, options);
    return child;
}

static void SpawnItem(call_t *call)
{
    mobj_t *self = call->self;
    if (Arg_Bool(call, 3) && !Wielder_Pays(call))
    {
        return;
    }
    const vec3_t offset = {Arg_Fixed(call, 1), 0, Arg_Fixed(call, 2)};
    const int options = (Arg_Bool(call, 3) ? ZD_SXF_SETMASTER : 0)
                        | (Arg_Bool(call, 4) ? ZD_SXF_TRANSFERTRANSLATION : 0);
    const vec3_t place =
        Place_Moved(Body_Place(self), Offset_Turned(offset, self->angle));
    Call_Return(call,
                SpawnChild(self, Arg_Class(call, 0), place, options) != NULL);
}

static vec3_t Vector(const call_t *call, int index, bam_t facing, bool absolute)
{
    const vec3_t given = {Arg_Fixed(call, index), Arg_Fixed(call, index + 1),
                          Arg_Fixed(call, index + 2)};
    return absolute ? given : Offset_Turned(given, facing);
}

static void SpawnItemEx(call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 8);
    if (Arg_Int(call, 9) > 0 && Actor_Roll() < Arg_Int(call, 9))
    {
        Call_Return(call, true);
        return;
    }
    const bam_t angle =
        Arg_Angle(call, 7) + (options & ZD_SXF_ABSOLUTEANGLE ? 0 : self->angle);
    const vec3_t offset =
        Vector(call, 1, angle, options & ZD_SXF_ABSOLUTEPOSITION);
    mobj_t *child = SpawnChild(self, Arg_Class(call, 0),
                               Place_Moved(Body_Place(self), offset), options);
    Call_Return(call, child != NULL);
    if (!child)
    {
        return;
    }
    const vec3_t velocity =
        Vector(call, 4, angle, options & ZD_SXF_ABSOLUTEVELOCITY);
    const fix_t times =
        options & ZD_SXF_MULTIPLYSPEED ? Body_Speed(child) : FIX_ONE;
    Body_SetVelocity(child, (vec3_t){Fix_Mul(velocity.x, times),
                                     Fix_Mul(velocity.y, times),
                                     Fix_Mul(velocity.z, times)});
    child->angle = angle;
    if (Arg_Bool(call, 10))
    {
        Values_Edit(child)->tid = Arg_Int(call, 10);
    }
}

// Somewhere in its body, within `width` of the middle.
static vec3_t Within(const mobj_t *mobj, fix_t width)
{
    vec3_t offset;
    offset.x = Fix_Scale(width, Actor_Roll() - 128, 128);
    offset.y = Fix_Scale(width, Actor_Roll() - 128, 128);
    offset.z = Fix_Scale(mobj->height, Actor_Roll(), 256);
    return Place_Moved(Body_Place(mobj), offset);
}

static void SpawnDebris(call_t *call)
{
    const int type = Arg_Class(call, 0);
    const int count =
        type == NO_TYPE ? 0 : Int_Min(mobjinfo[type].spawnhealth, MOST_REPEATS);
    const fix_t across = Arg_Fixed(call, 2) > 0 ? Arg_Fixed(call, 2) : FIX_ONE;
    const fix_t up = Arg_Fixed(call, 3) > 0 ? Arg_Fixed(call, 3) : FIX_ONE;
    for (int i = 0; i < count; i++)
    {
        mobj_t *piece = Spawn_Object(type, Within(call->self, FIX(8)));
        if (piece)
        {
            vec3_t velocity;
            velocity.x = Fix_Scale(across, Actor_Spread(), 64);
            velocity.y = Fix_Scale(across, Actor_Spread(), 64);
            velocity.z = Fix_Scale(up, 5 + Actor_Roll() % 8, 1);
            Body_SetVelocity(piece, velocity);
            PassRendering(call->self, piece,
                          Arg_Bool(call, 1) ? ZD_SXF_TRANSFERTRANSLATION : 0);
            States_Enter(piece,
                         i ? Class_StateAfter(piece->info->spawnstate, i) : 0);
        }
    }
}

static void Burst(call_t *call)
{
    mobj_t *self = call->self;
    const int size =
        Fix_Round(self->radius) * Fix_Round(self->info->height) / 32;
    for (int i = Int_Clamp(size, 24, MOST_REPEATS); i >= 0; i--)
    {
        mobj_t *chunk =
            Spawn_Object(Arg_Class(call, 0), Within(self, self->radius));
        if (chunk)
        {
            if (Corrected(CORRECT_SPAWNING))
            {
                PassRendering(self, chunk,
                              ZD_SXF_TRANSFERALPHA
                                  | ZD_SXF_TRANSFERRENDERSTYLE);
                Spawn_CopyFriendliness(chunk, self, true);
            }
            chunk->momx = Actor_Spread() * 512;
            chunk->momy = Actor_Spread() * 512;
            chunk->momz =
                Fix_Scale(FIX(4), chunk->z - self->z, Int_Max(self->height, 1));
        }
    }
    if (Actor_HasFlag(self, FLAG_BOSSDEATH))
    {
        A_BossDeath(self);
    }
    Spawn_Drops(self);
    Action_Vanish(self);
}

static void DropItem(call_t *call)
{
    if (Actor_Roll() <= Arg_Int(call, 2))
    {
        Spawn_Drop(call->self, Arg_Class(call, 0), Arg_Int(call, 1));
    }
}

const binding_t spawning_bindings[] = {
    BIND(A_SpawnItem, SpawnItem),     BIND(A_SpawnItemEx, SpawnItemEx),
    BIND(A_SpawnDebris, SpawnDebris), BIND(A_Burst, Burst),
    BIND(A_DropItem, DropItem),       BIND_END,
};
