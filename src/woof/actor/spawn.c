#include "woof/actor/spawn.h"

#include <string.h>

#include "doomstat.h"
#include "p_action.h"
#include "p_tick.h"
#include "s_sound.h"
#include "sounds.h"
#include "woof/actor/hooks.h"
#include "woof/actor/missile.h"
#include "woof/actor/states.h"
#include "woof/object/body.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/object/hooks.h"
#include "woof/stealth/senses.h"

// How many RandomSpawners may lead to each other.
#define MOST_CHOICES 32

mobj_t *Spawn_Exactly(int type, vec3_t place)
{
    if (type == NO_TYPE || type == MT_PLAYER)
    {
        return NULL;
    }
    if (Traits_Of(type)->live >= MOST_OF_A_CLASS)
    {
        States_Runaway(type, States_Running(),
                       "is spawned no further: there are too many");
        return NULL;
    }
    place = Place_Moved(place, (vec3_t){0});
    Class_SpawnExactly();
    mobj_t *mobj = P_SpawnMobj(place.x, place.y, place.z, type);
    if (Corrected(CORRECT_SPAWNING))
    {
        mobj->z = place.z; // SPAWNFLOAT is for the map's things
    }
    totalkills += (mobj->flags & (MF_COUNTKILL | MF_FRIEND)) == MF_COUNTKILL;
    totalitems += (mobj->flags & MF_COUNTITEM) != 0;
    return mobj;
}

mobj_t *Spawn_Object(int type, vec3_t place)
{
    return type == NO_TYPE ? NULL
                           : Spawn_Exactly(Class_Replacement(type), place);
}

void Spawn_Undo(mobj_t *mobj)
{
    Flags_Set(mobj, FLAG_COUNTKILL, false);
    Flags_Set(mobj, FLAG_COUNTITEM, false);
    P_RemoveMobj(mobj);
}

void Spawn_CopyFriendliness(mobj_t *child, mobj_t *parent, bool share_target)
{
    Flags_Set(child, FLAG_FRIENDLY,
              parent->player || parent->flags & MF_FRIEND);
    mobj_t *target = parent->target;
    if (parent->player && Body_FollowsZDoom(child, CORRECT_FRIENDS))
    {
        // It wakes at once to the player who called it, and then follows him.
        P_SetTarget(&child->target, parent);
        Values_Edit(child)->marks |= MARK_BRIEFED;
    }
    else if (share_target && target && !parent->player
             && !(target->flags2 & MF2_DMGIGNORED)
             && !(Actor_HasFlag(target, FLAG_NEVERTARGET)
                  && Corrected(CORRECT_SPAWNING)))
    {
        P_SetTarget(&child->target, target);
        Senses_Inherit(child, parent);
        Values_Edit(child)->marks |= MARK_BRIEFED;
    }
}

void Spawn_Blood(mobj_t *victim, vec3_t place, int damage)
{
    const traits_t *traits = Traits_Of(victim->type);
    if (traits->blood_type == MT_BLOOD && !traits->blood_translation)
    {
        P_SpawnBlood(place.x, place.y, place.z, damage, victim);
        return;
    }
    mobj_t *blood =
        Spawn_Object(traits->blood_type,
                     Place_Moved(place, (vec3_t){0, 0, Actor_Spread() * 1024}));
    if (blood)
    {
        blood->momz = FIX(2);
        if (traits->blood_translation
            && !Actor_HasFlag(blood, FLAG_DONTTRANSLATE))
        {
            Values_Edit(blood)->translation = traits->blood_translation;
        }
    }
}

void Spawn_Fog(int type, vec3_t place)
{
    mobj_t *fog = Spawn_Object(type, place);
    if (fog && type == MT_TFOG)
    {
        S_StartSound(fog, sfx_telept);
    }
}

mobj_t *Spawn_Drop(const mobj_t *dropper, int type, int amount)
{
    mobj_t *item = Spawn_Object(
        type, (vec3_t){dropper->x, dropper->y, Body_Middle(dropper)});
    if (!item)
    {
        return NULL;
    }
    item->flags = (item->flags | MF_DROPPED) & ~MF_NOGRAVITY;
    item->momx = Actor_Spread() * 256;
    item->momy = Actor_Spread() * 256;
    item->momz =
        FIX(5) + Actor_Roll() * (Corrected(CORRECT_DROPS) ? 1024 : 256);

    const traits_t *traits = Traits_Of(item->type);
    if (traits->kind == KIND_STOCK_PICKUP && Corrected(CORRECT_DROPS))
    {
        Values_Edit(item)->marks |= MARK_DROPPED;
    }
    if (amount <= 0 && traits->kind == KIND_AMMO
        && (traits->is_new || Corrected(CORRECT_DROPS)))
    {
        amount = traits->drop_amount
                     ? traits->drop_amount
                     : (int)Int_Clamp((int64_t)traits->initial.amount
                                          * traits->drop_factor / (2 * FIX_ONE),
                                      1, INT32_MAX);
    }
    if (amount > 0 && traits->kind >= KIND_TOKEN)
    {
        Values_Edit(item)->amount = amount;
    }
    return item;
}

void Spawn_Drops(mobj_t *mobj)
{
    const traits_t *traits = Traits_Of(mobj->type);
    if (!traits->drops.count
        || (Values_Of(mobj)->marks & MARK_DROPPED && !Corrected(CORRECT_DROPS)))
    {
        return;
    }
    Values_Edit(mobj)->marks |= MARK_DROPPED;
    for (int i = 0; i < traits->drops.count; i++)
    {
        const drop_t *drop = &traits->drops.items[i];
        if (Actor_Roll() <= drop->chance)
        {
            Spawn_Drop(mobj, drop->type, drop->amount);
        }
    }
}

static int WeightOf(const drop_t *drop)
{
    const bool barred =
        drop->type == NO_TYPE
        || (nomonsters && Flags_ClassHas(drop->type, FLAG_ISMONSTER));
    return barred ? 0 : drop->amount < 0 ? 1 : drop->amount;
}

static int Choose(const traits_t *traits)
{
    int64_t total = 0;
    for (int i = 0; i < traits->drops.count; i++)
    {
        total += WeightOf(&traits->drops.items[i]);
    }
    int64_t left = total ? Random_Next(Actor_Generator()) % total : -1;
    for (int i = 0; left >= 0; i++)
    {
        const drop_t *drop = &traits->drops.items[i];
        left -= WeightOf(drop);
        if (left < 0 && Actor_Roll() <= drop->chance)
        {
            return drop->type;
        }
    }
    return NO_TYPE;
}

// The cube's DropItem list, or else that of a boss eye.
int ES_CubeChoice(const mobj_t *cube, int type)
{
    if (!Definitions_Active() || !Corrected(CORRECT_SPAWNING))
    {
        return type;
    }
    const mobj_t *lister = cube;
    for (const mobj_t *mobj = Actor_Next(NULL);
         mobj && !Traits_Of(lister->type)->drops.count; mobj = Actor_Next(mobj))
    {
        lister = ES_IsKind(mobj->type, MT_BOSSSPIT) ? mobj : lister;
    }
    const int choice = Choose(Traits_Of(lister->type));
    return choice == NO_TYPE || choice == MT_PLAYER ? type : choice;
}

// A spawner has no Speed, so one that was fired has no climb to hand on.
static bam_t AimAnew(const mobj_t *spawner, mobj_t *missile)
{
    const mobj_t *shooter = spawner->target;
    mobj_t *target =
        shooter && Corrected(CORRECT_SPAWNING) ? shooter->target : NULL;
    if (!target)
    {
        return Offset_Climb(Body_Velocity(spawner));
    }
    if (!missile->tracer && Actor_HasFlag(missile, FLAG_SEEKERMISSILE))
    {
        P_SetTarget(&missile->tracer, target);
    }
    const bool thrown = Offset_Length(Body_Velocity(spawner)) > 0;
    return thrown ? Offset_Climb(Body_Velocity(spawner))
                  : Angle_Of(Body_Distance(shooter, target),
                             (int64_t)target->z - shooter->z);
}

static void HandOver(mobj_t *spawner, mobj_t *heir)
{
    const values_t *values = Values_Of(spawner);
    heir->angle = spawner->angle;
    heir->spawnpoint = spawner->spawnpoint;
    // What a dropped spawner makes is whole, and MF_DROPPED would halve it.
    const bool whole = !netgame && Corrected(CORRECT_DROPS);
    heir->flags |=
        spawner->flags & (whole ? MF_AMBUSH : MF_AMBUSH | MF_DROPPED);
    if (heir->extras && Corrected(CORRECT_SPAWNING))
    {
        memcpy(Values_Edit(heir)->args, values->args, sizeof(values->args));
    }
    heir->z =
        heir->flags & MF_SPAWNCEILING ? heir->ceilingz - heir->height : heir->z;
    Body_SetVelocity(heir, Body_Velocity(spawner));
    P_SetTarget(&heir->target, spawner->target);
    P_SetTarget(&heir->tracer, spawner->tracer);
    if (spawner->flags & MF_FRIEND)
    {
        Flags_Set(heir, FLAG_FRIENDLY, true);
    }
    if (values->tid || Extras_Of(spawner)->master || heir->extras)
    {
        P_SetTarget(&Extras_Of(heir)->master, Extras_Of(spawner)->master);
        Values_Edit(heir)->tid = values->tid;
    }
    if (Traits_Of(heir->type)->kind == KIND_RANDOM_SPAWNER)
    {
        Values_Edit(heir)->score = values->score + 1;
    }
    else if (heir->flags & MF_MISSILE)
    {
        const bam_t climb = AimAnew(spawner, heir);
        Body_SetVelocity(heir,
                         Offset_Toward(heir->angle, climb, Body_Speed(heir)));
        Missile_Launch(heir);
    }
    else if (Body_IsMonster(heir))
    {
        Senses_Placed(heir);
    }
}

static void SpawnChoice(mobj_t *spawner)
{
    mobj_t *heir = NULL;
    if (Values_Of(spawner)->score >= MOST_CHOICES)
    {
        States_Runaway(spawner->type, NO_STATE,
                       "was stopped: it only leads to more spawners");
    }
    else
    {
        const int type = Choose(Traits_Of(spawner->type));
        const bool itself =
            type != NO_TYPE && Class_Replacement(type) == (int)spawner->type;
        heir =
            (itself ? Spawn_Exactly : Spawn_Object)(type, Body_Place(spawner));
    }
    if (heir)
    {
        HandOver(spawner, heir);
    }
    const bool stands_for_boss =
        heir && Body_IsMonster(heir)
        && ES_BossType(spawner->type) != (int)spawner->type;
    P_SetTarget(&spawner->tracer, stands_for_boss ? heir : NULL);
}

// One that replaces a monster stays until its choice dies, as a map may be
// waiting for the last of that class.
void Spawn_Randomly(mobj_t *spawner, bool first)
{
    if (first)
    {
        SpawnChoice(spawner);
    }
    const mobj_t *heir = spawner->tracer;
    if (heir && heir->health > 0 && !Actor_IsGone(heir))
    {
        return;
    }
    if (heir)
    {
        spawner->health = 0;
        A_BossDeath(spawner);
    }
    P_RemoveMobj(spawner);
}
