// Firing and steering missiles, and striking at close range.

#include "d_player.h"
#include "decorate/expr/arithmetic.h"
#include "p_enemy.h"
#include "p_maputl.h"
#include "p_tick.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/damage.h"
#include "woof/actor/missile.h"
#include "woof/actor/motion.h"
#include "woof/actor/states.h"
#include "woof/object/flags.h"
#include "woof/stealth/senses.h"

#define MUZZLE FIX(32) // the height that a missile is aimed from
#define TRACER_TURN 0x0e000000u

typedef enum
{
    STRIKES = 1,
    FIRES = 2,
} attack_t;

typedef struct
{
    int damage, hit_sound, miss_sound, type;
    int missile;
    fix_t height;
} combo_t;

// The two low bits are one number, and 3 means the same as 0.
static int FiringOptions(const call_t *call)
{
    const int both = ZD_CMF_AIMOFFSET | ZD_CMF_AIMDIRECTION;
    const int options = Arg_Int(call, 4);
    return (options & both) == both && Corrected(CORRECT_FIRING)
               ? options & ~both
               : options;
}

// Whom a missile's missile belongs to. One that has exploded is an owner
// itself, but for CMF_TRACKOWNER.
static mobj_t *OwnerOf(mobj_t *missile, int options)
{
    if (options & ZD_CMF_TRACKOWNER || !Corrected(CORRECT_FIRING))
    {
        return Action_Originator(missile);
    }
    mobj_t *owner = missile;
    for (int i = 0; i < LONGEST_RELAY && owner && owner->flags & MF_MISSILE;
         i++)
    {
        owner = Pointer_Real(owner, ZD_AAPTR_TARGET);
    }
    return owner;
}

static mobj_t *Aimed(const call_t *call, mobj_t *target)
{
    mobj_t *self = call->self;
    const int options = FiringOptions(call);
    const vec3_t offset = {0, Arg_Fixed(call, 2), Arg_Fixed(call, 1)};
    const vec3_t start =
        Place_Moved(Body_Place(self), Offset_Turned(offset, self->angle));
    if (!(options & ZD_CMF_AIMDIRECTION))
    {
        const vec3_t eye = options & ZD_CMF_AIMOFFSET
                               ? Body_Place(self)
                               : Place_Moved(start, (vec3_t){0, 0, -MUZZLE});
        return Missile_Aim(self, Arg_Class(call, 0), start, eye, target);
    }
    mobj_t *missile = Missile_Ahead(self, Arg_Class(call, 0), start);
    if (missile && self->target)
    {
        // It goes where the shooter faces, so the error turns that line.
        const vec3_t error = Senses_AimOffset(self, Body_Speed(missile));
        const vec3_t mark = Place_Moved(Body_Place(self->target), error);
        missile->angle +=
            Vec2_Bearing(Vec3_Flat(Body_Place(self)), Vec3_Flat(mark))
            - Body_Bearing(self, self->target);
    }
    return missile;
}

// The variant is the sign of a pitch that points up.
static void SpawnProjectile(call_t *call)
{
    mobj_t *self = call->self;
    const int options = FiringOptions(call);
    mobj_t *target = Pointer_Believed(self, Arg_Int(call, 6));
    if (!target && !(options & ZD_CMF_AIMDIRECTION))
    {
        if (options & ZD_CMF_CHECKTARGETDEAD
            && (self->health > 0
                || (!Body_IsMonster(self) && Corrected(CORRECT_FIRING))))
        {
            States_Enter(self, self->info->seestate);
        }
        return;
    }
    mobj_t *missile = Aimed(call, target);
    if (!missile)
    {
        return;
    }

    const bool up = call->variant > 0 || options & ZD_CMF_BADPITCH;
    const bam_t given = up ? Arg_Angle(call, 5) : -Arg_Angle(call, 5);
    const bam_t aimed = Offset_Climb(Body_Velocity(missile));
    const bam_t climb = options & ZD_CMF_OFFSETPITCH ? aimed + given
                        : options & (ZD_CMF_ABSOLUTEPITCH | ZD_CMF_AIMDIRECTION)
                            ? given
                            : aimed;
    const bool overturned = Angle_Between(climb, 0) > BAM_90;
    missile->angle = Arg_Angle(call, 3)
                     + (options & ZD_CMF_ABSOLUTEANGLE ? 0 : missile->angle);
    Body_SetVelocity(missile,
                     Offset_Toward(missile->angle,
                                   overturned ? BAM_180 - climb : climb,
                                   Body_Speed(missile)));
    if (options & ZD_CMF_SAVEPITCH)
    {
        const bam_t saved =
            options & ZD_CMF_OFFSETPITCH || !Corrected(CORRECT_FIRING) ? climb
                                                                       : given;
        Values_Edit(missile)->pitch = Number_FromTurn(up ? saved : -saved);
    }

    const bool relayed =
        self->flags & MF_MISSILE
        || (options & ZD_CMF_TRACKOWNER && self->info->flags & MF_MISSILE);
    mobj_t *owner = relayed ? OwnerOf(self, options) : NULL;
    if (owner)
    {
        P_SetTarget(&missile->target, owner);
    }
    if (Actor_HasFlag(missile, FLAG_SEEKERMISSILE)
        && (!relayed || Actor_HasFlag(self, FLAG_SEEKERMISSILE)
            || !Corrected(CORRECT_FIRING)))
    {
        P_SetTarget(&missile->tracer, relayed ? self->tracer : self->target);
    }
    Missile_Launch(missile);
}

static void Attack(mobj_t *self, int kinds, const combo_t *combo)
{
    if (!self->target)
    {
        return;
    }
    Action_Face(self, self->target);
    if (kinds & STRIKES && enemy_moves.can_strike(self))
    {
        Action_Sound(self, combo->hit_sound);
        Damage_Deal(
            self->target, self, self, combo->damage,
            (blow_t){.type = combo->type ? combo->type : Symbol_Find("Melee"),
                     .melee = true});
    }
    else if (kinds & FIRES)
    {
        Missile_Fire(self, combo->missile, combo->height, self->target);
    }
    else
    {
        Action_Sound(self, combo->miss_sound);
    }
}

static void CustomMeleeAttack(call_t *call)
{
    Attack(call->self, STRIKES,
           &(combo_t){.damage = Arg_Int(call, 0),
                      .hit_sound = Arg_Sound(call, 1),
                      .miss_sound = Arg_Sound(call, 2),
                      .type = Arg_Int(call, 3)});
}

static void CustomComboAttack(call_t *call)
{
    Attack(call->self, STRIKES | FIRES,
           &(combo_t){.missile = Arg_Class(call, 0),
                      .height = Arg_Fixed(call, 1),
                      .damage = Arg_Int(call, 2),
                      .hit_sound = Arg_Sound(call, 3),
                      .type = Arg_Int(call, 4)});
}

static int Rolled(int damage)
{
    return Int_Clamp(damage, 0, MOST_DAMAGE) * (1 + Actor_Roll() % 8);
}

static void BasicAttack(call_t *call)
{
    Attack(call->self, FIRES | (Arg_Int(call, 0) > 0 ? STRIKES : 0),
           &(combo_t){.damage = Rolled(Arg_Int(call, 0)),
                      .hit_sound = Arg_Sound(call, 1),
                      .missile = Arg_Class(call, 2),
                      .height = Arg_Fixed(call, 3)});
}

static void PropertyAttack(call_t *call)
{
    const traits_t *traits = Traits_Of(call->self->type);
    Attack(call->self,
           call->variant & (traits->melee_damage > 0 ? ~0 : ~STRIKES),
           &(combo_t){.damage = Rolled(traits->melee_damage),
                      .hit_sound = traits->melee_sound,
                      .missile = traits->missile_type,
                      .height = traits->missile_height});
}

static void ThrowGrenade(call_t *call)
{
    mobj_t *self = call->self;
    const vec3_t hand = {0, 0,
                         Fix_Saturate((int64_t)Arg_Fixed(call, 1) + FIX(35))};
    mobj_t *grenade = Missile_Ahead(self, Arg_Class(call, 0),
                                    Place_Moved(Body_Place(self), hand));
    Call_Return(call, grenade != NULL);
    if (!grenade)
    {
        return;
    }
    const bam_t climb = -Number_ToAngle(Values_Of(self)->pitch);
    const fix_t speed =
        Arg_Bool(call, 2) ? Arg_Fixed(call, 2) : Body_Speed(grenade);
    if (grenade->extras && Corrected(CORRECT_FIRING))
    {
        Values_Edit(grenade)->speed = speed;
    }
    grenade->angle += (bam_t)(Actor_Roll() % 8 - 4) << 24;
    Body_SetVelocity(grenade, Offset_Toward(grenade->angle, climb, speed));
    Body_Push(grenade, Offset_Toward(grenade->angle, climb + BAM_90,
                                     Arg_Fixed(call, 3)));
    Body_Push(grenade, (vec3_t){self->momx / 2, self->momy / 2, 0});
    Missile_Launch(grenade);
}

static bool CanSeek(const mobj_t *seeker, const mobj_t *prey)
{
    return prey && prey->flags & MF_SHOOTABLE && Missile_CanSeek(seeker, prey);
}

static bool IsFairGame(const mobj_t *shooter, const mobj_t *prey)
{
    if (!Corrected(CORRECT_SEEKING))
    {
        return !shooter || Body_AreHostile(shooter, prey);
    }
    return shooter && !Body_AreFriends(shooter, prey)
           && !Actor_HasFlag(prey, FLAG_NEVERTARGET)
           && !Actor_HasFlag(prey, FLAG_DORMANT);
}

static mobj_t *FindPrey(mobj_t *seeker, int blocks)
{
    mobj_t *best = NULL;
    mobjs_t near = Body_Around(Body_Place(seeker),
                               Int_Clamp(blocks, 0, 128) * MAPBLOCKSIZE);
    for (int i = 0; i < near.count; i++)
    {
        mobj_t *prey = near.items[i];
        mobj_t *shooter = seeker->target;
        if (CanSeek(seeker, prey) && (prey->player || Body_IsMonster(prey))
            && prey != shooter && IsFairGame(shooter, prey)
            && (!best
                || Body_Distance(seeker, prey) < Body_Distance(seeker, best))
            && Senses_Sees(seeker, prey))
        {
            best = prey;
        }
    }
    LIST_FREE(&near);
    return best;
}

// The climb that would reach `height` at the prey, as an upward speed.
static fix_t RiseTo(const mobj_t *seeker, const mobj_t *prey, int64_t height,
                    fix_t speed)
{
    const int64_t tics =
        Int_Max(Body_Distance(seeker, prey) / Int_Max(speed, 1), 1);
    return Actor_LimitSpeed((height - Body_Middle(seeker)) / tics);
}

static void Home(mobj_t *seeker, const mobj_t *prey, int options)
{
    const fix_t speed = options & ZD_SMF_CURSPEED
                            ? Offset_Length(Body_Velocity(seeker))
                            : Body_Speed(seeker);
    const bool level = Motion_Hugs(seeker);
    vec3_t velocity =
        Offset_Turned((vec3_t){speed, 0, seeker->momz}, seeker->angle);
    if (options & ZD_SMF_PRECISE)
    {
        const int64_t mark = prey->player && Corrected(CORRECT_SEEKING)
                                 ? (int64_t)prey->z + prey->player->viewheight
                                 : Body_Middle(prey);
        const bam_t climb =
            Angle_Of(Body_Distance(seeker, prey), mark - Body_Middle(seeker));
        velocity = Offset_Toward(seeker->angle, level ? 0 : climb, speed);
    }
    else if (!level && Body_HeightGap(seeker, prey) > 0)
    {
        velocity.z = RiseTo(seeker, prey, Body_Middle(prey), speed);
    }
    Body_SetVelocity(seeker, velocity);
}

static void TurnToward(mobj_t *seeker, const mobj_t *prey, bam_t turn)
{
    seeker->angle +=
        Body_Bearing(seeker, prey) - seeker->angle < BAM_180 ? turn : -turn;
}

static void SeekerMissile(call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 2);
    if (options & ZD_SMF_LOOK && !self->tracer
        && Actor_Roll() < Arg_Int(call, 3))
    {
        P_SetTarget(&self->tracer, FindPrey(self, Arg_Int(call, 4)));
    }
    const mobj_t *prey = Pointer_Believed(self, ZD_AAPTR_TRACER);
    if (!CanSeek(self, prey))
    {
        const bool dead =
            prey && Missile_CanSeek(self, prey) && Corrected(CORRECT_SEEKING);
        P_SetTarget(&self->tracer,
                    options & ZD_SMF_LOOK || dead ? NULL : self->tracer);
        return;
    }
    if (!Body_Speed(self) && !(options & ZD_SMF_CURSPEED)
        && Corrected(CORRECT_SEEKING))
    {
        return;
    }
    const bam_t threshold =
        Angle_FromDegrees(Int_Clamp(Arg_Fixed(call, 0), 0, FIX(90)));
    const bam_t most =
        Angle_FromDegrees(Int_Clamp(Arg_Fixed(call, 1), 0, FIX(90)));
    const bam_t off = Angle_Between(Body_Bearing(self, prey), self->angle);
    TurnToward(self, prey, off > threshold ? Int_Min(off / 2, most) : off);
    Home(self, prey, options);
}

void Action_Trace(mobj_t *seeker, bam_t most)
{
    const mobj_t *prey = Pointer_Believed(seeker, ZD_AAPTR_TRACER);
    const fix_t speed = Body_Speed(seeker);
    const bool mended = Corrected(CORRECT_SEEKING);
    if (!CanSeek(seeker, prey) || (mended && !speed))
    {
        return;
    }
    // It brings its base to 40 above the prey's feet, or lower for a short
    // prey.
    const int64_t above =
        !mended ? FIX(40)
                : seeker->height / 2
                      + (prey->height >= FIX(56) ? FIX(40)
                                                 : seeker->height / 3 * 2);
    const fix_t rise = RiseTo(seeker, prey, prey->z + above, speed);
    const fix_t lift = mended && Motion_Hugs(seeker) ? 0
                       : rise < seeker->momz         ? -FIX_ONE / 8
                                                     : FIX_ONE / 8;
    TurnToward(seeker, prey,
               Int_Min(Angle_Between(Body_Bearing(seeker, prey), seeker->angle),
                       most));
    Body_SetVelocity(
        seeker,
        Offset_Turned((vec3_t){speed, 0, seeker->momz + lift}, seeker->angle));
}

static void Tracer2(call_t *call)
{
    Action_Trace(call->self, call->count ? Arg_Angle(call, 0) : TRACER_TURN);
}

const binding_t missile_bindings[] = {
    BIND_AS(A_SpawnProjectile, SpawnProjectile, -1),
    BIND_AS(A_CustomMissile, SpawnProjectile, 1),
    BIND(A_CustomMeleeAttack, CustomMeleeAttack),
    BIND(A_CustomComboAttack, CustomComboAttack),
    BIND_AS(A_MeleeAttack, PropertyAttack, STRIKES),
    BIND_AS(A_MissileAttack, PropertyAttack, FIRES),
    BIND_AS(A_ComboAttack, PropertyAttack, STRIKES | FIRES),
    BIND(A_BasicAttack, BasicAttack),
    BIND(A_ThrowGrenade, ThrowGrenade),
    BIND(A_SeekerMissile, SeekerMissile),
    BIND(A_Tracer2, Tracer2),
    BIND_END,
};
