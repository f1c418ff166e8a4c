#include "woof/actor/touch.h"

#include <string.h>

#include "p_map.h"
#include "p_maputl.h"
#include "r_main.h"
#include "woof/actor/damage.h"
#include "woof/actor/hooks.h"
#include "woof/actor/missile.h"
#include "woof/actor/states.h"
#include "woof/object/body.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

extern mobj_t *tmthing;
extern int tmflags;
extern fixed_t tmx, tmy, tmdropoffz;

static enum
{
    MOVING,
    PROBING,
    FINDING_FLOOR
} purpose;

static mobj_t *last_blocker;

static probe_t Probe(mobj_t *mobj, vec3_t place)
{
    const fix_t z = mobj->z;
    mobj->z = place.z;
    last_blocker = NULL;
    const bool clear = P_CheckPosition(mobj, place.x, place.y);
    mobj->z = z;
    purpose = MOVING;
    return (probe_t){clear, last_blocker, tmfloorz, tmceilingz, tmdropoffz};
}

probe_t Touch_Probe(mobj_t *mobj, vec3_t place)
{
    purpose = PROBING;
    return Probe(mobj, place);
}

void Touch_FindFloor(mobj_t *mobj)
{
    purpose = FINDING_FLOOR;
    const probe_t probe = Probe(mobj, Body_Place(mobj));
    mobj->floorz = probe.floor;
    mobj->ceilingz = probe.ceiling;
    mobj->dropoffz = probe.lowest_floor;
}

bool Touch_Move(mobj_t *mobj, vec2_t place, mobj_t **blocker)
{
    last_blocker = NULL;
    const bool moved = P_TryMove(mobj, place.x, place.y, true);
    *blocker = moved ? NULL : last_blocker;
    return moved;
}

move_t Touch_SaveMove(void)
{
    return (move_t){tmthing,
                    linetarget,
                    blockline,
                    ceilingline,
                    floorline,
                    tmflags,
                    numspechit,
                    validcount,
                    tmx,
                    tmy,
                    {tmbbox[0], tmbbox[1], tmbbox[2], tmbbox[3]},
                    tmfloorz,
                    tmceilingz,
                    tmdropoffz,
                    attackrange};
}

void Touch_RestoreMove(const move_t *move)
{
    tmthing = move->mover;
    linetarget = move->aimed_at;
    blockline = move->blocking_line;
    ceilingline = move->ceiling_line;
    floorline = move->floor_line;
    tmflags = move->flags;
    numspechit = move->specials_hit;
    validcount += validcount != move->valid_count;
    tmx = move->x;
    tmy = move->y;
    memcpy(tmbbox, move->box, sizeof(move->box));
    tmfloorz = move->floor;
    tmceilingz = move->ceiling;
    tmdropoffz = move->lowest_floor;
    attackrange = move->attack_range;
}

static bool GoesThrough(const mobj_t *mover, const mobj_t *thing)
{
    return Actor_HasFlag(mover, FLAG_THRUACTORS)
           || Actor_HasFlag(thing, FLAG_THRUACTORS)
           || (Actor_HasFlag(mover, FLAG_THRUSPECIES)
               && Body_ShareSpecies(mover, thing));
}

static bool IsSolidTo(const mobj_t *mover, const mobj_t *thing)
{
    return (thing->flags & (MF_SOLID | MF_NOCLIP)) == MF_SOLID
           && (mover->flags & MF_SOLID
               || Actor_HasFlag(mover, FLAG_BLOCKEDBYSOLIDACTORS));
}

// A bridge becomes the floor of what is above it, and the ceiling of the rest.
static bool ClearsBridge(const mobj_t *mover, const mobj_t *bridge)
{
    if (Body_Top(bridge)
        <= (int64_t)mover->z + Traits_Of(mover->type)->step_height)
    {
        tmfloorz = Int_Max(tmfloorz, Body_Top(bridge));
        return true;
    }
    if (Body_Top(mover) <= bridge->z)
    {
        tmceilingz = Int_Min(tmceilingz, bridge->z);
        return true;
    }
    return false;
}

// Actions put solid things inside each other, and they must be able to part.
static bool IsLeaving(const mobj_t *mover, const mobj_t *thing)
{
    const int64_t span = (int64_t)mover->radius + thing->radius;
    const vec2_t centre = {thing->x, thing->y};
    return Int_Abs((int64_t)mover->x - thing->x) < span
           && Int_Abs((int64_t)mover->y - thing->y) < span
           && Vec2_Distance((vec2_t){tmx, tmy}, centre)
                  >= Body_Distance(mover, thing);
}

static void Slam(mobj_t *charger, mobj_t *victim)
{
    const int damage = Missile_Damage(charger, 7, 1);
    const bool rests = Actor_HasFlag(charger, FLAG_RETARGETAFTERSLAM);
    Damage_Deal(victim, charger, charger, damage,
                (blow_t){.type = Symbol_Find("Melee")});
    charger->flags &= ~MF_SKULLFLY;
    Body_SetVelocity(charger, (vec3_t){0});
    const int own =
        Corrected(CORRECT_CHARGING) ? States_Find(charger, "Slam", 0) : 0;
    if (charger->health > 0 && !States_Enter(charger, own)
        && (rests || !States_Enter(charger, charger->info->seestate)))
    {
        States_Enter(charger, States_Idle(charger));
    }
}

static void Shove(const mobj_t *mover, mobj_t *thing)
{
    if (Actor_HasFlag(thing, FLAG_PUSHABLE)
        && !Actor_HasFlag(mover, FLAG_CANNOTPUSH)
        && (mover->momx || mover->momy))
    {
        // A blocked player tries several moves in one tic, and pushes in only
        // one.
        const fix_t share = Traits_Of(thing->type)->push_factor;
        const vec3_t push = {Fix_Mul(mover->momx, share),
                             Fix_Mul(mover->momy, share), thing->momz};
        if (!Corrected(CORRECT_ACTOR_MOTION))
        {
            if (Offset_Length(push) > Body_GroundSpeed(thing))
            {
                Body_SetVelocity(thing, push);
            }
        }
        else if (!(Values_Of(thing)->marks & MARK_PUSHED))
        {
            Values_Edit(thing)->marks |= MARK_PUSHED;
            Body_Push(thing, (vec3_t){push.x, push.y, 0});
        }
    }
}

// Returns false to leave it to the engine.
static bool Meet(mobj_t *mover, mobj_t *thing, bool *passes)
{
    if (mover->flags & MF_MISSILE)
    {
        *passes = Missile_Meets(mover, thing);
        if (*passes && mover->flags2 & MF2_RIP && thing->flags & MF_SHOOTABLE
            && thing != mover->target && Body_HeightGap(mover, thing) <= 0
            && Corrected(CORRECT_ACTOR_MOTION))
        {
            Shove(mover, thing);
        }
        return true;
    }
    if (thing->flags & MF_SOLID && Actor_HasFlag(thing, FLAG_ACTLIKEBRIDGE)
        && ClearsBridge(mover, thing))
    {
        return true;
    }
    if (mover->flags & MF_SKULLFLY)
    {
        // Stock's charge stops at a thing of any height.
        *passes = !Traits_Of(mover->type)->from_stock
                  && (Body_HeightGap(mover, thing) >= 0
                      || !(thing->flags & (MF_SOLID | MF_SHOOTABLE)
                           || Corrected(CORRECT_CHARGING)));
        if (!*passes)
        {
            Slam(mover, thing);
        }
        return true;
    }
    if (thing->flags & (MF_SPECIAL | MF_TOUCHY) || mover->flags & MF_BOUNCES)
    {
        return false;
    }
    Shove(mover, thing);
    const bool stock = Traits_Of(mover->type)->from_stock
                       && Traits_Of(thing->type)->from_stock;
    *passes = !IsSolidTo(mover, thing) || (!stock && IsLeaving(mover, thing));
    return !stock || !(mover->flags & MF_SOLID);
}

bool ES_Touch(mobj_t *mover, mobj_t *thing, bool *passes)
{
    const bool shooter_differs =
        mover->flags & MF_MISSILE && mover->target && mover->target->extras;
    if (purpose == MOVING && !mover->extras && !thing->extras
        && !shooter_differs)
    {
        return false;
    }
    *passes = true;
    if (purpose == FINDING_FLOOR || GoesThrough(mover, thing)
        || Actor_IsGone(mover))
    {
        return true;
    }
    bool handled = true;
    if (purpose == PROBING)
    {
        *passes = !IsSolidTo(mover, thing) || Body_HeightGap(mover, thing) >= 0;
    }
    else
    {
        handled = Meet(mover, thing, passes);
    }
    last_blocker = handled && !*passes ? thing : NULL;
    return handled;
}

void Body_Relocate(mobj_t *mobj, vec3_t place)
{
    if (Actor_IsGone(mobj))
    {
        return;
    }
    P_UnsetThingPosition(mobj);
    mobj->x = place.x;
    mobj->y = place.y;
    mobj->z = place.z;
    P_SetThingPosition(mobj);
    Touch_FindFloor(mobj);
}

bool Body_HasRoom(mobj_t *mobj, vec3_t place)
{
    const probe_t probe = Touch_Probe(mobj, place);
    return probe.clear && place.z >= probe.floor
           && (int64_t)place.z + mobj->height <= probe.ceiling;
}

void Body_Stomp(mobj_t *mobj)
{
    mobjs_t near = Body_Around(Body_Place(mobj), mobj->radius);
    for (int i = 0; i < near.count; i++)
    {
        mobj_t *other = near.items[i];
        if (other != mobj && Body_HeightGap(mobj, other) <= 0)
        {
            Damage_Deal(other, mobj, mobj, TELEFRAG_DAMAGE,
                        (blow_t){.type = Symbol_Find("Telefrag")});
        }
    }
    LIST_FREE(&near);
}
