#include "woof/actor/weapons/layers.h"

#include "d_event.h"
#include "doomstat.h"
#include "p_action.h"
#include "p_enemy.h"

#include "decorate/expr/run.h"
#include "decorate/zdoom/arms.h"
#include "vocab/weapons.h"
#include "woof/actor/actions/actions.h"
#include "woof/actor/actions/bindings.h"
#include "woof/actor/items.h"
#include "woof/actor/states.h"
#include "woof/actor/weapons/arsenal.h"
#include "woof/actor/weapons/hooks.h"
#include "woof/actor/weapons/looks.h"
#include "woof/core/buttons.h"
#include "woof/core/lifecycle.h"
#include "woof/object/definitions.h"
#include "woof/object/flags.h"
#include "woof/object/glossary.h"
#include "woof/object/hand.h"
#include "woof/stealth/senses.h"

// For one change of state, and all the changes that its actions cause.
#define MOST_WEAPON_STEPS 5000
#define MOST_WEAPON_NESTING 50

// For a weapon that never allows a change, as when its ZScript is not run.
#define LONGEST_WAIT (10 * TICRATE)

int Layers_State(const player_t *player, const char *label)
{
    return Class_State(Hand_Weapon(player), label);
}

int Layers_Buttons(const player_t *player)
{
    const ticcmd_t *cmd = &player->cmd;
    const int buttons = cmd->buttons & BT_SPECIAL ? 0 : cmd->buttons;
    return (buttons & BT_ATTACK ? ZD_BT_ATTACK : 0)
           | (buttons & BT_USE ? ZD_BT_USE : 0)
           | (cmd->extra & BUTTON_ALTFIRE ? ZD_BT_ALTATTACK : 0)
           | (cmd->extra & BUTTON_RELOAD ? ZD_BT_RELOAD : 0)
           | (cmd->extra & BUTTON_CROUCH ? ZD_BT_CROUCH : 0)
           | (cmd->forwardmove > 0 ? ZD_BT_FORWARD : 0)
           | (cmd->forwardmove < 0 ? ZD_BT_BACK : 0)
           | (cmd->sidemove > 0 ? ZD_BT_MOVERIGHT : 0)
           | (cmd->sidemove < 0 ? ZD_BT_MOVELEFT : 0);
}

// The frames that an heir of Doom's weapons inherits are the engine's, with
// codepointers. Each runs as the action of the same name.

#define CODEPOINTER(name) {name, #name},

static const struct
{
    actionf_p2 codepointer;
    const char *name;
} doom_codepointers[] = {DOOM_WEAPON_ACTIONS(CODEPOINTER)};

// MBF21's, which need nothing of the weapon.
static const actionf_p2 mbf21_attacks[] = {
    A_WeaponProjectile, A_WeaponBulletAttack, A_WeaponMeleeAttack};

bool Layers_OwnsCodepointer(void (*codepointer)(void))
{
    const actionf_p2 action = (actionf_p2)codepointer;
    bool owns = action == A_WeaponSound || action == A_WeaponAlert
                || action == A_WeaponJump || action == A_ConsumeAmmo
                || action == A_CheckAmmo || action == A_RefireTo
                || action == A_GunFlashTo;
    for (int i = 0; i < COUNT_OF(mbf21_attacks); i++)
    {
        owns |= action == mbf21_attacks[i];
    }
    for (int i = 0; i < COUNT_OF(doom_codepointers); i++)
    {
        owns |= action == doom_codepointers[i].codepointer;
    }
    return owns;
}

static int CodeOfState(int state)
{
    for (int i = 0; !Library_Frame(loaded.library, state)
                    && i < COUNT_OF(doom_codepointers);
         i++)
    {
        if (states[state].action.p2 == doom_codepointers[i].codepointer)
        {
            state = Class_State(Class_Find(CODEPOINTER_CLASS),
                                doom_codepointers[i].name);
        }
    }
    const frame_t *frame = Library_Frame(loaded.library, state);
    return frame ? frame->code : 0;
}

static void RunMbf21Attack(player_t *player, pspdef_t *layer)
{
    Senses_Discharge(player->mo);
    Hand_Of(player)->attacked = true;
    player->readyweapon = wp_pistol; // the engine looks up its recoil
    layer->state->action.p2(player, layer);
    player->readyweapon = WP_CLASS;
}

// Returns the state that it jumps to, or NO_STATE.
static int RunMbf21(player_t *player, pspdef_t *layer)
{
    const int type = Hand_Weapon(player);
    const weapon_traits_t *weapon = Arsenal_Weapon(type);
    const actionf_p2 action = layer->state->action.p2;
    const int first = (int)layer->state->args[0];
    const int second = (int)layer->state->args[1];
    const int ammo = Weapons_Ammo(player, type, FIRE_PRIMARY);

    for (int i = 0; i < COUNT_OF(mbf21_attacks); i++)
    {
        if (action == mbf21_attacks[i])
        {
            RunMbf21Attack(player, layer);
        }
    }
    if (action == A_WeaponSound || action == A_WeaponAlert)
    {
        action(player, layer);
    }
    else if (action == A_ConsumeAmmo && weapon->ammo[0] != NO_TYPE)
    {
        Items_Take(player->mo, weapon->ammo[0], first ? first : weapon->use[0]);
    }
    else if (action == A_GunFlashTo)
    {
        Layers_Set(player, ps_flash, first);
    }
    const bool jumps =
        (action == A_WeaponJump && Actor_Roll() < second)
        || (action == A_CheckAmmo && ammo < (second ? second : weapon->use[0]))
        || (action == A_RefireTo && (second || ammo >= weapon->use[0])
            && player->cmd.buttons & BT_ATTACK
            && player->pendingweapon == wp_nochange && player->health > 0);
    return jumps ? first : NO_STATE;
}

// States

static void Show(player_t *player, psprnum_t which, int state)
{
    hand_t *hand = Hand_Of(player);
    pspdef_t *layer = &player->psprites[which];
    const frame_t *frame = Library_Frame(loaded.library, state);
    const state_t *row = layer->state = &states[state];
    layer->tics = (int)row->tics;

    const bool same_picture = frame && frame->picture == SAME_PICTURE;
    hand->frame[which] =
        (int32_t)row->frame
        | (same_picture ? hand->frame[which] & FF_FRAMEMASK : 0);
    if (!frame || frame->sprite[0])
    {
        hand->sprite[which] = row->sprite;
    }

    const int x = frame ? frame->offset_x : (int)row->misc1;
    const int y = frame ? frame->offset_y : (int)row->misc2;
    if (which == ps_weapon)
    {
        layer->sx = x ? Fix_FromInt(x) : layer->sx;
        layer->sy = y ? Fix_FromInt(y) : layer->sy;
    }

    const int duration =
        frame && frame->code ? Expr_Duration(Traits_Program(), frame->code) : 0;
    if (duration)
    {
        layer->tics = (int)Int_Max(Actions_Evaluate(player->mo, duration), -1);
    }
}

static int Act(player_t *player, psprnum_t which, int state)
{
    const int code = CodeOfState(state);
    return code ? Actions_Run(player->mo, Hand_Weapon(player), state, code).jump
                : RunMbf21(player, &player->psprites[which]);
}

void Layers_Set(player_t *player, psprnum_t which, int state)
{
    static int steps, nesting;
    hand_t *hand = Hand_Of(player);
    pspdef_t *layer = &player->psprites[which];
    const int type = Hand_Weapon(player);
    if (which == ps_weapon)
    {
        hand->leaves = 0;
    }
    steps = nesting++ ? steps : 0;
    while (Hand_Weapon(player) == type)
    {
        if (state <= S_NULL || type == NO_TYPE)
        {
            layer->state = NULL;
            break;
        }
        Show(player, which, state);
        if (++steps > MOST_WEAPON_STEPS || nesting > MOST_WEAPON_NESTING)
        {
            States_Runaway(type, state,
                           "was stopped: its states loop and take no time");
            steps = MOST_WEAPON_STEPS;
            hand->stalled = true;
            layer->tics = -1;
            break;
        }
        const int jump = Act(player, which, state);
        if (jump == NO_STATE && (!layer->state || layer->tics))
        {
            break;
        }
        state = jump == NO_STATE ? (int)layer->state->nextstate : jump;
    }
    nesting--;
}

// Changing weapons

static void EmptyLayers(player_t *player)
{
    player->psprites[ps_weapon].state = player->psprites[ps_flash].state = NULL;
    player->extralight = 0;
}

static void Raise(player_t *player)
{
    const int type = Hand_Weapon(player);
    pspdef_t *layer = &player->psprites[ps_weapon];
    const int select = Layers_State(player, "Select");
    Action_Sound(player->mo, Arsenal_Weapon(type)->up_sound);
    layer->sy = select > 0 ? WEAPON_BOTTOM : WEAPON_TOP;
    layer->sy2 = layer->oldsy2 = layer->sy;
    Layers_Set(player, ps_weapon,
               select > 0 ? select : Layers_State(player, "Ready"));
}

// The weapon that he changes to. Doom picks some that he may not have.
static int Successor(const player_t *player)
{
    const int type = Weapons_Coming(player);
    return Weapons_Owns(player, type) ? type : Weapons_Best(player, NO_TYPE);
}

// False if it is one of Doom's, which is then made ready for the engine.
static bool TakeInHand(player_t *player, int type)
{
    hand_t *hand = Hand_Of(player);
    if (hand->ready != type && Arsenal_IsWeapon(hand->ready))
    {
        hand->last = hand->ready;
    }
    hand->leaves = hand->waited = 0;
    hand->alternate = hand->refuses_switch = hand->stalled = false;
    hand->ready = hand->stowed ? NO_TYPE : type;
    hand->pending = type;

    const int number = Arsenal_Number(hand->ready);
    player->readyweapon = player->pendingweapon = number;
    if (number != WP_CLASS)
    {
        player->nextweapon = number;
        return false;
    }
    EmptyLayers(player);
    player->refire = 0;
    player->switching = weapswitch_none;
    player->pendingweapon = hand->stowed ? WP_CLASS : wp_nochange;
    if (hand->ready != NO_TYPE && !hand->raise_due)
    {
        Raise(player);
    }
    return true;
}

bool ES_BringUpWeapon(player_t *player)
{
    return Arsenal_On()
           && (arsenal.in_use || Hand_Of(player)->stowed
               || player->pendingweapon == WP_CLASS)
           && TakeInHand(player, Successor(player));
}

void Layers_BringUp(player_t *player)
{
    if (!TakeInHand(player, Successor(player)))
    {
        player->extralight = 0;
        P_SetupPsprites(player);
    }
}

void Layers_Deselect(player_t *player)
{
    const int type = Hand_Weapon(player);
    Hand_Of(player)->refuses_switch = false;
    if (type != NO_TYPE
        && (player->health > 0 || !Flags_ClassHas(type, FLAG_NODEATHDESELECT)))
    {
        Layers_Set(player, ps_weapon, Layers_State(player, "Deselect"));
    }
}

bool ES_DropWeapon(player_t *player)
{
    const bool ours = Arsenal_On() && player->readyweapon == WP_CLASS;
    if (ours)
    {
        Layers_Deselect(player);
    }
    return ours;
}

void Weapons_Stow(player_t *player, bool stowed)
{
    Hand_Of(player)->stowed = stowed && Arsenal_On();
}

// Firing

bool Layers_CheckAmmo(player_t *player, fire_mode_t mode)
{
    if (Weapons_CanFire(player, Hand_Weapon(player), mode))
    {
        return true;
    }
    const int best = Weapons_Best(player, NO_TYPE);
    if (best != NO_TYPE)
    {
        Hand_Of(player)->pending = best;
        player->pendingweapon = Arsenal_Number(best);
        Layers_Deselect(player);
    }
    return false;
}

void Layers_Fire(player_t *player, fire_mode_t mode, int state)
{
    const int type = Hand_Weapon(player);
    const bool alternate = mode == FIRE_ALTERNATE;
    const int fire = Layers_State(player, alternate ? "AltFire" : "Fire");
    const int hold = Layers_State(player, alternate ? "AltHold" : "Hold");
    if (fire <= 0 || !Layers_CheckAmmo(player, mode))
    {
        return;
    }
    if (player->health > 0)
    {
        P_SetMobjState(player->mo, S_PLAY_ATK1);
    }
    Hand_Of(player)->alternate = alternate;
    Layers_Set(player, ps_weapon,
               state > 0                    ? state
               : player->refire && hold > 0 ? hold
                                            : fire);
    if (!Flags_ClassHas(type, FLAG_NOALERT) && Arsenal_Weapon(type)->loudness)
    {
        P_NoiseAlert(player->mo, player->mo);
    }
}

bool Weapons_IsReady(const player_t *player, fire_mode_t mode)
{
    return player->pendingweapon == wp_nochange
           && Hand_Of(player)->leaves
                  & (mode == FIRE_ALTERNATE ? MAY_ALTFIRE : MAY_FIRE);
}

static void HeedButtons(player_t *player)
{
    const hand_t *hand = Hand_Of(player);
    const int buttons = Layers_Buttons(player);
    const bool primary = hand->leaves & MAY_FIRE && buttons & ZD_BT_ATTACK;
    if (primary || (hand->leaves & MAY_ALTFIRE && buttons & ZD_BT_ALTATTACK))
    {
        if (!player->attackdown
            || !Flags_ClassHas(hand->ready, FLAG_NOAUTOFIRE))
        {
            player->attackdown = true;
            Layers_Fire(player, primary ? FIRE_PRIMARY : FIRE_ALTERNATE,
                        NO_STATE);
        }
    }
    else if (hand->leaves & (MAY_FIRE | MAY_ALTFIRE))
    {
        player->attackdown = false;
    }
    if (hand->leaves & MAY_RELOAD && buttons & ZD_BT_RELOAD
        && Layers_State(player, "Reload") > 0)
    {
        Layers_Set(player, ps_weapon, Layers_State(player, "Reload"));
    }
}

// A tic

static void HeedSwitch(player_t *player)
{
    const hand_t *hand = Hand_Of(player);
    if (hand->refuses_switch && !hand->stowed && !hand->stalled)
    {
        player->pendingweapon = wp_nochange;
    }
    if ((player->pendingweapon != wp_nochange || player->health <= 0)
        && hand->leaves & MAY_SWITCH)
    {
        Layers_Deselect(player);
    }
}

static bool TakesInput(const player_t *player)
{
    const int type = Hand_Weapon(player);
    return type != NO_TYPE
           && (player->health > 0 || !Flags_ClassHas(type, FLAG_NODEATHINPUT));
}

static void RunLayers(player_t *player)
{
    hand_t *hand = Hand_Of(player);
    const int type = hand->ready;
    for (psprnum_t which = 0; which < NUMPSPRITES; which++)
    {
        pspdef_t *layer = &player->psprites[which];
        if (Hand_Weapon(player) == type && layer->state && layer->tics != -1
            && !(which == ps_flash && hand->flash_begun) && --layer->tics <= 0)
        {
            Layers_Set(player, which, layer->state->nextstate);
        }
    }
    if (TakesInput(player))
    {
        HeedSwitch(player);
    }
    if (TakesInput(player)) // he may hold another by now
    {
        HeedButtons(player);
    }
}

static void RunClass(player_t *player)
{
    hand_t *hand = Hand_Of(player);
    const bool lost =
        hand->ready != NO_TYPE && !Weapons_Owns(player, hand->ready);

    const bool wanted = player->pendingweapon != wp_nochange
                        && !(hand->stowed && hand->ready == NO_TYPE);
    const bool firing =
        Layers_Buttons(player) & (ZD_BT_ATTACK | ZD_BT_ALTATTACK);
    hand->waited = wanted && !firing
                       ? (int32_t)Int_Min(hand->waited + 1, LONGEST_WAIT)
                       : 0;

    // A weapon that can no longer lower itself must not trap its owner.
    const bool inert = hand->ready == NO_TYPE || hand->stalled
                       || hand->waited == LONGEST_WAIT
                       || !player->psprites[ps_weapon].state;
    if (player->health > 0 && (lost || (inert && wanted)))
    {
        Layers_BringUp(player);
    }
    else if (Hand_Weapon(player) != NO_TYPE)
    {
        RunLayers(player);
    }
}

// With slots, Doom's own weapons too are changed here and not by the keys.
static void MindStock(player_t *player)
{
    const int type = Weapons_Held(player);
    const bool tried = player->cmd.buttons & BT_ATTACK
                       || player->switching == weapswitch_lowering;
    if (type == NO_TYPE || player->pendingweapon != wp_nochange)
    {
        return;
    }
    const bool lost = !Weapons_Owns(player, type);
    if (lost || (tried && !Weapons_CanFire(player, type, FIRE_PRIMARY)))
    {
        const int best = Weapons_Best(player, NO_TYPE);
        Weapons_Select(player, lost || best != NO_TYPE ? best : type);
    }
}

static void HeedChoice(player_t *player)
{
    hand_t *hand = Hand_Of(player);
    if (player->pendingweapon < NUMWEAPONS
        && !player->weaponowned[player->pendingweapon] && arsenal.in_use
        && player->switching != weapswitch_lowering && hand->ready != NO_TYPE)
    {
        player->pendingweapon = wp_nochange; // a berserk pack's fist
    }
    if (arsenal.in_use && player->health > 0)
    {
        Weapons_Choose(player, player->cmd.extra >> CHOICE_SHIFT);
        if (player->readyweapon != WP_CLASS)
        {
            MindStock(player);
        }
    }
    if (hand->stowed)
    {
        player->cmd.buttons &= ~BT_ATTACK;
        player->cmd.extra &= ~(BUTTON_ALTFIRE | BUTTON_RELOAD);
        hand->pending = Weapons_Coming(player);
        player->pendingweapon = WP_CLASS;
    }
}

bool ES_MoveWeapon(player_t *player)
{
    if (!Arsenal_On())
    {
        return false;
    }
    hand_t *hand = Hand_Of(player);
    const bam_t facing = player->mo->angle;
    hand->flash_begun = hand->attacked = false;
    if (hand->reborn)
    {
        hand->reborn = false;
        Weapons_Outfit(player, true);
    }
    const bool raises = hand->raise_due && Hand_Weapon(player) != NO_TYPE;
    hand->raise_due = false;
    if (raises)
    {
        Raise(player);
    }

    HeedChoice(player);
    const bool ours = player->readyweapon == WP_CLASS;
    if (ours)
    {
        RunClass(player);
        Looks_PlaceLayers(player);
    }
    player->ticangle +=
        player->mo->angle - facing; // so the view turns smoothly
    hand->old_buttons = Layers_Buttons(player);
    return ours;
}

// Lives and saves

void ES_PlayerReborn(player_t *player)
{
    *Hand_Of(player) = (hand_t){
        .ready = NO_TYPE, .pending = NO_TYPE, .last = NO_TYPE, .reborn = true};
    if (Arsenal_On())
    {
        Extras_PlayerItems((int)(player - players))->count = 0;
    }
}

// The map's things are not all there yet, so no state runs until the first tic.
void ES_PlayerSpawned(player_t *player)
{
    hand_t *hand = Hand_Of(player);
    if (!Arsenal_On())
    {
        return;
    }
    if (hand->reborn && !hand->raise_due) // a voodoo doll spawns him too
    {
        Weapons_Outfit(player, false);
    }
    if (player->readyweapon == WP_CLASS && hand->ready != NO_TYPE)
    {
        hand->pending = hand->ready;
    }
    hand->stowed = false;
    hand->raise_due = true;
}

static void SyncType(stream_t *stream, int32_t *type)
{
    bool any = *type != NO_TYPE;
    Stream_Bool(stream, &any);
    if (any)
    {
        Glossary_Sync(stream, TERM_CLASS, type);
    }
    *type = any && Arsenal_IsWeapon(*type) ? *type : NO_TYPE;
}

// The engine has saved the layer, but with a state's number that may be stale.
static void SyncLayer(stream_t *stream, player_t *player, psprnum_t which)
{
    hand_t *hand = Hand_Of(player);
    pspdef_t *layer = &player->psprites[which];
    int32_t state = layer->state ? (int32_t)(layer->state - states) : S_NULL;
    Glossary_Sync(stream, TERM_STATE, &state);
    layer->state = state == S_NULL ? NULL : &states[state];
    Glossary_Sync(stream, TERM_SPRITE, &hand->sprite[which]);
    Stream_Int(stream, &hand->frame[which]);
}

static void SyncHand(stream_t *stream, player_t *player)
{
    hand_t *hand = Hand_Of(player);
    bool *const truths[] = {&hand->alternate,      &hand->refire_yields,
                            &hand->refuses_switch, &hand->stalled,
                            &hand->stowed,         &hand->reborn,
                            &hand->raise_due};
    SyncType(stream, &hand->ready);
    SyncType(stream, &hand->pending);
    SyncType(stream, &hand->last);
    Stream_Unsigned(stream, &hand->leaves);
    Stream_Int(stream, &hand->old_buttons);
    Stream_Range(stream, &hand->waited, 0, LONGEST_WAIT);
    for (int i = 0; i < COUNT_OF(truths); i++)
    {
        Stream_Bool(stream, truths[i]);
    }
    for (psprnum_t which = 0;
         player->readyweapon == WP_CLASS && which < NUMPSPRITES; which++)
    {
        SyncLayer(stream, player, which);
    }
}

static void Sync(stream_t *stream)
{
    for (int i = 0; Arsenal_On() && i < MAXPLAYERS; i++)
    {
        if (playeringame[i])
        {
            SyncHand(stream, &players[i]);
        }
    }
}

void Weapons_Start(void)
{
    static const lifecycle_t part = {.engine_ready = Arsenal_Install,
                                     .sync = Sync};
    Lifecycle_Join(&part);
}
