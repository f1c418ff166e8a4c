#include "woof/actor/items.h"

#include <strings.h>

#include "d_player.h"
#include "doomstat.h"
#include "p_inter.h"
#include "s_sound.h"
#include "vocab/weapons.h"
#include "woof/actor/damage.h"
#include "woof/actor/hooks.h"
#include "woof/actor/spawn.h"
#include "woof/actor/states.h"
#include "woof/actor/weapons/arsenal.h"
#include "woof/actor/weapons/owning.h"
#include "woof/actor/weapons/powers.h"
#include "woof/object/body.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

#define BONUS_FLASH 6
#define BLUE_ARMOR_FROM FIX(41) // percent, half way between Doom's two

boolean P_GiveAmmo(player_t *player, ammotype_t ammo, int num);

static const char *const keys[] = {
    [it_bluecard] = "BlueCard",       [it_yellowcard] = "YellowCard",
    [it_redcard] = "RedCard",         [it_blueskull] = "BlueSkull",
    [it_yellowskull] = "YellowSkull", [it_redskull] = "RedSkull"};

static const char *const powers[] = {[pw_invulnerability] = "PowerInvulnerable",
                                     [pw_strength] = "PowerStrength",
                                     [pw_invisibility] = "PowerInvisibility",
                                     [pw_ironfeet] = "PowerIronFeet",
                                     [pw_allmap] = "Allmap",
                                     [pw_infrared] = "PowerLightAmp"};

static int IndexOf(const char *const *names, int count, const char *name)
{
    while (--count >= 0 && strcasecmp(names[count], name) != 0)
    {
    }
    return count;
}

// Below 0 if it is none of the things that the engine keeps for a player.
static int CountOnPlayer(const player_t *player, const char *name)
{
    const int weapon = Weapon_Find(name);
    const int key = IndexOf(keys, COUNT_OF(keys), name);
    const int power = IndexOf(powers, COUNT_OF(powers), name);
    return weapon >= 0                     ? player->weaponowned[weapon]
           : key >= 0                      ? player->cards[key]
           : power >= 0                    ? player->powers[power] != 0
           : !strcasecmp(name, "Backpack") ? player->backpack
           : !strcasecmp(name, "BasicArmor") || !strcasecmp(name, "Armor")
               ? player->armorpoints
               : -1;
}

static bool IsPlayersAmmo(const mobj_t *holder, int type)
{
    return holder->player && Traits_Of(type)->kind == KIND_AMMO
           && Traits_Of(type)->ammo != UNSET;
}

// A box adds to its rounds, and is never held itself.
static bool IsBox(int type)
{
    return Traits_Of(type)->counted_as != type && Corrected(CORRECT_INVENTORY);
}

int Items_Held(mobj_t *holder, int type)
{
    const traits_t *traits = Traits_Of(type);
    if (IsPlayersAmmo(holder, type))
    {
        return holder->player->ammo[traits->ammo];
    }
    const bool holds_any = holder->player || holder->extras;
    return holds_any ? Number_ToInt(
               Slots_Get(Extras_Items(holder), traits->counted_as, 0))
                     : 0;
}

int Items_Count(mobj_t *holder, const char *name)
{
    const int own = holder->player ? CountOnPlayer(holder->player, name) : -1;
    const int type = Class_Find(name);
    if (holder->player && type != NO_TYPE
        && Traits_Of(type)->kind == KIND_POWER)
    {
        return Powers_Has(holder->player, type);
    }
    return own >= 0                         ? own
           : type == NO_TYPE || IsBox(type) ? 0
                                            : Items_Held(holder, type);
}

int Items_Most(const mobj_t *holder, int type)
{
    const traits_t *traits = Traits_Of(type);
    const traits_t *counted = Traits_Of(traits->counted_as);
    const player_t *player = holder->player;
    if (player && IsPlayersAmmo(holder, type))
    {
        return player->maxammo[traits->ammo];
    }
    return player && player->backpack
               ? (int)Int_Max(counted->backpack_most, counted->max_amount)
               : counted->max_amount;
}

void Items_Set(mobj_t *holder, int type, int amount)
{
    const traits_t *traits = Traits_Of(type);
    amount = Int_Max(amount, 0);
    if (IsPlayersAmmo(holder, type))
    {
        holder->player->ammo[traits->ammo] = amount;
    }
    else if (!Actor_IsGone(holder))
    {
        Slots_Set(Extras_Items(holder), traits->counted_as, 0, NUMBER(amount));
    }
}

static bool Add(mobj_t *holder, int type, int64_t amount)
{
    const int held = Items_Held(holder, type);
    const int most = Items_Most(holder, type);
    if (held < most && IsPlayersAmmo(holder, type)
        && Corrected(CORRECT_INVENTORY))
    {
        // For its change of weapon. The count is set below.
        P_GiveAmmo(holder->player, Traits_Of(type)->ammo, 1);
    }
    if (held < most)
    {
        Items_Set(holder, type, Int_Min(held + amount, most));
    }
    if (!held && holder->player && Traits_Of(type)->kind == KIND_AMMO)
    {
        Weapons_Restocked(holder->player, Traits_Of(type)->counted_as);
    }
    return held < most || most == 0;
}

static bool GiveCustom(mobj_t *holder, int type, int amount)
{
    const int pickup = Class_State(type, "Pickup");
    const int use = Class_State(type, "Use");
    const bool taken = pickup <= 0 || States_RunChain(holder, type, pickup);
    if (!taken || use <= 0)
    {
        return taken;
    }
    if (!Flags_ClassHas(type, FLAG_AUTOACTIVATE)
        || !States_RunChain(holder, type, use))
    {
        return Add(holder, type, amount);
    }
    if (amount > 1 && Corrected(CORRECT_INVENTORY))
    {
        Add(holder, type, amount - 1);
    }
    return true;
}

static int ArmorType(fix_t percent)
{
    const int whole = Int_Clamp(Fix_Round(percent), 0, 100);
    if (whole == 33 || whole == 50 || !Corrected(CORRECT_ARMOR))
    {
        return percent > BLUE_ARMOR_FROM ? 2 : 1;
    }
    return ARMOR_BY_PERCENT + whole;
}

static bool GiveArmor(player_t *player, const traits_t *traits, int times)
{
    const bool bonus = traits->kind == KIND_ARMOR_BONUS;
    const int64_t points =
        (int64_t)traits->armor * (Corrected(CORRECT_ARMOR) ? 1 : times);
    const int total =
        (int)Int_Min(bonus ? player->armorpoints + points : points,
                     bonus ? traits->max_armor : MOST_HEALTH);
    if (total <= player->armorpoints)
    {
        return false;
    }
    if (!bonus || !player->armortype)
    {
        player->armortype = ArmorType(traits->armor_percent);
    }
    player->armorpoints = total;
    return true;
}

// The engine gives its weapons, keys and powers only by touch.
static bool GiveByTouch(mobj_t *holder, int type)
{
    mobj_t *item =
        Spawn_Exactly(Traits_Of(type)->stock_pickup, Body_Place(holder));
    if (!item)
    {
        return false;
    }
    Flags_Set(item, FLAG_COUNTITEM, false);
    P_TouchSpecialThing(item, holder);
    const bool taken = Actor_IsGone(item);
    item->flags |= MF_DROPPED;
    P_RemoveMobj(item);
    return taken;
}

// `amount` is in the item's own unit: health, rounds or pieces.
static bool Receive(mobj_t *holder, int type, int amount)
{
    const traits_t *traits = Traits_Of(type);
    const bool generous = (gameskill == sk_baby || gameskill == sk_nightmare)
                          && !Flags_ClassHas(type, FLAG_IGNORESKILL);
    switch (traits->kind)
    {
        case KIND_CUSTOM:
            return GiveCustom(holder, type, amount);
        case KIND_HEALTH:
            return Damage_Heal(holder, amount, traits->max_amount);
        case KIND_AMMO:
            return Add(holder, type, (int64_t)amount * (generous ? 2 : 1));
        case KIND_ARMOR:
        case KIND_ARMOR_BONUS:
            return holder->player && GiveArmor(holder->player, traits, amount);
        case KIND_POWER:
            return holder->player && Powers_Give(holder->player, type);
        case KIND_WEAPON:
        case KIND_WEAPON_GIVER:
            return holder->player ? Weapons_Give(holder->player, type, NULL)
                                  : Add(holder, type, amount);
        case KIND_STOCK_PICKUP:
            return holder->player ? GiveByTouch(holder, type)
                                  : Add(holder, type, amount);
        default:
            return traits->kind == KIND_TOKEN && Add(holder, type, amount);
    }
}

bool Items_Give(mobj_t *holder, int type, int amount)
{
    const traits_t *traits = Traits_Of(type);
    const int64_t each =
        traits->kind == KIND_HEALTH ? traits->initial.amount : 1;
    return !Actor_IsGone(holder)
           && (Receive(
                   holder, type,
                   Int_Clamp(Int_Max(amount, 1) * each,
                             Corrected(CORRECT_DAMAGE_RULES) ? -INT32_MAX : 0,
                             INT32_MAX))
               || Flags_ClassHas(type, FLAG_ALWAYSPICKUP));
}

static bool TakeFromPlayer(player_t *player, const char *name)
{
    const int weapon = Weapon_Find(name);
    const int key = IndexOf(keys, COUNT_OF(keys), name);
    const bool had =
        (weapon > wp_fist || key >= 0) && CountOnPlayer(player, name);
    if (had && key >= 0)
    {
        player->cards[key] = false;
    }
    else if (had)
    {
        player->weaponowned[weapon] = false;
        if ((int)player->readyweapon == weapon)
        {
            player->nextweapon = player->pendingweapon = wp_fist;
        }
    }
    return had;
}

static bool TakeArmorOrPower(player_t *player, const char *name, int amount)
{
    const int power = IndexOf(powers, COUNT_OF(powers), name);
    if (power >= 0 && player->powers[power])
    {
        // The engine undoes a timed power as its count reaches 0.
        player->powers[power] = power != pw_strength && power != pw_allmap;
        return true;
    }
    if (strcasecmp(name, "BasicArmor") != 0 || !player->armorpoints)
    {
        return false;
    }
    player->armorpoints = amount ? Int_Max(player->armorpoints - amount, 0) : 0;
    player->armortype = player->armorpoints ? player->armortype : 0;
    return true;
}

bool Items_Take(mobj_t *holder, int type, int amount)
{
    player_t *player = holder->player;
    if (player && Traits_Of(type)->kind == KIND_POWER)
    {
        return Powers_Take(player, type);
    }
    if (player && arsenal.in_use && Arsenal_IsWeapon(type)
        && (amount <= 0 || amount >= Items_Held(holder, type)))
    {
        return Weapons_Take(player, type);
    }
    if (holder->player && TakeFromPlayer(holder->player, Class_Name(type)))
    {
        return true;
    }
    if (Corrected(CORRECT_INVENTORY))
    {
        amount = (int)Int_Min(Int_Abs(amount), INT32_MAX);
        if (holder->player
            && TakeArmorOrPower(holder->player, Class_Name(type), amount))
        {
            return true;
        }
    }
    const int held = IsBox(type) ? 0 : Items_Held(holder, type);
    if (held > 0)
    {
        Items_Set(holder, type, amount > 0 ? held - amount : 0);
    }
    return held > 0;
}

bool ES_PickUp(mobj_t *item, mobj_t *toucher)
{
    const traits_t *traits = Traits_Of(item->type);
    if (traits->kind < KIND_TOKEN || traits->kind == KIND_STOCK_PICKUP)
    {
        return false;
    }
    const bool armor =
        traits->kind == KIND_ARMOR || traits->kind == KIND_ARMOR_BONUS;
    const bool taken =
        traits->kind >= KIND_WEAPON
            ? Weapons_Give(toucher->player, item->type, item)
            : Receive(toucher, item->type, armor ? 1 : Values_Of(item)->amount);
    const bool stays = Weapons_Stays(item);
    if (!taken && (stays || !Actor_HasFlag(item, FLAG_ALWAYSPICKUP)))
    {
        return true;
    }
    player_t *player = toucher->player;
    player->itemcount += (item->flags & MF_COUNTITEM) != 0;
    player->bonuscount += BONUS_FLASH;
    if (traits->pickup_message)
    {
        pickupmsg(player, "%s", traits->pickup_message);
    }
    if (traits->pickup_sound)
    {
        S_StartSound(toucher, traits->pickup_sound);
    }
    if (!stays)
    {
        P_RemoveMobj(item);
    }
    return true;
}

bool ES_IsDroppedWeapon(const mobj_t *item)
{
    return item->extras && Values_Of(item)->marks & MARK_DROPPED;
}

int ES_PickupSprite(const mobj_t *item)
{
    const bool derived =
        item->extras && Traits_Of(item->type)->kind == KIND_STOCK_PICKUP;
    return derived ? states[mobjinfo[Traits_Of(item->type)->stock_pickup]
                                .spawnstate]
                         .sprite
                   : item->sprite;
}
