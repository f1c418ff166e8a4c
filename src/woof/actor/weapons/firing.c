// A weapon's attacks: bullets, missiles, blows and rails, and Doom's own.

#include "doomstat.h"
#include "g_game.h"
#include "p_map.h"
#include "p_tick.h"
#include "r_main.h"
#include "sounds.h"

#include "decorate/expr/arithmetic.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/damage.h"
#include "woof/actor/items.h"
#include "woof/actor/missile.h"
#include "woof/actor/shot.h"
#include "woof/actor/weapons/layers.h"
#include "woof/actor/weapons/wielding.h"
#include "woof/object/flags.h"
#include "woof/object/hand.h"
#include "woof/stealth/senses.h"

#define AIM_RANGE FIX(1024)
#define BULLET_RANGE FIX(8192)
#define AIM_SWEEP ((bam_t)1 << 26) // to either side
#define MUZZLE_HEIGHT FIX(4)       // of a missile, above his middle
#define STEEPEST_LOOK FIX(60)      // degrees
#define HARDEST_JOLT 10            // degrees
#define SAW_TURN (BAM_90 / 20)

// Doom's spreads, as shifts of the difference of two rolls.
#define BULLET_SPREAD 18
#define PELLET_SPREAD 19
#define PELLET_RISE 330000 // of a turn's 2^32, for each step

// Aiming

static bool LooksFreely(void)
{
    return CRITICAL(mouselook || padlook);
}

fix_t Wielder_Pitch(const player_t *player)
{
    return LooksFreely() ? (fix_t)(-(int64_t)player->pitch * FIX_ONE / ANG1)
                         : 0;
}

void Wielder_SetPitch(player_t *player, fix_t degrees)
{
    const int64_t pitch =
        -Int_Clamp(degrees, -STEEPEST_LOOK, STEEPEST_LOOK) * ANG1 / FIX_ONE;
    if (LooksFreely())
    {
        player->pitch = (fixed_t)Int_Clamp(pitch, -(int64_t)MAX_PITCH_ANGLE,
                                           MAX_PITCH_ANGLE);
    }
    else
    {
        const int64_t most = (int64_t)HARDEST_JOLT * ANG1;
        player->recoilpitch =
            (fixed_t)(Int_Clamp(player->recoilpitch + pitch, -most, most) / ANG1
                      * ANG1);
    }
}

static bam_t LookClimb(const mobj_t *self)
{
    return self->player ? Angle_FromDegrees(-Wielder_Pitch(self->player)) : 0;
}

typedef struct
{
    bam_t angle, climb;
    mobj_t *target; // may be NULL
    bool locked;    // whether autoaim chose the angle and the climb
} autoaim_t;

// Doom's autoaim, which prefers enemies. With `sweep` it also tries to the
// sides.
static autoaim_t Aim(mobj_t *self, bam_t angle, fix_t range, bam_t sweep)
{
    const bam_t turns[] = {0, sweep, -sweep};
    const int masks[] = {MF_FRIEND, 0};
    for (int mask = 0; mask < COUNT_OF(masks); mask++)
    {
        for (int i = 0; i < (sweep ? COUNT_OF(turns) : 1); i++)
        {
            const fix_t slope =
                P_AimLineAttack(self, angle + turns[i], range, masks[mask]);
            if (linetarget)
            {
                return (autoaim_t){angle + turns[i], Angle_Of(FIX_ONE, slope),
                                   linetarget, true};
            }
        }
    }
    return (autoaim_t){.angle = angle, .climb = LookClimb(self)};
}

static autoaim_t AimFar(mobj_t *self, bam_t angle, bool unaided)
{
    const int weapon = self->player ? Hand_Weapon(self->player) : NO_TYPE;
    autoaim_t aim = Aim(self, angle, AIM_RANGE, AIM_SWEEP);
    if (self->player
        && (unaided || direct_vertical_aiming
            || (weapon != NO_TYPE && Flags_ClassHas(weapon, FLAG_NOAUTOAIM))))
    {
        aim.angle = angle;
        aim.climb = LookClimb(self);
        aim.locked = false;
    }
    return aim;
}

bool Wielder_Pays(const call_t *call)
{
    player_t *player = Wielder(call);
    return !player || Weapons_Spend(player, call->owner, Wielder_Mode(player));
}

void Wielder_Discharges(const call_t *call)
{
    if (Wielder(call))
    {
        Hand_Of(Wielder(call))->attacked = true;
        Senses_Discharge(call->self);
    }
}

static void AttackSound(const call_t *call)
{
    const int weapon = Hand_Weapon(call->self->player);
    Action_Sound(call->self,
                 weapon == NO_TYPE ? 0 : mobjinfo[weapon].attacksound);
}

static int Rolled(int damage, int sides)
{
    return (int)Int_Clamp(damage, 0, MOST_DAMAGE) * (1 + Actor_Roll() % sides);
}

static bam_t Scattered(const call_t *call, int index, bool exact)
{
    return exact ? Arg_Angle(call, index)
                 : Number_ToAngle(call->values[index] * Actor_Spread() / 255);
}

// Missiles

static vec3_t Muzzle(const mobj_t *self, fix_t right, fix_t up)
{
    const vec3_t middle = {self->x, self->y, Body_Middle(self)};
    const vec3_t offset = {0, right, Fix_Saturate((int64_t)up + MUZZLE_HEIGHT)};
    vec3_t place = Place_Moved(middle, Offset_Turned(offset, self->angle));
    place.z = (fix_t)Int_Max(place.z, self->floorz);
    return place;
}

// It has yet to be launched. May give NULL.
static mobj_t *Loose(mobj_t *self, int type, vec3_t start, autoaim_t aim)
{
    mobj_t *missile = Missile_Ahead(self, type, start);
    if (!missile)
    {
        return NULL;
    }
    missile->angle = aim.angle;
    missile->interp = -1; // or it would be drawn in his face
    Body_SetVelocity(missile,
                     Offset_Toward(aim.angle, aim.climb, Body_Speed(missile)));
    if (Actor_HasFlag(missile, FLAG_SEEKERMISSILE))
    {
        P_SetTarget(&missile->tracer, aim.target);
    }
    return missile;
}

// A_FireCustomMissile, the variant, takes its pitch upward.
static void FireProjectile(call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 5);
    if (!self->player || (Arg_Bool(call, 2) && !Wielder_Pays(call)))
    {
        return;
    }
    const bam_t turn = Arg_Angle(call, 1);
    const bool turns_first = options & ZD_FPF_AIMATANGLE;
    autoaim_t aim = AimFar(self, self->angle + (turns_first ? turn : 0),
                           options & ZD_FPF_NOAUTOAIM);
    if (!aim.locked)
    {
        aim.climb += call->variant ? Arg_Angle(call, 6) : -Arg_Angle(call, 6);
    }
    mobj_t *missile =
        Loose(self, Arg_Class(call, 0),
              Muzzle(self, Arg_Fixed(call, 3), Arg_Fixed(call, 4)), aim);

    // Spent cases and smoke are fired in this way too.
    if (Arg_Bool(call, 2) || (missile && Missile_IsHarmful(missile)))
    {
        Wielder_Discharges(call);
    }
    if (missile && Missile_Launch(missile) && !turns_first)
    {
        Missile_Steer(missile, missile->angle + turn);
    }
}

static void FireStock(const call_t *call, int type, bam_t turn, bam_t rise)
{
    mobj_t *self = call->self;
    autoaim_t aim = AimFar(self, self->angle + turn, turn != 0);
    aim.climb += aim.locked ? 0 : rise;
    mobj_t *missile = Loose(self, type, Muzzle(self, 0, 0), aim);
    Wielder_Discharges(call);
    if (missile)
    {
        Missile_Launch(missile);
    }
}

// The frame `offset` after Flash, if the weapon has such a frame.
static void Flash(const call_t *call, int offset)
{
    player_t *player = Wielder(call);
    const int flash = player ? Layers_State(player, "Flash") : NO_STATE;
    if (flash > 0)
    {
        const int later = Class_StateAfter(flash, offset);
        Layers_Set(player, ps_flash, later > 0 ? later : flash);
    }
}

static void FireMissile(call_t *call)
{
    if (call->self->player && Wielder_Pays(call))
    {
        if (call->variant == MT_PLASMA)
        {
            Flash(call, Actor_Roll() & 1);
        }
        FireStock(call, call->variant, 0, 0);
    }
}

static void FireGrenade(call_t *call)
{
    if (call->self->player && Wielder_Pays(call))
    {
        FireStock(call, Arg_Class(call, 0), 0, 9 * (BAM_45 / 64));
    }
}

static void FireOldBfg(call_t *call)
{
    if (!call->self->player || !Wielder_Pays(call))
    {
        return;
    }
    call->self->player->extralight = 2;
    for (int type = MT_PLASMA1; type <= MT_PLASMA2; type++)
    {
        const bam_t turn = (Actor_Roll() / 2 - 64) * (BAM_90 / 768);
        FireStock(call, type, turn | 1,
                  (Actor_Roll() / 2 - 64) * (BAM_90 / 640));
    }
}

// Bullets

static shot_t Bullet(mobj_t *self)
{
    return (shot_t){.shooter = self,
                    .angle = self->angle,
                    .climb = AimFar(self, self->angle, false).climb,
                    .range = BULLET_RANGE,
                    .type = "Hitscan",
                    .puff = NO_TYPE};
}

static void FireTracer(const call_t *call, const shot_result_t *result)
{
    static const int bits[] = {ZD_FBF_PUFFTARGET, ZD_FBF_PUFFMASTER,
                               ZD_FBF_PUFFTRACER};
    const vec3_t start =
        Muzzle(call->self, Arg_Fixed(call, 9), Arg_Fixed(call, 8));
    const vec3_t line =
        Place_Moved(result->end, (vec3_t){-start.x, -start.y, -start.z});
    mobj_t *missile = Loose(call->self, Arg_Class(call, 7), start,
                            (autoaim_t){.angle = Angle_Of(line.x, line.y),
                                        .climb = Offset_Climb(line)});
    if (missile)
    {
        Pointer_SetChosen(missile, result->puff ? Arg_Int(call, 5) : 0, bits,
                          result->puff);
    }
}

static void FireBullets(call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 5), count = Arg_Int(call, 2);
    if (!self->player || (options & ZD_FBF_USEAMMO && !Wielder_Pays(call)))
    {
        return;
    }
    if (!(options & ZD_FBF_NOFLASH))
    {
        Wielder_Pose(call);
    }
    AttackSound(call);
    Wielder_Discharges(call);

    shot_t aimed = Bullet(self);
    aimed.puff = Arg_Class(call, 4);
    aimed.range = Arg_Fixed(call, 6) > 0 ? Arg_Fixed(call, 6) : aimed.range;
    aimed.climb = options & ZD_FBF_NOPITCH ? 0 : aimed.climb;
    const bool accurate = !count || (count == 1 && !self->player->refire);
    for (int i = 0; i < Int_Clamp(count, 1, MOST_REPEATS); i++)
    {
        shot_t shot = aimed;
        if (!accurate)
        {
            shot.angle += Scattered(call, 0, options & ZD_FBF_EXPLICITANGLE);
            shot.climb -= Scattered(call, 1, options & ZD_FBF_EXPLICITANGLE);
        }
        shot.damage =
            Rolled(Arg_Int(call, 3), options & ZD_FBF_NORANDOM ? 1 : 3);
        const shot_result_t result = Shot_Fire(&shot);
        FireTracer(call, &result);
    }
}

// The variant is the engine's number for the weapon.
static void FireGun(call_t *call)
{
    static const struct
    {
        int sound, bullets, spread;
    } guns[] = {[wp_pistol] = {sfx_pistol, 1, BULLET_SPREAD},
                [wp_chaingun] = {sfx_pistol, 1, BULLET_SPREAD},
                [wp_shotgun] = {sfx_shotgn, 7, BULLET_SPREAD},
                [wp_supershotgun] = {sfx_dshtgn, 20, PELLET_SPREAD}};

    mobj_t *self = call->self;
    if (!self->player || !Wielder_Pays(call))
    {
        return;
    }
    Action_Sound(self, guns[call->variant].sound);
    Wielder_Pose(call);
    Wielder_Discharges(call);
    Flash(call, call->variant == wp_chaingun
                    && call->state != Class_State(call->owner, "Fire"));

    const shot_t aimed = Bullet(self);
    const int count = guns[call->variant].bullets;
    for (int i = 0; i < count; i++)
    {
        shot_t shot = aimed;
        shot.damage = Rolled(5, 3);
        if (count > 1 || self->player->refire)
        {
            shot.angle += (bam_t)Actor_Spread() << guns[call->variant].spread;
        }
        if (call->variant == wp_supershotgun)
        {
            shot.climb += (bam_t)(Actor_Spread() * PELLET_RISE);
        }
        Shot_Fire(&shot);
    }
}

static void RailAttack(call_t *call)
{
    mobj_t *self = call->self;
    if (!self->player || (Arg_Bool(call, 2) && !Wielder_Pays(call)))
    {
        return;
    }
    Wielder_Discharges(call);
    shot_t shot = Bullet(self);
    shot.damage = Rolled(Arg_Int(call, 0), 1);
    shot.type = "Railgun";
    if (!(Arg_Int(call, 5) & ZD_RGF_SILENT))
    {
        AttackSound(call);
    }
    Action_Rail(call, shot, Arg_Int(call, 5), Arg_Fixed(call, 1));
}

// Blows

typedef struct
{
    shot_t shot;
    mobj_t *target; // what it was aimed at; may be NULL
} swing_t;

static swing_t Swing(const call_t *call, bam_t turn, fix_t range, int damage)
{
    mobj_t *self = call->self;
    range = range > 0 ? (fix_t)Int_Min(range, BULLET_RANGE) : MELEERANGE;
    const autoaim_t aim = Aim(self, self->angle + turn, range, 0);
    if (Wielder(call))
    {
        Hand_Of(Wielder(call))->attacked = true;
    }
    return (swing_t){{.shooter = self,
                      .angle = aim.angle,
                      .climb = aim.climb,
                      .range = range,
                      .damage = damage,
                      .type = "Melee",
                      .puff = NO_TYPE},
                     aim.target};
}

// The arguments from `index` on are the share, its limit and the armour.
static void Steal(const call_t *call, int index, int damage, bool as_armor)
{
    const int amount = (int)Int_Clamp(
        (int64_t)Arg_Fixed(call, index) * damage / FIX_ONE, 0, MOST_HEALTH);
    const int most = Arg_Int(call, index + 1);
    const int bonus = Arg_Class(call, index + 2);
    const int room =
        most > 0 ? most - call->self->player->armorpoints : MOST_HEALTH;
    if (!as_armor)
    {
        Damage_Heal(call->self, amount, most);
    }
    else if (amount > 0 && room > 0)
    {
        Items_Give(call->self, bonus == NO_TYPE ? MT_MISC3 : bonus,
                   (int)Int_Min(amount, room));
    }
}

// Returns the victim, or NULL.
static mobj_t *Land(const call_t *call, const swing_t *swing, int steal_index,
                    bool as_armor)
{
    const int64_t health = swing->target ? swing->target->health : 0;
    mobj_t *victim = Shot_Fire(&swing->shot).victim;
    if (victim && !Actor_HasFlag(victim, FLAG_DONTDRAIN))
    {
        Steal(call, steal_index,
              victim == swing->target
                  ? (int)Int_Clamp(health - victim->health, 0, MOST_HEALTH)
                  : swing->shot.damage,
              as_armor);
    }
    return victim;
}

static void Punch(call_t *call)
{
    mobj_t *self = call->self;
    if (!Wielder_Pays(call))
    {
        return;
    }
    const bool berserk = self->player && self->player->powers[pw_strength];
    const int damage = Rolled(berserk ? 20 : 2, 10);
    const swing_t swing = Swing(call, (bam_t)Actor_Spread() << BULLET_SPREAD,
                                self->info->meleerange, damage);
    const mobj_t *victim = Shot_Fire(&swing.shot).victim;
    if (victim)
    {
        Action_Sound(self, sfx_punch);
        self->angle = Body_Bearing(self, victim);
    }
}

static void CustomPunch(call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 2);
    if (!self->player)
    {
        return;
    }
    const int damage = Rolled(Arg_Int(call, 0), Arg_Bool(call, 1) ? 1 : 8);
    swing_t swing = Swing(call, (bam_t)Actor_Spread() << BULLET_SPREAD,
                          Arg_Fixed(call, 4), damage);
    swing.shot.puff = Arg_Class(call, 3);
    if (options & ZD_CPF_USEAMMO && swing.target && !Wielder_Pays(call))
    {
        return;
    }
    const mobj_t *victim = Land(call, &swing, 5, options & ZD_CPF_STEALARMOR);
    if (!victim)
    {
        Action_Sound(self, Arg_Sound(call, 9));
        return;
    }
    if (Arg_Bool(call, 8))
    {
        Action_Sound(self, Arg_Sound(call, 8));
    }
    else
    {
        AttackSound(call);
    }
    self->angle =
        options & ZD_CPF_NOTURN ? self->angle : Body_Bearing(self, victim);
    self->flags |= options & ZD_CPF_PULLIN ? MF_JUSTATTACKED : 0;
}

// The saw shakes him about the line to his victim.
static bam_t SawnAngle(const mobj_t *self, const mobj_t *victim)
{
    const bam_t bearing = Body_Bearing(self, victim);
    const bam_t side = (int32_t)(bearing - self->angle) < 0 ? -1 : 1;
    return Angle_Between(bearing, self->angle) > SAW_TURN
               ? bearing - side * (BAM_90 / 21)
               : self->angle + side * SAW_TURN;
}

static void Saw(call_t *call)
{
    mobj_t *self = call->self;
    const int options = Arg_Int(call, 4);
    if (!self->player)
    {
        return;
    }
    const int damage = Rolled(Arg_Int(call, 2) ? Arg_Int(call, 2) : 2,
                              options & ZD_SF_NORANDOM ? 1 : 10);
    const fix_t range = Arg_Fixed(call, 5);
    swing_t swing = Swing(call, Scattered(call, 6, false),
                          range ? range : self->info->meleerange + 1, damage);
    swing.shot.climb -= Scattered(call, 7, false);
    swing.shot.puff = Arg_Class(call, 3);
    const bool is_free = options & ZD_SF_NOUSEAMMO
                         || (options & ZD_SF_NOUSEAMMOMISS && !swing.target);
    if (!is_free && !Wielder_Pays(call))
    {
        return;
    }
    Wielder_Discharges(call);

    const mobj_t *victim = Land(call, &swing, 8, options & ZD_SF_STEALARMOR);
    Action_Sound(self, Arg_Sound(call, victim != NULL));
    if (options & (victim ? ZD_SF_RANDOMLIGHTHIT : ZD_SF_RANDOMLIGHTMISS))
    {
        self->player->extralight = Actor_Roll() % (victim ? 3 : 2);
    }
    if (victim)
    {
        self->angle =
            options & ZD_SF_NOTURN ? self->angle : SawnAngle(self, victim);
        self->flags |= options & ZD_SF_NOPULLIN ? 0 : MF_JUSTATTACKED;
    }
}

const binding_t firing_bindings[] = {
    BIND(A_FireBullets, FireBullets),
    BIND(A_FireProjectile, FireProjectile),
    BIND_AS(A_FireCustomMissile, FireProjectile, true),
    BIND(A_RailAttack, RailAttack),
    BIND(A_CustomPunch, CustomPunch),
    BIND(A_Saw, Saw),
    BIND(A_Punch, Punch),
    BIND_AS(A_FirePistol, FireGun, wp_pistol),
    BIND_AS(A_FireShotgun, FireGun, wp_shotgun),
    BIND_AS(A_FireShotgun2, FireGun, wp_supershotgun),
    BIND_AS(A_FireCGun, FireGun, wp_chaingun),
    BIND_AS(A_FireMissile, FireMissile, MT_ROCKET),
    BIND_AS(A_FirePlasma, FireMissile, MT_PLASMA),
    BIND_AS(A_FireBFG, FireMissile, MT_BFG),
    BIND(A_FireOldBFG, FireOldBfg),
    BIND(A_FireSTGrenade, FireGrenade),
    BIND_END,
};
