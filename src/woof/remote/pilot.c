#include "woof/remote/pilot.h"

#include "d_items.h"
#include "doomstat.h"
#include "info.h"
#include "p_action.h"
#include "p_mobj.h"

#include "base/memory.h"
#include "mind/posture.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/weapons/arsenal.h"
#include "woof/actor/weapons/layers.h"
#include "woof/core/buttons.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/hand.h"
#include "woof/remote/controls.h"
#include "woof/remote/inspect.h"

#define ARRIVAL_RADIUS FIX(8)
#define RESTING_SPEED (FIX_ONE / 4) // a tic
#define MOST_RESTARTS 3
#define TELEPORT_JUMP FIX(64)
#define PATIENCE TICRATE               // tics without progress
#define WEAPON_PATIENCE (20 * TICRATE) // DEHACKED weapons can be slow
#define TALLY_PATIENCE (120 * TICRATE)

#define DASH_PATIENCE 10
#define MOST_DODGES 12
#define CROWDED_RADIUS FIX(64) // as near as a monster on the spot may allow

// Momentum gained from one unit of thrust on an ordinary floor.
#define THRUST_UNIT (FIX_ONE / 32)

static const char player_dead[] = "the player is dead";
static const char no_progress[] = "the player made no progress for 35 tics";
static const char level_over[] = "the level has ended";

static player_t *Player(void)
{
    return &players[consoleplayer];
}

static vec2_t Position(void)
{
    return (vec2_t){Player()->mo->x, Player()->mo->y};
}

static const char *Hindrance(void)
{
    if (Inspect_LevelEnded())
    {
        return level_over;
    }
    return Player()->playerstate == PST_DEAD ? player_dead : NULL;
}

// For a command that has begun.
static const char *Interruption(void)
{
    return Inspect_LevelEnded() ? NULL : Hindrance();
}

static int16_t TurnTo(bam_t angle)
{
    return (int16_t)((angle - Player()->mo->angle + 0x8000) >> 16);
}

// The speed from which this much thrust can still stop within the distance.
static fix_t BrakingSpeed(fix_t distance, int thrust)
{
    const uint64_t squared = (uint64_t)distance * thrust * THRUST_UNIT * 3 / 2;
    return (fix_t)Int_Min(Int_Sqrt(squared), distance / 2);
}

static controls_t Steer(vec2_t goal, bool running)
{
    const mobj_t *body = Player()->mo;
    const int most = running ? CONTROLS_RUN : CONTROLS_WALK;
    const int most_sideways = running ? CONTROLS_SIDERUN : CONTROLS_SIDESTEP;
    const vec2_t origin = {0, 0};
    const fix_t distance = Vec2_Distance(Position(), goal);
    const bam_t bearing = Vec2_Bearing(Position(), goal);

    // Held to just above what the keys reach, so that drift is corrected.
    const fix_t speed =
        (fix_t)Int_Min(BrakingSpeed(distance, most), most * THRUST_UNIT * 11);
    const vec2_t wanted = Vec2_Moved(origin, bearing, speed);
    const vec2_t push = {wanted.x - body->momx, wanted.y - body->momy};
    const fix_t strength =
        (fix_t)Int_Min(Vec2_Distance(origin, push) * 32LL, FIX(most));

    controls_t controls = {0};
    if (distance > ARRIVAL_RADIUS)
    {
        controls.turn = TurnTo(bearing);
    }
    const bam_t facing = body->angle + ((bam_t)controls.turn << 16);
    const vec2_t thrust =
        Vec2_Moved(origin, Vec2_Bearing(origin, push) - facing, strength);
    controls.forward = Fix_Round(thrust.x);
    controls.right =
        (int)Int_Clamp(-Fix_Round(thrust.y), -most_sideways, most_sideways);
    return controls;
}

static bool IsResting(void)
{
    const vec2_t momentum = {Player()->mo->momx, Player()->mo->momy};
    return Vec2_Distance((vec2_t){0, 0}, momentum) < RESTING_SPEED;
}

static const char *Go(vec2_t goal, bool running, int patience)
{
    if (Hindrance())
    {
        return Hindrance();
    }
    fix_t nearest = FIX_MAX;
    int idle_tics = 0, restarts = 0;
    bool fell = false;
    while (!Hindrance())
    {
        const vec2_t from = Position();
        const fix_t distance = Vec2_Distance(from, goal);
        fell |= Player()->mo->z > Player()->mo->floorz;
        // He cannot brake in the air, so stairs may carry him past the goal.
        if (idle_tics >= patience && distance > ARRIVAL_RADIUS && fell
            && nearest <= ARRIVAL_RADIUS && restarts++ < MOST_RESTARTS)
        {
            nearest = FIX_MAX;
            idle_tics = 0;
        }
        const bool stuck = idle_tics >= patience;
        if (distance <= ARRIVAL_RADIUS && (stuck || IsResting()))
        {
            return NULL;
        }
        if (stuck)
        {
            return no_progress;
        }
        Controls_Step(Steer(goal, running));
        if (Vec2_Distance(from, Position()) > TELEPORT_JUMP)
        {
            break;
        }
        const fix_t left = Vec2_Distance(Position(), goal);
        const bool nearer = left <= nearest - FIX_ONE;
        nearest = nearer ? left : nearest;
        idle_tics = nearer ? 0 : idle_tics + 1;
    }
    return Interruption();
}

const char *Pilot_Go(vec2_t goal, bool running)
{
    return Go(goal, running, PATIENCE);
}

// To each side in turn, and farther each time. Now and then it tries the use
// key, since a door may have shut meanwhile.
static void Dodge(int attempt)
{
    const int side = attempt % 2 ? -CONTROLS_SIDERUN : CONTROLS_SIDERUN;
    for (int tic = 0; tic < 8 + attempt && !Hindrance(); tic++)
    {
        Controls_Step((controls_t){.forward = tic < 3 ? -CONTROLS_WALK : 0,
                                   .right = side,
                                   .use = tic == 0 && attempt % 4 == 2});
    }
}

const char *Pilot_Dash(vec2_t goal)
{
    for (int attempt = 0; attempt < MOST_DODGES; attempt++)
    {
        const char *fault = Go(goal, true, DASH_PATIENCE);
        if (fault != no_progress)
        {
            return attempt && fault ? Interruption() : fault;
        }
        if (attempt > 1 && Vec2_Distance(Position(), goal) <= CROWDED_RADIUS)
        {
            return NULL;
        }
        Dodge(attempt);
    }
    return Hindrance() ? Interruption() : "the player found no way round";
}

const char *Pilot_Turn(bam_t angle)
{
    if (Hindrance())
    {
        return Hindrance();
    }
    // The controls are dead for a moment after a teleport.
    while (Player()->mo->reactiontime > 0 && !Hindrance())
    {
        Controls_Step((controls_t){0});
    }
    Controls_Step((controls_t){.turn = TurnTo(angle)});
    return NULL;
}

const char *Pilot_Face(vec2_t place)
{
    return Pilot_Turn(Vec2_Bearing(Position(), place));
}

const char *Pilot_Use(void)
{
    if (Hindrance())
    {
        return Hindrance();
    }
    if (Player()->usedown)
    {
        Controls_Step((controls_t){0});
    }
    Controls_Step((controls_t){.use = true});
    return NULL;
}

const char *Pilot_Crouch(bool down)
{
    if (Hindrance())
    {
        return Hindrance();
    }
    if (!Definitions_HaveButtons())
    {
        return "crouching needs a mod's definitions, and edition 2";
    }
    if (Crouching_IsWanted(Player()) == down)
    {
        return NULL;
    }
    if (Player()->cmd.extra & BUTTON_CROUCH)
    {
        Controls_Step((controls_t){0});
    }
    for (int tic = 0; tic < CROUCH_TIME && !Hindrance(); tic++)
    {
        Controls_Step((controls_t){.extra = tic ? 0 : BUTTON_CROUCH});
    }
    return Interruption();
}

static bool WeaponDoes(actionf_p2 action)
{
    const state_t *state = Player()->psprites[ps_weapon].state;
    return state && state->action.p2 == action;
}

static bool HoldsModWeapon(void)
{
    return Player()->readyweapon == WP_CLASS;
}

static bool WeaponIsReady(void)
{
    if (HoldsModWeapon())
    {
        return Player()->pendingweapon == wp_nochange
               && Hand_Of(Player())->leaves & ~MAY_BOB;
    }
    return WeaponDoes(A_WeaponReady) && Player()->pendingweapon == wp_nochange;
}

static bool WeaponDischarges(void)
{
    static const actionf_p2 attacks[] = {A_Punch,
                                         A_Saw,
                                         A_FirePistol,
                                         A_FireShotgun,
                                         A_FireShotgun2,
                                         A_FireCGun,
                                         A_FireMissile,
                                         A_FirePlasma,
                                         A_FireBFG,
                                         A_FireOldBFG,
                                         A_WeaponBulletAttack,
                                         A_WeaponMeleeAttack,
                                         A_WeaponProjectile};
    for (int i = 0; i < COUNT_OF(attacks); i++)
    {
        if (WeaponDoes(attacks[i]))
        {
            return true;
        }
    }
    return false;
}

static int Ammunition(void)
{
    const ammotype_t kind = weaponinfo[Player()->readyweapon].ammo;
    return kind == am_noammo ? INT32_MAX : Player()->ammo[kind];
}

const char *Pilot_AwaitWeapon(void)
{
    for (int tics = 0; !Hindrance() && !WeaponIsReady(); tics++)
    {
        if (tics == WEAPON_PATIENCE)
        {
            return "the weapon never became ready";
        }
        Controls_Step((controls_t){0});
    }
    return Interruption();
}

// One that never attacks has fired once it is ready again.
static const char *FireModWeapon(fire_mode_t mode)
{
    const int type = Hand_Weapon(Player());
    if (Class_State(type, mode == FIRE_ALTERNATE ? "AltFire" : "Fire") <= 0)
    {
        return "the weapon has no such attack";
    }
    for (int tics = 0; !Weapons_IsReady(Player(), mode) || Player()->attackdown;
         tics++)
    {
        if (Hindrance() || tics == WEAPON_PATIENCE)
        {
            return Hindrance() ? Interruption()
                               : "the weapon never became ready";
        }
        Controls_Step((controls_t){0});
    }
    if (!Weapons_CanFire(Player(), type, mode))
    {
        return "the weapon has no ammunition";
    }
    const controls_t pull = {.fire = mode == FIRE_PRIMARY,
                             .extra =
                                 mode == FIRE_PRIMARY ? 0 : BUTTON_ALTFIRE};
    for (int tics = 0; !Hindrance(); tics++)
    {
        if (tics == WEAPON_PATIENCE)
        {
            return "the weapon did not fire";
        }
        const bool pulled = Player()->attackdown && tics > 0;
        Controls_Step(pulled ? (controls_t){0} : pull);
        if (Hand_Of(Player())->attacked || Hand_Weapon(Player()) != type
            || (pulled && WeaponIsReady()))
        {
            return NULL;
        }
    }
    return Interruption();
}

const char *Pilot_Fire(bool alternate)
{
    const char *fault = Hindrance() ? Hindrance() : Pilot_AwaitWeapon();
    if (fault)
    {
        return fault;
    }
    if (HoldsModWeapon() || alternate)
    {
        return FireModWeapon(alternate ? FIRE_ALTERNATE : FIRE_PRIMARY);
    }
    const int ammunition = Ammunition();
    if (ammunition < weaponinfo[Player()->readyweapon].ammopershot)
    {
        return "the weapon has no ammunition";
    }
    bool pulled = false;
    for (int tics = 0; !Hindrance(); tics++)
    {
        if (tics == WEAPON_PATIENCE)
        {
            return "the weapon did not fire";
        }
        Controls_Step((controls_t){.fire = !pulled});
        // An attack in a state of no length shows only in what it leaves.
        if (WeaponDischarges() || Ammunition() < ammunition
            || (pulled && WeaponIsReady()))
        {
            return NULL;
        }
        pulled = !WeaponDoes(A_WeaponReady);
    }
    return Interruption();
}

// Vanilla has one key for both shotguns, and one for the fist and the saw.
static int WeaponKey(int weapon)
{
    return demo_compatibility && weapon == wp_supershotgun ? wp_shotgun
                                                           : weapon;
}

const char *Pilot_Select(int weapon)
{
    if (Hindrance())
    {
        return Hindrance();
    }
    if (!Player()->weaponowned[weapon])
    {
        return "the player does not have that weapon";
    }
    const char *fault = Pilot_AwaitWeapon();
    for (int press = 0; !fault && (int)Player()->readyweapon != weapon; press++)
    {
        if (Hindrance() || press == 2)
        {
            return Hindrance() ? Interruption()
                               : "the game refuses that weapon";
        }
        Controls_Step(
            (controls_t){.change_weapon = true, .weapon = WeaponKey(weapon)});
        fault = Pilot_AwaitWeapon();
    }
    return fault;
}

const char *Pilot_SelectModWeapon(int type)
{
    if (Hindrance() || !Weapons_Owns(Player(), type))
    {
        return Hindrance() ? Hindrance()
                           : "the player does not have that weapon";
    }
    const int slot = Arsenal_SlotOf(type);
    const char *fault = Pilot_AwaitWeapon();
    for (int press = 0; !fault && Weapons_Coming(Player()) != type; press++)
    {
        if (slot == NO_SLOT_NUMBER || press > arsenal.slotted.count)
        {
            return slot == NO_SLOT_NUMBER ? "that weapon is in no slot"
                                          : "the game refuses that weapon";
        }
        Controls_Step((controls_t){
            .extra = (uint8_t)((CHOICE_SLOT + slot) << CHOICE_SHIFT)});
    }
    return fault ? fault : Pilot_AwaitWeapon();
}

const char *Pilot_Restart(void)
{
    if (Inspect_LevelEnded())
    {
        return level_over;
    }
    Controls_Step((controls_t){.restart = true});
    Controls_Step((controls_t){0});
    return NULL;
}

const char *Pilot_NextLevel(void)
{
    if (!Inspect_LevelEnded())
    {
        return "the level has not ended";
    }
    for (int tics = 0; Inspect_LevelEnded(); tics++)
    {
        if (tics == TALLY_PATIENCE)
        {
            return "no level follows this one";
        }
        Controls_Step((controls_t){.use = tics % 2 != 0});
    }
    return NULL;
}
