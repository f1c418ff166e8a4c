#include "woof/actor/weapons/owning.h"

#include "doomstat.h"

#include "woof/actor/items.h"
#include "woof/actor/weapons/arsenal.h"
#include "woof/actor/weapons/hooks.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/object/hand.h"

// Boom's own keys, which still work while their slots are empty.
#define CHAINSAW_KEY 8
#define SUPER_SHOTGUN_KEY 9

int Weapons_Held(const player_t *player)
{
    return player->readyweapon == WP_CLASS
               ? Hand_Weapon(player)
               : Arsenal_StockType(player->readyweapon);
}

int Weapons_Coming(const player_t *player)
{
    return player->pendingweapon == wp_nochange ? Weapons_Held(player)
           : player->pendingweapon == WP_CLASS
               ? Hand_Of(player)->pending
               : Arsenal_StockType(player->pendingweapon);
}

bool Weapons_Owns(const player_t *player, int type)
{
    const int number = Arsenal_Number(type);
    return number != WP_CLASS
               ? player->weaponowned[number]
               : Arsenal_IsWeapon(type) && Items_Held(player->mo, type) > 0;
}

static void SetOwned(player_t *player, int type, int count)
{
    const int number = Arsenal_Number(type);
    if (number == WP_CLASS)
    {
        Items_Set(player->mo, type, count);
    }
    else
    {
        player->weaponowned[number] = count > 0;
    }
}

// Ammunition

int Weapons_Ammo(const player_t *player, int type, fire_mode_t mode)
{
    const int ammo = Arsenal_Weapon(type)->ammo[mode];
    return ammo == NO_TYPE ? 0 : Items_Held(player->mo, ammo);
}

static bool UsesBoth(int type, fire_mode_t mode)
{
    return Flags_ClassHas(type, mode == FIRE_ALTERNATE
                                    ? FLAG_ALT_USES_BOTH
                                    : FLAG_PRIMARY_USES_BOTH);
}

bool Weapons_HasAmmo(const player_t *player, int type, fire_mode_t mode)
{
    const int32_t *use = Arsenal_Weapon(type)->use;
    const bool first = Weapons_Ammo(player, type, FIRE_PRIMARY) >= use[0];
    const bool second =
        Weapons_Ammo(player, type, FIRE_ALTERNATE) >= use[1]
        && (mode == FIRE_PRIMARY || Class_State(type, "AltFire") > 0);
    return Flags_ClassHas(type, FLAG_AMMO_CHECKBOTH) ? first || second
           : UsesBoth(type, mode)                    ? first && second
           : mode == FIRE_PRIMARY                    ? first
                                                     : second;
}

bool Weapons_CanFire(const player_t *player, int type, fire_mode_t mode)
{
    return Flags_ClassHas(type, mode == FIRE_ALTERNATE ? FLAG_ALT_AMMO_OPTIONAL
                                                       : FLAG_AMMO_OPTIONAL)
           || Weapons_HasAmmo(player, type, mode);
}

static bool IsUsable(const player_t *player, int type)
{
    return Weapons_Owns(player, type)
           && (Weapons_CanFire(player, type, FIRE_PRIMARY)
               || Weapons_CanFire(player, type, FIRE_ALTERNATE));
}

bool Weapons_Spend(player_t *player, int type, fire_mode_t mode)
{
    const weapon_traits_t *weapon = Arsenal_Weapon(type);
    if (!Weapons_CanFire(player, type, mode))
    {
        return false;
    }
    for (fire_mode_t which = 0; which <= FIRE_ALTERNATE; which++)
    {
        if (weapon->ammo[which] != NO_TYPE
            && (which == mode || UsesBoth(type, mode)))
        {
            const int64_t left =
                (int64_t)Weapons_Ammo(player, type, which) - weapon->use[which];
            Items_Set(player->mo, weapon->ammo[which],
                      (int)Int_Clamp(left, 0, INT32_MAX));
        }
    }
    return true;
}

static int64_t ForSkill(int type, int64_t amount)
{
    const bool generous = (gameskill == sk_baby || gameskill == sk_nightmare)
                          && !Flags_ClassHas(type, FLAG_IGNORESKILL);
    return amount * (generous ? 2 : 1);
}

static bool AddAmmo(player_t *player, int ammo, int64_t amount)
{
    if (ammo == NO_TYPE || amount <= 0)
    {
        return false;
    }
    const int held = Items_Held(player->mo, ammo);
    const int most = Items_Most(player->mo, ammo);
    if (held >= most)
    {
        return false;
    }
    Items_Set(player->mo, ammo, (int)Int_Min(held + amount, most));
    if (!held)
    {
        Weapons_Restocked(player, ammo);
    }
    return true;
}

void Weapons_Restocked(player_t *player, int ammo_type)
{
    const int held = Weapons_Held(player);
    if (!arsenal.in_use || player->pendingweapon != wp_nochange
        || (held != NO_TYPE && !Flags_ClassHas(held, FLAG_WIMPY_WEAPON)))
    {
        return;
    }
    const int best = Weapons_Best(player, ammo_type);
    if (best != NO_TYPE && !Flags_ClassHas(best, FLAG_NOAUTOSWITCHTO)
        && (held == NO_TYPE
            || Arsenal_Weapon(best)->selection_order
                   < Arsenal_Weapon(held)->selection_order))
    {
        Weapons_Select(player, best);
    }
}

bool ES_AmmoGiven(player_t *player, int ammo, int before)
{
    const bool settles =
        ES_UsesSlots() || (Arsenal_On() && player->readyweapon == WP_CLASS);
    if (settles && !before)
    {
        Weapons_Restocked(player, Arsenal_AmmoType(ammo));
    }
    return settles;
}

void ES_BackpackGiven(player_t *player)
{
    for (int i = 0; Arsenal_On() && i < arsenal.pools.count; i++)
    {
        const int ammo = arsenal.pools.items[i];
        AddAmmo(player, ammo,
                ForSkill(MT_MISC24, Traits_Of(ammo)->backpack_amount));
    }
}

// Giving

bool Weapons_Stays(const mobj_t *pickup)
{
    return netgame && deathmatch != 2 && pickup && pickup->spawnpoint.type
           && !(pickup->flags & MF_DROPPED)
           && Traits_Of(pickup->type)->kind >= KIND_WEAPON;
}

// The item is the weapon itself, or its giver.
static bool GiveAmmoOf(player_t *player, int type, int item,
                       const mobj_t *pickup)
{
    if (pickup && Values_Of(pickup)->marks & MARK_EMPTIED)
    {
        return false;
    }
    const bool is_new = !Weapons_Owns(player, type);
    bool gained = false;
    for (int i = 0; i <= FIRE_ALTERNATE; i++)
    {
        const int offered = Arsenal_Weapon(item)->give[i];
        int64_t amount = offered >= 0 ? offered : Arsenal_Weapon(type)->give[i];
        amount /= pickup && pickup->flags & MF_DROPPED ? 2 : 1;
        amount = deathmatch && is_new ? amount * 5 / 2 : amount;
        gained |= AddAmmo(player, Arsenal_Weapon(type)->ammo[i],
                          ForSkill(item, amount));
    }
    return gained;
}

static bool CanBeHeld(int type)
{
    return Arsenal_IsWeapon(type) && Class_State(type, "Ready") > 0;
}

bool Weapons_Give(player_t *player, int item, const mobj_t *pickup)
{
    const traits_t *traits = Traits_Of(item);
    const int type = traits->kind != KIND_WEAPON_GIVER ? item
                     : traits->drops.count ? traits->drops.items[0].type
                                           : NO_TYPE;
    if (!CanBeHeld(type))
    {
        return false;
    }
    const bool had = Weapons_Owns(player, type);
    if (had && Weapons_Stays(pickup))
    {
        return false;
    }
    const bool gained = GiveAmmoOf(player, type, item, pickup);
    const int count = Items_Held(player->mo, type);
    if (had)
    {
        const bool stacks = count > 0 && count < Traits_Of(type)->max_amount;
        SetOwned(player, type, stacks ? count + 1 : (int)Int_Max(count, 1));
        return gained || stacks;
    }

    SetOwned(player, type, 1);
    const int sister = Arsenal_Weapon(type)->sister;
    if (CanBeHeld(sister) && !Weapons_Owns(player, sister))
    {
        GiveAmmoOf(player, sister, sister, NULL);
        SetOwned(player, sister, 1);
    }
    if (!Flags_ClassHas(type, FLAG_NO_AUTO_SWITCH))
    {
        Weapons_Select(player, type);
    }
    return true;
}

// The weapon's next tic finds that it is gone.
bool Weapons_Take(player_t *player, int type)
{
    const bool had = Weapons_Owns(player, type);
    const int sister = Arsenal_Weapon(type)->sister;
    SetOwned(player, type, 0);
    if (had && Arsenal_IsWeapon(sister))
    {
        SetOwned(player, sister, 0);
    }
    return had;
}

static void Fill(player_t *player, int ammo)
{
    if (ammo != NO_TYPE)
    {
        Items_Set(player->mo, ammo, Items_Most(player->mo, ammo));
    }
}

void Weapons_GiveLoaded(player_t *player, int type)
{
    if (CanBeHeld(type) && !Weapons_Owns(player, type))
    {
        SetOwned(player, type, 1);
    }
    Fill(player, Arsenal_Weapon(type)->ammo[FIRE_PRIMARY]);
    Fill(player, Arsenal_Weapon(type)->ammo[FIRE_ALTERNATE]);
}

static bool IsInThisGame(int number)
{
    return number == wp_supershotgun
               ? ALLOW_SSG
               : gamemode != shareware
                     || (number != wp_plasma && number != wp_bfg);
}

bool ES_CheatWeapons(player_t *player)
{
    for (int i = 0; Arsenal_On() && i < arsenal.pools.count; i++)
    {
        Fill(player, arsenal.pools.items[i]);
    }
    for (int i = 0; ES_UsesSlots() && i < arsenal.slotted.count; i++)
    {
        const int type = arsenal.slotted.items[i].type;
        if (Class_Replacement(type) == type
            && IsInThisGame(Arsenal_Number(type))
            && !Flags_ClassHas(type, FLAG_CHEATNOTWEAPON))
        {
            Weapons_GiveLoaded(player, type);
        }
    }
    return ES_UsesSlots();
}

// Weapons come with no ammunition, and the skill doubles nothing. He holds the
// first that he can fire.
static void OutfitPlainly(player_t *player)
{
    for (int number = 0; number < NUMWEAPONS; number++)
    {
        player->weaponowned[number] = false;
    }
    player->ammo[am_clip] = 0;
    for (int i = 0; i < arsenal.start_items.count; i++)
    {
        const start_item_t item = arsenal.start_items.items[i];
        const kind_t kind = Traits_Of(item.type)->kind;
        if (CanBeHeld(item.type))
        {
            SetOwned(player, item.type, 1);
        }
        else if (kind == KIND_AMMO || kind == KIND_TOKEN)
        {
            const int64_t sum =
                (int64_t)Items_Held(player->mo, item.type) + item.amount;
            Items_Set(player->mo, item.type, (int)Int_Clamp(sum, 0, INT32_MAX));
        }
    }
    int first = NO_TYPE;
    for (int i = arsenal.start_items.count - 1; i >= 0; i--)
    {
        const int type = arsenal.start_items.items[i].type;
        if (CanBeHeld(type) && (first == NO_TYPE || IsUsable(player, type)))
        {
            first = type;
        }
    }
    Hand_Of(player)->ready = first;
    player->nextweapon = player->readyweapon = Arsenal_Number(first);
}

void Weapons_Outfit(player_t *player, bool run_states)
{
    if (arsenal.has_start && !run_states)
    {
        OutfitPlainly(player);
    }
    for (int i = 0; run_states && i < arsenal.start_items.count; i++)
    {
        const start_item_t item = arsenal.start_items.items[i];
        const kind_t kind = Traits_Of(item.type)->kind;
        if (!Arsenal_IsWeapon(item.type) && kind != KIND_AMMO
            && kind != KIND_TOKEN)
        {
            Items_Give(player->mo, item.type, item.amount);
        }
    }
}

// Choosing

static int BestOther(const player_t *player, int ammo_type, int other)
{
    int best = NO_TYPE;
    for (int i = 0; i < arsenal.weapons.count; i++)
    {
        const int type = arsenal.weapons.items[i];
        const weapon_traits_t *weapon = Arsenal_Weapon(type);
        if ((best == NO_TYPE
             || weapon->selection_order
                    <= Arsenal_Weapon(best)->selection_order)
            && (ammo_type == NO_TYPE || weapon->ammo[0] == ammo_type)
            && type != other && Weapons_Owns(player, type)
            && !Flags_ClassHas(type, FLAG_POWERED_UP)
            && Weapons_CanFire(player, type, FIRE_PRIMARY)
            && Weapons_Ammo(player, type, FIRE_PRIMARY) >= weapon->least[0]
            && Weapons_Ammo(player, type, FIRE_ALTERNATE) >= weapon->least[1])
        {
            best = type;
        }
    }
    return best;
}

int Weapons_Best(const player_t *player, int ammo_type)
{
    return BestOther(player, ammo_type, NO_TYPE);
}

void Weapons_Select(player_t *player, int type)
{
    if (type != Weapons_Coming(player))
    {
        Hand_Of(player)->pending = type;
        player->pendingweapon = Arsenal_Number(type);
    }
}

// The first usable one, going round the slots from the one that is coming.
// Takes NO_SLOT_NUMBER for any slot.
static int Neighbour(const player_t *player, int slot, int step)
{
    const slotted_t *all = arsenal.slotted.items;
    const int count = arsenal.slotted.count;
    int start = step > 0 ? count - 1 : 0;
    for (int i = 0; i < count; i++)
    {
        const bool counts = slot == NO_SLOT_NUMBER || all[i].slot == slot;
        start = counts && all[i].type == Weapons_Coming(player) ? i : start;
    }
    for (int i = 1; i <= count; i++)
    {
        const slotted_t *next = &all[(start + count + i * step) % count];
        if ((slot == NO_SLOT_NUMBER || next->slot == slot)
            && IsUsable(player, next->type))
        {
            return next->type;
        }
    }
    return NO_TYPE;
}

static int OfSlot(const player_t *player, int slot)
{
    const int type = Neighbour(player, slot, -1);
    return type != NO_TYPE             ? type
           : slot == CHAINSAW_KEY      ? Arsenal_StockType(wp_chainsaw)
           : slot == SUPER_SHOTGUN_KEY ? Arsenal_StockType(wp_supershotgun)
           : slot == 0 ? BestOther(player, NO_TYPE, Weapons_Coming(player))
                       : NO_TYPE;
}

void Weapons_Choose(player_t *player, int choice)
{
    const int type =
        choice == CHOICE_NEXT       ? Neighbour(player, NO_SLOT_NUMBER, 1)
        : choice == CHOICE_PREVIOUS ? Neighbour(player, NO_SLOT_NUMBER, -1)
        : choice == CHOICE_LAST     ? Hand_Of(player)->last
        : choice >= CHOICE_SLOT     ? OfSlot(player, choice - CHOICE_SLOT)
                                    : NO_TYPE;
    if (Weapons_Owns(player, type))
    {
        Weapons_Select(player, type);
    }
}
