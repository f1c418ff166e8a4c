// Hitscan attacks.

#include "decorate/expr/arithmetic.h"
#include "p_enemy.h"
#include "p_map.h"
#include "p_tick.h"
#include "sounds.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/damage.h"
#include "woof/actor/missile.h"
#include "woof/actor/shot.h"
#include "woof/actor/spawn.h"
#include "woof/object/flags.h"
#include "woof/object/hooks.h"
#include "woof/stealth/senses.h"

#define RAIL_RANGE FIX(8192)

void Action_Bullets(mobj_t *self, int count, int spread)
{
    shot_t shot = Shot_Bullet(self, 0);
    for (int i = 0; i < Int_Min(count, MOST_REPEATS); i++)
    {
        shot.angle = self->angle + ((bam_t)Actor_Spread() << spread);
        shot.damage = 3 * (1 + Actor_Roll() % 5);
        Shot_Fire(&shot);
    }
}

static void BulletAttack(call_t *call)
{
    mobj_t *self = call->self;
    if (self->target)
    {
        Action_Face(self, self->target);
        Action_Sound(self, self->info->attacksound);
        const bool mended = Corrected(CORRECT_HITSCANS);
        Action_Bullets(self,
                       mended ? Missile_Damage(self, 0, 1) : self->info->damage,
                       mended ? ZOMBIE_SPREAD - 2 : ZOMBIE_SPREAD);
    }
}

static void ShootGun(call_t *call)
{
    mobj_t *self = call->self;
    if (self->target)
    {
        Action_Face(self, self->target);
        Action_Sound(self, sfx_pistol);
        shot_t shot = Shot_Bullet(self, 3 * (1 + Actor_Roll() % 5));
        shot.angle += (bam_t)Actor_Spread() << 19;
        Shot_Fire(&shot);
    }
}

static bam_t Scatter(const call_t *call, int index, bool exact)
{
    return exact ? Arg_Angle(call, index)
                 : Number_ToAngle(call->values[index] * Actor_Spread() / 255);
}

// A missile that flies to where the bullet went.
static void FireTracer(const call_t *call, const shot_result_t *result)
{
    static const int bits[] = {ZD_CBAF_PUFFTARGET, ZD_CBAF_PUFFMASTER,
                               ZD_CBAF_PUFFTRACER};
    mobj_t *self = call->self;
    const vec3_t offset = {0, Arg_Fixed(call, 10), Arg_Fixed(call, 9)};
    const vec3_t start =
        Place_Moved(Body_Place(self), Offset_Turned(offset, self->angle));
    mobj_t *missile = Missile_Ahead(self, Arg_Class(call, 8), start);
    if (missile)
    {
        const vec3_t line =
            Place_Moved(result->end, (vec3_t){-start.x, -start.y, -start.z});
        missile->angle = Angle_Of(line.x, line.y);
        Body_SetVelocity(missile,
                         Offset_Toward(missile->angle, Offset_Climb(line),
                                       Body_Speed(missile)));
        Pointer_SetChosen(missile, result->puff ? Arg_Int(call, 6) : 0, bits,
                          result->puff);
    }
}

static void CustomBulletAttack(call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 6);
    mobj_t *target = Pointer_Believed(self, Arg_Int(call, 7));
    if (!(options & ZD_CBAF_AIMFACING))
    {
        if (!target)
        {
            return;
        }
        Action_Face(self, target);
    }
    Action_Sound(self, self->info->attacksound);
    shot_t aimed =
        Shot_Bullet(self, Int_Clamp(Arg_Int(call, 3), 0, MOST_DAMAGE));
    aimed.puff = Arg_Class(call, 4);
    aimed.range = Arg_Fixed(call, 5) > 0 ? Arg_Fixed(call, 5) : MISSILERANGE;
    aimed.climb = options & ZD_CBAF_NOPITCH ? 0 : aimed.climb;
    for (int i = 0; i < Int_Min(Arg_Int(call, 2), MOST_REPEATS); i++)
    {
        shot_t shot = aimed;
        shot.angle += Scatter(call, 0, options & ZD_CBAF_EXPLICITANGLE);
        shot.climb -= Scatter(call, 1, options & ZD_CBAF_EXPLICITANGLE);
        shot.damage *= options & ZD_CBAF_NORANDOM ? 1 : 1 + Actor_Roll() % 3;
        const shot_result_t result = Shot_Fire(&shot);
        FireTracer(call, &result);
    }
}

// Aims at where the target was that many tics ago, so that it can dodge.
static void AimBehind(mobj_t *self, fix_t tics)
{
    const mobj_t *target = self->target;
    const vec3_t lag = {-Fix_Mul(target->momx, tics),
                        -Fix_Mul(target->momy, tics), 0};
    self->angle = Vec2_Bearing(Vec3_Flat(Body_Place(self)),
                               Vec3_Flat(Place_Moved(Body_Place(target), lag)));
}

static shot_t Rail(mobj_t *self, int damage, bool aims, fix_t lag)
{
    if (aims)
    {
        Action_Face(self, self->target);
    }
    shot_t shot = Shot_Bullet(self, damage);
    if (aims && !linetarget && Corrected(CORRECT_HITSCANS))
    {
        shot.climb =
            Angle_Of(Body_Distance(self, self->target),
                     (int64_t)Body_Middle(self->target) - Body_Middle(self));
    }
    if (aims)
    {
        AimBehind(self, lag);
    }
    if (aims && self->target->flags & MF_SHADOW && !ES_SeesInvisible(self)
        && Corrected(CORRECT_HITSCANS))
    {
        self->angle += (bam_t)Actor_Spread() << (ZOMBIE_SPREAD + 1);
    }
    // A rail starts a little below the middle, and a bullet above it.
    shot.offset.z =
        Corrected(CORRECT_HITSCANS)
            ? -FIX(8) - Actor_LimitSpeed(Values_Of(self)->float_speed)
            : 0;
    shot.angle = self->angle;
    shot.range = RAIL_RANGE;
    shot.type = "Railgun";
    shot.pierces = true;
    return shot;
}

// One of the class for each `sparsity` units of the beam.
static void SpawnAlongBeam(const call_t *call, vec3_t start, vec3_t end)
{
    const int type = Arg_Class(call, 14);
    const vec3_t line =
        Place_Moved(end, (vec3_t){-start.x, -start.y, -start.z});
    const int count =
        type == NO_TYPE
            ? 0
            : (int)Int_Min(Offset_Length(line)
                               / Int_Max(Arg_Fixed(call, 12), FIX_ONE),
                           MOST_REPEATS);
    for (int i = 0; i < count; i++)
    {
        const vec3_t along = {Fix_Scale(line.x, i, count),
                              Fix_Scale(line.y, i, count),
                              Fix_Scale(line.z, i, count)};
        mobj_t *piece = Spawn_Object(type, Place_Moved(start, along));
        if (piece)
        {
            piece->angle = Angle_Of(line.x, line.y);
            P_SetTarget(&piece->target, call->self);
        }
    }
}

void Action_Rail(const call_t *call, shot_t shot, int options, fix_t right)
{
    const mobj_t *self = call->self;
    shot.puff = Arg_Class(call, 7);
    shot.pierces = !(options & ZD_RGF_NOPIERCING);
    shot.range = Arg_Fixed(call, 10) > 0 ? Arg_Fixed(call, 10) : RAIL_RANGE;
    shot.angle += Scatter(call, 8, options & ZD_RGF_EXPLICITANGLE);
    shot.climb -= Scatter(call, 9, options & ZD_RGF_EXPLICITANGLE);

    const int64_t height =
        (int64_t)shot.offset.z + Arg_Fixed(call, 15)
        + (options & ZD_RGF_CENTERZ && Corrected(CORRECT_HITSCANS) ? FIX(8)
                                                                   : 0);
    shot.offset =
        Offset_Turned((vec3_t){0, right, Fix_Saturate(height)}, self->angle);
    const vec3_t muzzle = {self->x, self->y, Body_Middle(self)};
    SpawnAlongBeam(call, Place_Moved(muzzle, shot.offset),
                   Shot_Fire(&shot).end);
}

static void CustomRailgun(call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 4);
    const int aim = Arg_Int(call, 5);
    if (aim && !self->target)
    {
        return;
    }
    const shot_t shot = Rail(self, Arg_Int(call, 0), aim, Arg_Fixed(call, 18));
    Action_Sound(self, options & ZD_RGF_SILENT ? 0 : self->info->attacksound);

    // An aim of 2 converges on the target, as a shot from the centre does.
    Action_Rail(call, shot, options, aim == 2 ? 0 : Arg_Fixed(call, 1));
}

static void MonsterRail(call_t *call)
{
    mobj_t *self = call->self;
    if (self->target)
    {
        const shot_t shot =
            Rail(self, Missile_Damage(self, 0, 1), true, FIX(3));
        Shot_Fire(&shot);
    }
}

static void Saw(call_t *call)
{
    mobj_t *self = call->self;
    bool hits = false;
    if (self->target
        && (Action_Face(self, self->target), enemy_moves.can_strike(self)))
    {
        const int damage =
            Arg_Bool(call, 2) || !Corrected(CORRECT_ODD_ARGUMENTS)
                ? Int_Clamp(Arg_Int(call, 2), 0, MOST_DAMAGE)
                : 2;
        shot_t shot = Shot_Bullet(self, damage * (1 + Actor_Roll() % 10));
        shot.range = MELEERANGE + 1;
        shot.type = "Melee";
        shot.puff = Arg_Class(call, 3);
        hits = Shot_Fire(&shot).victim != NULL;
    }
    Action_Sound(self, Arg_Sound(call, hits));
}

// In 256: worse at a distance, and against one who runs or watches.
static int WolfChance(const call_t *call, const mobj_t *target, int blocks)
{
    const fix_t speed = Body_GroundSpeed(target);
    const bool runs = (int64_t)Fix_Mul(speed, speed) >= Arg_Fixed(call, 7);
    const bool watches =
        Angle_Between(Body_Bearing(target, call->self), target->angle)
        < BAM_45 / 2;
    const int chance = (runs ? 160 : 256) - blocks * (watches ? 16 : 8);
    const bool hidden = target->flags & MF_SHADOW;
    return !hidden                        ? chance
           : !Corrected(CORRECT_HITSCANS) ? chance / 2
           : ES_SeesInvisible(call->self) ? chance
                                          : chance / 4;
}

// It does not push, and has a puff and a type only with WAF_USEPUFF.
static void WolfHit(const call_t *call, mobj_t *target, int damage)
{
    const bool puffs =
        Arg_Int(call, 0) & ZD_WAF_USEPUFF && Arg_Class(call, 8) != NO_TYPE;
    const int puff = puffs ? Class_Replacement(Arg_Class(call, 8)) : NO_TYPE;
    const vec3_t place = {target->x, target->y, Body_Middle(target)};
    if (Actor_HasFlag(target, FLAG_GHOST))
    {
        damage = !puffs                                 ? damage / 4
                 : Flags_ClassHas(puff, FLAG_THRUGHOST) ? 0
                                                        : damage;
    }
    if (target->flags & MF_NOBLOOD)
    {
        Spawn_Exactly(puff, place);
    }
    else if (damage)
    {
        Spawn_Blood(target, place, damage);
    }
    Damage_Deal(
        target, call->self, call->self, damage,
        (blow_t){.type = puffs ? Traits_Of(puff)->initial.damage_type : 0,
                 .no_thrust = true});
}

static void WolfAttack(call_t *call)
{
    mobj_t *self = call->self;
    mobj_t *target = self->target;
    if (!target || !Senses_Sees(self, target))
    {
        return;
    }
    Action_Face(self, target);
    Action_Sound(self, Arg_Sound(call, 1));
    const fix_t distance =
        Corrected(CORRECT_HITSCANS)
            ? Fix_Saturate(Int_Max(Int_Abs((int64_t)target->x - self->x),
                                   Int_Abs((int64_t)target->y - self->y)))
            : Body_Distance(self, target);
    const int units = Fix_Round(Fix_Mul(distance, Arg_Fixed(call, 2)));
    const int blocks = units / Int_Max(Arg_Int(call, 4), 1);
    const vec3_t error = Senses_AimOffset(self, 0);
    if (Actor_Roll() >= WolfChance(call, target, blocks)
        || Offset_Length(error) > target->radius)
    {
        return;
    }
    const int most = Int_Max(Arg_Int(call, 3), 1);
    shot_t shot = Shot_Bullet(self, Arg_Int(call, 0) & ZD_WAF_NORANDOM
                                        ? most
                                        : 1 + Actor_Roll() % most);
    if (Corrected(CORRECT_HITSCANS))
    {
        // ZDoom compares these two ranges with units, not with blocks.
        WolfHit(call, target,
                shot.damage >> ((units >= Arg_Int(call, 5))
                                + (units >= Arg_Int(call, 6))));
        return;
    }
    shot.damage >>= (blocks >= Arg_Int(call, 5)) + (blocks >= Arg_Int(call, 6));
    shot.puff = Arg_Class(call, 8);
    Shot_Strike(&shot, target,
                (vec3_t){target->x, target->y, Body_Middle(target)});
}

bool Action_KeepsFiring(mobj_t *self, int chance)
{
    mobj_t *target = self->target;
    if (target)
    {
        Action_Face(self, target);
    }
    if (self->flags & MF_FRIEND && enemy_moves.would_hit_friend(self))
    {
        return false;
    }
    return Actor_Roll() < chance
           || (target && target->health > 0 && Senses_Sees(self, target));
}

static void MonsterRefire(call_t *call)
{
    // Unlike Doom's refires, it rolls before it minds its friends.
    const bool early =
        Corrected(CORRECT_FRIENDS) && call->self->flags & MF_FRIEND;
    const bool lucky = early && Actor_Roll() < Arg_Int(call, 0);
    const bool fires =
        Action_KeepsFiring(call->self, early ? 0 : Arg_Int(call, 0));
    Call_JumpIf(call, !fires && !lucky, 1);
}

const binding_t bullet_bindings[] = {
    BIND(A_CustomBulletAttack, CustomBulletAttack),
    BIND(A_CustomRailgun, CustomRailgun),
    BIND(A_MonsterRail, MonsterRail),
    BIND(A_BulletAttack, BulletAttack),
    BIND(A_ShootGun, ShootGun),
    BIND(A_M_Saw, Saw),
    BIND(A_WolfAttack, WolfAttack),
    BIND(A_MonsterRefire, MonsterRefire),
    BIND_END,
};
