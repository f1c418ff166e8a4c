#include "woof/stealth/attacks.h"

#include "d_items.h"
#include "d_player.h"
#include "doomstat.h"
#include "info.h"
#include "p_action.h"
#include "r_defs.h"
#include "r_main.h"

#include "mind/senses/aim.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/flags.h"
#include "woof/object/hand.h"
#include "woof/object/traits.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/light.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

// No melee weapon's trace is longer.
#define MELEE_TRACE FIX(128)

// A noise's place is at foot level, and shots fly this far above that.
#define SHOT_HEIGHT FIX(36)

_Static_assert((int)wp_supershotgun == (int)NOISE_SUPER_SHOTGUN
                   && (int)wp_chainsaw == (int)NOISE_CHAINSAW,
               "the noises follow the weapons");

static bool Discharges(const player_t *player, actionf_p2 action)
{
    static const actionf_p2 discharges[] = {
        A_FirePistol,       A_FireShotgun,       A_FireShotgun2, A_FireMissile,
        A_FirePlasma,       A_FireBFG,           A_FireOldBFG,   A_Saw,
        A_WeaponProjectile, A_WeaponBulletAttack};
    if (action == A_FireCGun)
    {
        const ammotype_t ammo = weaponinfo[player->readyweapon].ammo;
        return ammo == am_noammo || player->ammo[ammo] > 0;
    }
    if (action == A_Punch || action == A_WeaponMeleeAttack)
    {
        return player->readyweapon != wp_fist;
    }
    for (int i = 0; i < COUNT_OF(discharges); i++)
    {
        if (action == discharges[i])
        {
            return true;
        }
    }
    return false;
}

// The weapon of Doom's that a mod's is as loud and as bright as, by default.
static int ModelOf(int type)
{
    const int model = Traits_Of(type)->weapon.model;
    return model != UNSET                           ? model
           : Flags_ClassHas(type, FLAG_MELEEWEAPON) ? wp_fist
                                                    : wp_shotgun;
}

int Attacks_WeaponNoise(const player_t *player, int *loudness)
{
    const int type = Hand_Weapon(player);
    if (type == NO_TYPE)
    {
        const bool empty = player->readyweapon == WP_CLASS;
        const int kind = empty ? NOISE_FIST : (int)player->readyweapon;
        *loudness = Noises_Loudness(kind);
        return kind;
    }
    const weapon_traits_t *weapon = &Traits_Of(type)->weapon;
    const int model = ModelOf(type);
    *loudness = Flags_ClassHas(type, FLAG_NOALERT) ? 0
                : weapon->loudness == UNSET        ? Noises_Loudness(model)
                                                   : weapon->loudness;
    return weapon->model == UNSET && model != wp_fist ? NOISE_WEAPON : model;
}

static void WeaponNoise(player_t *player, bool asked_for)
{
    int loudness;
    const int kind = Attacks_WeaponNoise(player, &loudness);
    if (asked_for || !(weaponinfo[player->readyweapon].flags & WPF_SILENT))
    {
        Noises_ByEnemy(player->mo, kind, loudness);
    }
}

void Senses_Discharge(mobj_t *mobj)
{
    player_t *player = mobj->player;
    const int type = Hand_Weapon(player);
    if (Noises_On() && type != NO_TYPE)
    {
        const int tics = Traits_Of(type)->weapon.flash_tics;
        WeaponNoise(player, false);
        Light_Flash((int)(player - players),
                    tics == UNSET
                        ? Definitions_Acoustics()->flash[ModelOf(type)]
                        : tics);
    }
}

void Senses_Striking(mobj_t *player, bool melee)
{
    stealth.tracer = player;
    stealth.tracing_melee = melee;
}

void ES_WeaponActing(player_t *player, int state)
{
    if (!Noises_On())
    {
        return;
    }
    const actionf_p2 action = states[state].action.p2;
    if (action == A_WeaponAlert && mbf21)
    {
        WeaponNoise(player, true);
    }
    else if (Discharges(player, action))
    {
        WeaponNoise(player, false);
        Light_Flash((int)(player - players),
                    Definitions_Acoustics()->flash[player->readyweapon]);
    }
}

void ES_HitscanEnded(void)
{
    stealth.tracer = NULL;
}

static bool IsStriking(const mobj_t *source)
{
    return source == stealth.tracer && stealth.tracing_melee && source->player;
}

bool Attacks_IsMelee(const mobj_t *source)
{
    const int type = IsStriking(source) ? Hand_Weapon(source->player) : NO_TYPE;
    return type == NO_TYPE ? IsStriking(source)
                           : Flags_ClassHas(type, FLAG_TAKEDOWN);
}

void Attacks_PlayerHit(mobj_t *source)
{
    if (IsStriking(source))
    {
        WeaponNoise(source->player, false);
    }
}

// With a loudness of UNSET it is as loud as its kind.
static void Impact(vec3_t place, int kind, int loudness, const mobj_t *culprit)
{
    const fix_t floor =
        R_PointInSubsector(place.x, place.y)->sector->floorheight;
    place.z = (fix_t)Int_Max(floor, (int64_t)place.z - SHOT_HEIGHT);
    noise_t noise = Noises_Elsewhere(place, kind, culprit);
    noise.loudness = loudness == UNSET ? noise.loudness : loudness;
    Noises_Queue(&noise);
}

void Senses_Puffed(vec3_t place, int type)
{
    const int loudness = Noises_On() ? Traits_Of(type)->impact_loudness : UNSET;
    if (Noises_On() && (!stealth.tracing_melee || loudness != UNSET)
        && World_Slot(stealth.tracer) != NO_SLOT)
    {
        Impact(place, NOISE_BULLET_IMPACT, loudness, stealth.tracer);
    }
}

void ES_Puffed(int32_t x, int32_t y, int32_t z)
{
    Senses_Puffed((vec3_t){x, y, z}, MT_PUFF);
}

void ES_MissileHit(mobj_t *missile)
{
    if (Noises_On() && World_Slot(missile->target) != NO_SLOT)
    {
        Impact(Body_Place(missile), NOISE_MISSILE_IMPACT,
               Traits_Of(missile->type)->impact_loudness, missile->target);
    }
}

void Senses_Explosion(mobj_t *spot, mobj_t *source)
{
    if (!Noises_On())
    {
        return;
    }
    source = Senses_Real(source);
    if (source && World_Slot(source) == NO_SLOT
        && source->info->seestate != S_NULL)
    {
        Noises_Relay(source, NOISE_EXPLOSION, Noises_Loudness(NOISE_EXPLOSION));
    }
    else
    {
        Impact(Body_Place(spot), NOISE_EXPLOSION,
               Traits_Of(spot->type)->impact_loudness, source);
    }
}

void ES_Exploded(mobj_t *spot, mobj_t *source)
{
    Senses_Explosion(spot, source);
}

// A hitscan leaves from this far above the shooter's middle.
#define MUZZLE_LIFT FIX(8)

static bool AttacksEnemy(mobj_t *mobj)
{
    return Noises_On() && !mobj->player
           && !(mobj->flags & (MF_FRIEND | MF_MISSILE)) && mobj->health > 0
           && mobj->info->seestate != S_NULL
           && (Target_IsStandIn(mobj->target)
               || World_Slot(mobj->target) != NO_SLOT);
}

static void AttackNoise(mobj_t *mobj)
{
    Noises_Relay(mobj, NOISE_MONSTER_ATTACK,
                 Noises_Loudness(NOISE_MONSTER_ATTACK));
}

// A missile's hit is no new attack, and is told from a blow by the distance.
void Attacks_Struck(mobj_t *attacker)
{
    const mobj_t *victim = attacker->target;
    const int64_t reach = (int64_t)attacker->info->meleerange + victim->radius;
    if (AttacksEnemy(attacker)
        && Vec3_Distance(Body_Place(attacker), Body_Place(victim)) <= reach)
    {
        AttackNoise(attacker);
    }
}

// Infighting is aimed as in stock.
static monster_t *Aimer(mobj_t *shooter)
{
    monster_t *monster = shooter->monster ? Monster_Of(shooter) : NULL;
    return monster && Mind_Has(&monster->mind, SET_AIM) && AttacksEnemy(shooter)
               ? monster
               : NULL;
}

static fix_t AimTime(const mind_t *mind)
{
    return mind->watches[mind->belief.slot].aim_time;
}

bool Senses_HoldsFire(const mobj_t *mobj)
{
    const monster_t *monster = Monster_Of(mobj);
    return monster && Mind_Has(&monster->mind, SET_AIM)
           && !monster->mind.infighting
           && Aim_HoldsFire(monster->mind.senses, AimTime(&monster->mind));
}

bool ES_HoldsFire(mobj_t *mobj)
{
    return mobj->monster && Senses_HoldsFire(mobj);
}

vec3_t Senses_AimOffset(mobj_t *shooter, fix_t speed)
{
    if (AttacksEnemy(shooter))
    {
        AttackNoise(shooter);
    }
    monster_t *monster = Aimer(shooter);
    if (!monster)
    {
        return (vec3_t){0, 0, 0};
    }

    mind_t *mind = &monster->mind;
    const mobj_t *target = shooter->target;
    if (monster->aimed_at != leveltime)
    {
        const fix_t error =
            Aim_Error(mind->senses, AimTime(mind),
                      Vec3_Distance(Body_Place(shooter), Body_Place(target)));
        monster->aimed_at = leveltime;
        monster->aim_offset = Aim_Offset(&mind->dice, error);
        Events_Tell(&(sense_event_t){
            .kind = EVENT_SHOT, .who = shooter, .distance = error});
    }

    vec2_t offset = Vec3_Flat(monster->aim_offset);
    if (speed > 0 && Mind_Value(mind, AIM_LEADS))
    {
        offset = Vec2_Sum(
            offset, Aim_Lead(Mind_Place(mind), (vec2_t){target->x, target->y},
                             (vec2_t){target->momx, target->momy}, speed));
    }
    return (vec3_t){offset.x, offset.y, monster->aim_offset.z};
}

// How much the offset turns the line to the target, and how long it then is.
static bam_t Deflection(const mobj_t *shooter, vec3_t offset, fix_t *distance)
{
    const vec2_t from = {shooter->x, shooter->y};
    const vec2_t target = {shooter->target->x, shooter->target->y};
    const vec2_t aim = Vec2_Sum(target, Vec3_Flat(offset));
    *distance = (fix_t)Int_Max(Vec2_Distance(from, aim), FIX_ONE);
    return Vec2_Bearing(from, aim) - Vec2_Bearing(from, target);
}

void ES_HitscanStarting(mobj_t *shooter, int32_t range, uint32_t *angle,
                        int32_t *slope)
{
    stealth.tracer = shooter;
    stealth.tracing_melee = range <= MELEE_TRACE;
    if (range <= MELEE_TRACE || !AttacksEnemy(shooter))
    {
        return;
    }

    const mobj_t *target = shooter->target;
    const vec3_t offset = Senses_AimOffset(shooter, 0);
    fix_t distance;
    const bam_t deflection = Deflection(shooter, offset, &distance);
    int64_t rise = offset.z;

    // Stock finds its slope by hitting the target, which a stand-in prevents.
    if (Target_IsStandIn(target))
    {
        *slope = 0;
        rise += (int64_t)target->z + target->height / 2 - shooter->z
                - shooter->height / 2 - MUZZLE_LIFT;
    }
    *slope += (fix_t)Int_Clamp(rise * FIX_ONE / distance, -FIX(4), FIX(4));

    const monster_t *monster = Aimer(shooter);
    if (monster)
    {
        const int64_t scatter = (int32_t)(*angle - shooter->angle);
        *angle =
            shooter->angle + deflection
            + (bam_t)(scatter * Mind_Value(&monster->mind, AIM_SCATTER) / 100);
    }
}

mobj_t *ES_MissileAim(mobj_t *shooter, mobj_t *target, int type)
{
    if (target != shooter->target || !AttacksEnemy(shooter))
    {
        return target;
    }
    static mobj_t aim;
    const vec3_t offset =
        Senses_AimOffset(shooter, mobjinfo[Class_Replacement(type)].speed);
    aim = *target;
    aim.x = Fix_Saturate((int64_t)aim.x + offset.x);
    aim.y = Fix_Saturate((int64_t)aim.y + offset.y);
    aim.z = Fix_Saturate((int64_t)aim.z + offset.z);
    return Aimer(shooter) ? &aim : target;
}

void ES_Charging(mobj_t *mobj)
{
    if (!AttacksEnemy(mobj))
    {
        return;
    }
    const vec3_t offset = Senses_AimOffset(mobj, 0);
    if (!Aimer(mobj))
    {
        return;
    }
    const fix_t speed =
        Vec2_Distance((vec2_t){0, 0}, (vec2_t){mobj->momx, mobj->momy});
    fix_t distance;
    mobj->angle += Deflection(mobj, offset, &distance);

    const vec2_t velocity = Vec2_Moved((vec2_t){0, 0}, mobj->angle, speed);
    mobj->momx = velocity.x;
    mobj->momy = velocity.y;
    mobj->momz += Fix_Scale(offset.z, speed, (fix_t)Int_Max(distance, speed));
}
