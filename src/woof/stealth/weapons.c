#include "woof/stealth/weapons.h"

#include "d_items.h"
#include "d_player.h"
#include "doomstat.h"
#include "info.h"
#include "p_action.h"
#include "r_defs.h"
#include "r_main.h"

#include "woof/object/definitions.h"
#include "woof/stealth/hooks.h"
#include "woof/stealth/light.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/world.h"

// A noise's place is at foot level, and shots fly this far above that.
#define SHOT_HEIGHT FIX(36)

_Static_assert((int)wp_supershotgun == (int)NOISE_SUPER_SHOTGUN
                   && (int)wp_chainsaw == (int)NOISE_CHAINSAW,
               "the noises follow the weapons");

static mobj_t *tracer;
static bool tracing_melee;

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

static void WeaponNoise(player_t *player, bool asked_for)
{
    const weapontype_t weapon = player->readyweapon;
    if (asked_for || !(weaponinfo[weapon].flags & WPF_SILENT))
    {
        Noises_ByEnemy(player->mo, weapon, Noises_Loudness(weapon));
    }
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

void Weapons_StartTrace(mobj_t *shooter, fix_t range)
{
    tracer = shooter;
    tracing_melee = range <= MELEE_TRACE;
}

void ES_HitscanEnded(void)
{
    tracer = NULL;
}

bool Weapons_IsMelee(const mobj_t *source)
{
    return source == tracer && tracing_melee && source->player;
}

void Weapons_MeleeHit(mobj_t *source)
{
    WeaponNoise(source->player, false);
}

static void Impact(vec3_t place, int kind, const mobj_t *culprit)
{
    const fix_t floor =
        R_PointInSubsector(place.x, place.y)->sector->floorheight;
    place.z = (fix_t)Int_Max(floor, (int64_t)place.z - SHOT_HEIGHT);
    const noise_t noise = Noises_Elsewhere(place, kind, culprit);
    Noises_Queue(&noise);
}

void ES_Puffed(int32_t x, int32_t y, int32_t z)
{
    if (Noises_On() && !tracing_melee && World_Slot(tracer) != NO_SLOT)
    {
        Impact((vec3_t){x, y, z}, NOISE_BULLET_IMPACT, tracer);
    }
}

void ES_MissileHit(mobj_t *missile)
{
    if (Noises_On() && World_Slot(missile->target) != NO_SLOT)
    {
        Impact(Body_Place(missile), NOISE_MISSILE_IMPACT, missile->target);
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
        Impact(Body_Place(spot), NOISE_EXPLOSION, source);
    }
}

void ES_Exploded(mobj_t *spot, mobj_t *source)
{
    Senses_Explosion(spot, source);
}
