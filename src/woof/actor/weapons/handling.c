// The actions that raise, ready, lower and reload a weapon, and its flash.

#include "sounds.h"

#include "woof/actor/actions/bindings.h"
#include "woof/actor/actions/pointers.h"
#include "woof/actor/weapons/arsenal.h"
#include "woof/actor/weapons/layers.h"
#include "woof/actor/weapons/wielding.h"
#include "woof/object/flags.h"
#include "woof/object/hand.h"

#define RELOAD_COUNTER 1 // an index of the weapon's place among his items
#define BRIGHTEST 20     // steps of extra light

player_t *Wielder(const call_t *call)
{
    player_t *player = call->self->player;
    return player && player->mo == call->self
                   && Hand_Weapon(player) == call->owner
               ? player
               : NULL;
}

fire_mode_t Wielder_Mode(const player_t *player)
{
    return Hand_Of(player)->alternate ? FIRE_ALTERNATE : FIRE_PRIMARY;
}

int *Wielder_Tics(const call_t *call)
{
    player_t *player = Wielder(call);
    if (!player)
    {
        return &call->self->tics;
    }
    const bool flash = player->psprites[ps_flash].state == &states[call->state];
    return &player->psprites[flash ? ps_flash : ps_weapon].tics;
}

static void ReadyToFire(player_t *player, int options)
{
    const int type = Hand_Weapon(player);
    mobj_t *self = player->mo;
    if (self->state == &states[S_PLAY_ATK1]
        || self->state == &states[S_PLAY_ATK2])
    {
        P_SetMobjState(self, S_PLAY);
    }
    const int sound = Arsenal_Weapon(type)->ready_sound;
    const state_t *state = player->psprites[ps_weapon].state;
    if (sound && state && state - states == Layers_State(player, "Ready")
        && (!Flags_ClassHas(type, FLAG_READYSNDHALF) || Actor_Roll() < 128))
    {
        Action_Sound(self, sound);
    }
    Hand_Of(player)->leaves |=
        (options & ZD_WRF_NOPRIMARY ? 0 : MAY_FIRE)
        | (options & ZD_WRF_NOSECONDARY ? 0 : MAY_ALTFIRE);
}

static void WeaponReady(call_t *call)
{
    player_t *player = Wielder(call);
    if (!player)
    {
        return;
    }
    hand_t *hand = Hand_Of(player);
    const int options = Arg_Int(call, 0);
    hand->refuses_switch = options & ZD_WRF_DISABLESWITCH;
    hand->refire_yields = !(options & ZD_WRF_NOSWITCH) && !hand->refuses_switch;
    hand->leaves |= (options & ZD_WRF_NOSWITCH ? 0 : MAY_SWITCH)
                    | (options & ZD_WRF_ALLOWRELOAD ? MAY_RELOAD : 0);
    if ((options & ZD_WRF_NOFIRE) != ZD_WRF_NOFIRE)
    {
        ReadyToFire(player, options);
    }
    if (!(options & ZD_WRF_NOBOB))
    {
        hand->leaves |= MAY_BOB;
        player->psprites[ps_weapon].sx = 0;
        player->psprites[ps_weapon].sy = WEAPON_TOP;
    }
}

static fix_t Slide(player_t *player, int64_t pixels)
{
    pspdef_t *layer = &player->psprites[ps_weapon];
    return layer->sy = Fix_Saturate(layer->sy + pixels * FIX_ONE);
}

static void RaiseWeapon(call_t *call)
{
    player_t *player = Wielder(call);
    if (player && player->pendingweapon != wp_nochange)
    {
        Layers_Deselect(player);
    }
    else if (player && Slide(player, -(int64_t)Arg_Int(call, 0)) <= WEAPON_TOP)
    {
        player->psprites[ps_weapon].sy = WEAPON_TOP;
        Layers_Set(player, ps_weapon, Layers_State(player, "Ready"));
    }
}

static void LowerWeapon(call_t *call)
{
    player_t *player = Wielder(call);
    if (!player || Slide(player, Arg_Int(call, 0)) < WEAPON_BOTTOM)
    {
        return;
    }
    Layers_Set(player, ps_flash, S_NULL);
    if (player->health <= 0)
    {
        player->extralight = 0;
        Layers_Set(player, ps_weapon, Layers_State(player, "DeadLowered"));
    }
    else if (player->pendingweapon == wp_nochange)
    {
        player->psprites[ps_weapon].sy = WEAPON_TOP;
        Layers_Set(player, ps_weapon, Layers_State(player, "Ready"));
    }
    else
    {
        Layers_BringUp(player);
    }
}

static void Refire(player_t *player, int state, bool may_switch)
{
    const fire_mode_t mode = Wielder_Mode(player);
    const bool yields =
        player->pendingweapon != wp_nochange && Hand_Of(player)->refire_yields;
    if (Layers_Buttons(player)
            & (mode == FIRE_ALTERNATE ? ZD_BT_ALTATTACK : ZD_BT_ATTACK)
        && !yields && player->health > 0)
    {
        player->refire += player->refire < INT32_MAX;
        Layers_Fire(player, mode, state);
        return;
    }
    player->refire = 0;
    if (may_switch)
    {
        Layers_CheckAmmo(player, mode);
    }
}

static void ReFire(call_t *call)
{
    if (Wielder(call))
    {
        Refire(Wielder(call), Arg_State(call, 0), Arg_Bool(call, 1));
    }
}

static void ClearReFire(call_t *call)
{
    if (call->self->player)
    {
        call->self->player->refire = 0;
    }
}

static void CheckReload(call_t *call)
{
    player_t *player = Wielder(call);
    if (player)
    {
        Layers_CheckAmmo(player, Wielder_Mode(player));
    }
}

static void JumpIfNoAmmo(call_t *call)
{
    const player_t *player = Wielder(call);
    Call_JumpIf(
        call,
        player && !Weapons_HasAmmo(player, call->owner, Wielder_Mode(player)),
        0);
}

static void CheckForReload(call_t *call)
{
    if (!Wielder(call))
    {
        return;
    }
    slots_t *items = Extras_Items(call->self);
    const int64_t shots =
        Number_ToInt(Slots_Get(items, call->owner, RELOAD_COUNTER));
    const bool counts = !Arg_Bool(call, 2);
    const int64_t next =
        counts || shots ? (shots + 1) % Int_Max(Arg_Int(call, 0), 1) : 1;
    if (counts)
    {
        Slots_Set(items, call->owner, RELOAD_COUNTER, NUMBER(next));
    }
    Call_JumpIf(call, next != 0, 1);
}

static void ResetReloadCounter(call_t *call)
{
    if (Wielder(call))
    {
        Slots_Set(Extras_Items(call->self), call->owner, RELOAD_COUNTER, 0);
    }
}

void Wielder_Pose(const call_t *call)
{
    if (call->self->player && call->self->health > 0)
    {
        P_SetMobjState(call->self, S_PLAY_ATK2);
    }
}

static void GunFlash(call_t *call)
{
    player_t *player = Wielder(call);
    if (!player)
    {
        return;
    }
    if (!(Arg_Int(call, 1) & ZD_GFF_NOEXTCHANGE))
    {
        Wielder_Pose(call);
    }
    const int alternate = Hand_Of(player)->alternate
                              ? Layers_State(player, "AltFlash")
                              : NO_STATE;
    Layers_Set(player, ps_flash,
               Arg_Bool(call, 0) ? Arg_State(call, 0)
               : alternate > 0   ? alternate
                                 : Layers_State(player, "Flash"));
    Hand_Of(player)->flash_begun = true;
}

static void Light(call_t *call)
{
    if (call->self->player)
    {
        call->self->player->extralight =
            (int)Int_Clamp(call->count ? Arg_Int(call, 0) : call->variant,
                           -BRIGHTEST, BRIGHTEST);
    }
}

static void WeaponOffset(call_t *call)
{
    player_t *player = Wielder(call);
    if (!player)
    {
        return;
    }
    pspdef_t *layer = &player->psprites[ps_weapon];
    const int options = Arg_Int(call, 2);
    const int64_t adds = (options & ZD_WOF_ADD) != 0;
    if (!(options & ZD_WOF_KEEPX))
    {
        layer->sx = Fix_Saturate(adds * layer->sx + Arg_Fixed(call, 0));
    }
    if (!(options & ZD_WOF_KEEPY))
    {
        layer->sy =
            Fix_Saturate(adds * layer->sy + Arg_Fixed(call, 1)
                         + (!adds && options & ZD_WOF_ZEROY ? WEAPON_TOP : 0));
    }
}

static void SelectWeapon(call_t *call)
{
    player_t *player = call->self->player;
    if (!player)
    {
        return;
    }
    const int named = Arg_Class(call, 0);
    const int type = Weapons_Owns(player, named) ? named
                     : Arg_Int(call, 1) & ZD_SWF_SELECTPRIORITY
                         ? Weapons_Best(player, NO_TYPE)
                         : NO_TYPE;
    if (type != NO_TYPE && type != Weapons_Held(player))
    {
        Weapons_Select(player, type);
    }
    Call_Return(call, type != NO_TYPE);
}

static void Sound(call_t *call)
{
    Action_Sound(call->self, call->variant);
    if (call->variant == sfx_dbcls && Wielder(call))
    {
        Refire(Wielder(call), NO_STATE, true);
    }
}

// The MODINPUT_ constants follow the INPUT_ ones, and mean the same here.
static void GetPlayerInput(call_t *call)
{
    const mobj_t *mobj = Pointer_Real(call->self, Arg_Int(call, 1));
    const player_t *player = mobj ? mobj->player : NULL;
    const int input = Arg_Int(call, 0) % ZD_MODINPUT_OLDBUTTONS;
    Call_Return(call,
                !player                         ? 0
                : input == ZD_INPUT_OLDBUTTONS  ? Hand_Of(player)->old_buttons
                : input == ZD_INPUT_BUTTONS     ? Layers_Buttons(player)
                : input == ZD_INPUT_YAW         ? player->cmd.angleturn
                : input == ZD_INPUT_FORWARDMOVE ? player->cmd.forwardmove * 256
                : input == ZD_INPUT_SIDEMOVE    ? player->cmd.sidemove * 256
                                                : 0);
}

const binding_t handling_bindings[] = {
    BIND(A_WeaponReady, WeaponReady),
    BIND(A_Raise, RaiseWeapon),
    BIND(A_Lower, LowerWeapon),
    BIND(A_ReFire, ReFire),
    BIND(A_ClearReFire, ClearReFire),
    BIND(A_CheckReload, CheckReload),
    BIND(A_JumpIfNoAmmo, JumpIfNoAmmo),
    BIND(A_CheckForReload, CheckForReload),
    BIND(A_ResetReloadCounter, ResetReloadCounter),
    BIND(A_GunFlash, GunFlash),
    BIND(A_Light, Light),
    BIND_AS(A_Light0, Light, 0),
    BIND_AS(A_Light1, Light, 1),
    BIND_AS(A_Light2, Light, 2),
    BIND(A_WeaponOffset, WeaponOffset),
    BIND(A_SelectWeapon, SelectWeapon),
    BIND_AS(A_OpenShotgun2, Sound, sfx_dbopn),
    BIND_AS(A_LoadShotgun2, Sound, sfx_dbload),
    BIND_AS(A_CloseShotgun2, Sound, sfx_dbcls),
    BIND_AS(A_BFGsound, Sound, sfx_bfg),
    BIND(GetPlayerInput, GetPlayerInput),
    BIND_END,
};
