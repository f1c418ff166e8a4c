#include "woof/actor/weapons/arsenal.h"

#include <string.h>

#include "d_deh.h"
#include "d_items.h"
#include "info.h"
#include "p_inter.h"
#include "sounds.h"

#include "vocab/weapons.h"
#include "woof/actor/weapons/powers.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/flags.h"
#include "woof/object/hand.h"

arsenal_t arsenal;

static int stock_types[NUMWEAPONS];

// What ZDoom says of Doom's weapons, and DEHACKED cannot.
static const struct
{
    int selection_order;
    char **message;
} stock_weapons[NUMWEAPONS] = {[wp_fist] = {3700, NULL},
                               [wp_pistol] = {1900, NULL},
                               [wp_shotgun] = {1300, &s_GOTSHOTGUN},
                               [wp_chaingun] = {700, &s_GOTCHAINGUN},
                               [wp_missile] = {2500, &s_GOTLAUNCHER},
                               [wp_plasma] = {100, &s_GOTPLASMA},
                               [wp_bfg] = {2800, &s_GOTBFG9000},
                               [wp_chainsaw] = {2200, &s_GOTCHAINSAW},
                               [wp_supershotgun] = {400, &s_GOTSHOTGUN2}};

bool Arsenal_On(void)
{
    return Definitions_Active() && Edition_Has(2);
}

bool Arsenal_IsWeapon(int type)
{
    return type != NO_TYPE
           && (Traits_Of(type)->kind == KIND_WEAPON
               || Arsenal_Number(type) != WP_CLASS);
}

int Arsenal_StockType(int number)
{
    return number >= 0 && number < NUMWEAPONS ? stock_types[number] : NO_TYPE;
}

int Arsenal_Number(int type)
{
    const int model = type == NO_TYPE ? UNSET : Arsenal_Weapon(type)->model;
    return model != UNSET && stock_types[model] == type ? model : WP_CLASS;
}

int Arsenal_AmmoType(int ammo)
{
    static const int types[NUMAMMO] = {[am_clip] = MT_CLIP,
                                       [am_shell] = MT_MISC22,
                                       [am_cell] = MT_MISC20,
                                       [am_misl] = MT_MISC18};
    return ammo >= 0 && ammo < NUMAMMO ? types[ammo] : NO_TYPE;
}

// Classes

static void DescribeWeapon(int type, int number)
{
    static const struct
    {
        int bit;
        flag_t flag;
    } flags[] = {{WPF_SILENT, FLAG_NOALERT},
                 {WPF_NOAUTOFIRE, FLAG_NOAUTOFIRE},
                 {WPF_FLEEMELEE, FLAG_MELEEWEAPON},
                 {WPF_AUTOSWITCHFROM, FLAG_WIMPY_WEAPON},
                 {WPF_NOAUTOSWITCHTO, FLAG_NOAUTOSWITCHTO}};

    const weaponinfo_t *info = &weaponinfo[number];
    traits_t *traits = Traits_Of(type);
    weapon_traits_t *weapon = &traits->weapon;

    weapon->model = number;
    weapon->selection_order = stock_weapons[number].selection_order;
    weapon->kickback = info->flags & WPF_NOTHRUST ? 0 : weapon->kickback;
    weapon->ammo[0] = Arsenal_AmmoType(info->ammo);
    if (weapon->ammo[0] != NO_TYPE)
    {
        weapon->use[0] = info->ammopershot;
        weapon->give[0] = 2 * clipammo[info->ammo];
    }
    if (number == wp_chainsaw)
    {
        weapon->up_sound = sfx_sawup;
        weapon->ready_sound = sfx_sawidl;
    }
    for (int i = 0; i < COUNT_OF(flags); i++)
    {
        Flags_SetForClass(type, flags[i].flag, info->flags & flags[i].bit);
    }
    Flags_SetForClass(type, FLAG_TAKEDOWN,
                      number == wp_fist || number == wp_chainsaw);

    traits->pickup_sound = sfx_wpnup;
    if (stock_weapons[number].message)
    {
        traits->pickup_message = *stock_weapons[number].message;
    }
}

void Arsenal_DescribeStock(void)
{
    for (int number = 0; number < NUMWEAPONS && Edition_Has(2); number++)
    {
        const int type = stock_types[number] = Class_Find(Weapon_Name(number));
        if (!Class_IsNew(type))
        {
            DescribeWeapon(type, number);
        }
    }
    Powers_DescribeStock();
}

void Arsenal_Describe(int type)
{
    traits_t *traits = Traits_Of(type);
    const class_t *class = Loaded_Class(type);
    if (!Edition_Has(2))
    {
        return;
    }
    Powers_Describe(type);
    if (class->weapon)
    {
        traits->kind = KIND_WEAPON;
    }
    if (class->origin != ORIGIN_BUILT_IN)
    {
        return;
    }
    if (Weapon_Find(class->name) >= 0)
    {
        DescribeWeapon(type, Weapon_Find(class->name));
    }
    else if (!strcmp(class->name, "Weapon"))
    {
        traits->pickup_sound = sfx_wpnup;
    }
    else if (!strcmp(class->name, "WeaponGiver"))
    {
        traits->kind = KIND_WEAPON_GIVER;
        traits->weapon.give[0] = traits->weapon.give[1] = -1;
    }
}

// The player class

static bool Sets(const packed_setting_t *setting, property_t property)
{
    return setting->property && setting->property->property == property;
}

// A class that has any starting items has none of its parent's.
static void FindStartItems(const class_t *class)
{
    for (; class && !arsenal.has_start;
         class = Library_Parent(loaded.library, class))
    {
        arsenal.has_start = !strcmp(class->name, "PlayerPawn");
        if (class->type == MT_PLAYER)
        {
            return;
        }
        for (int i = 0; i < class->settings.count; i++)
        {
            const packed_setting_t *setting = &class->settings.items[i];
            if (!Sets(setting, PROPERTY_PLAYER_START_ITEM))
            {
                continue;
            }
            arsenal.has_start = true;
            const start_item_t item = {Class_Find(setting->values[0].text),
                                       setting->value_count > 1 ? Number_ToInt(
                                           setting->values[1].number)
                                                                : 1};
            if (item.type != NO_TYPE)
            {
                LIST_PUSH(&arsenal.start_items, item);
            }
        }
    }
}

// Slots

int Arsenal_SlotOf(int type)
{
    for (int i = 0; i < arsenal.slotted.count; i++)
    {
        if (arsenal.slotted.items[i].type == type)
        {
            return arsenal.slotted.items[i].slot;
        }
    }
    return NO_SLOT_NUMBER;
}

static int SlotRank(int slot)
{
    return slot ? slot : SLOT_COUNT;
}

// An insertion sort, so that of two equals the later stays later.
static void Slot(slotted_t entry)
{
    LIST_PUSH(&arsenal.slotted, entry);
    slotted_t *all = arsenal.slotted.items;
    for (int i = arsenal.slotted.count - 1; i > 0; i--)
    {
        const int ahead = SlotRank(all[i - 1].slot) - SlotRank(entry.slot);
        if (ahead < 0 || (!ahead && all[i - 1].priority <= entry.priority))
        {
            return;
        }
        all[i] = all[i - 1];
        all[i - 1] = entry;
    }
}

// The weapons of a list are spread over the priorities from 0 to 1.
static void SlotList(int slot, const int *types, int count)
{
    for (int i = 0; i < count; i++)
    {
        const int64_t priority =
            count == 1 ? FIX_ONE / 2 : 0x80 + i * 0xff00 / (count - 1);
        if (Arsenal_IsWeapon(types[i]))
        {
            Slot((slotted_t){types[i], slot, priority});
        }
    }
}

static void SlotAsInDoom(int slot)
{
    int types[NUMWEAPONS], count = 0;
    for (int number = 0; number < NUMWEAPONS; number++)
    {
        if (weaponinfo[number].slot == slot)
        {
            types[count++] = stock_types[number];
        }
    }
    SlotList(slot, types, count);
}

// False if neither the class nor an ancestor has a list for that slot.
static bool SlotAsListed(const class_t *class, int slot)
{
    for (; class; class = Library_Parent(loaded.library, class))
    {
        for (int i = class->settings.count - 1; i >= 0; i--)
        {
            const packed_setting_t *setting = &class->settings.items[i];
            if (Sets(setting, PROPERTY_PLAYER_WEAPON_SLOT)
                && setting->values[0].number == NUMBER(slot))
            {
                int types[SETTING_MAX_VALUES] = {0};
                for (int j = 1; j < setting->value_count; j++)
                {
                    types[j - 1] = Class_Find(setting->values[j].text);
                }
                SlotList(slot, types, setting->value_count - 1);
                return true;
            }
        }
    }
    return false;
}

// With no SlotNumber, it joins the weapon that it replaces or derives from.
static void SlotByItself(int type)
{
    const weapon_traits_t *weapon = Arsenal_Weapon(type);
    int slot = weapon->slot;
    if (slot == NO_SLOT_NUMBER)
    {
        const int replaced = Loaded_Class(type)->replaces;
        const int model = Arsenal_Number(replaced) != WP_CLASS
                              ? Arsenal_Number(replaced)
                              : weapon->model;
        slot = model == UNSET ? NO_SLOT_NUMBER : weaponinfo[model].slot;
    }
    if (slot >= 0 && slot < SLOT_COUNT && Class_Replacement(type) == type
        && !Flags_ClassHas(type, FLAG_POWERED_UP)
        && Arsenal_SlotOf(type) == NO_SLOT_NUMBER)
    {
        Slot((slotted_t){type, slot, weapon->slot_priority});
    }
}

static void FillSlots(const class_t *player)
{
    bool listed[SLOT_COUNT], any = false;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
    {
        any |= listed[slot] = SlotAsListed(player, slot);
    }
    const bool doom =
        !any || Library_IsA(loaded.library, player, Loaded_Class(MT_PLAYER));
    for (int slot = 0; slot < SLOT_COUNT; slot++)
    {
        if (doom && !listed[slot])
        {
            SlotAsInDoom(slot);
        }
    }
    for (int i = 0; i < arsenal.weapons.count; i++)
    {
        if (Arsenal_Number(arsenal.weapons.items[i]) == WP_CLASS)
        {
            SlotByItself(arsenal.weapons.items[i]);
        }
    }
}

static void Obey(const slot_command_t *command)
{
    const int type = command->weapon ? Class_Find(command->weapon) : NO_TYPE;
    if (command->unless_slotted && Arsenal_SlotOf(type) != NO_SLOT_NUMBER)
    {
        return;
    }
    int kept = 0;
    for (int i = 0; i < arsenal.slotted.count; i++)
    {
        const slotted_t entry = arsenal.slotted.items[i];
        if (entry.slot != command->slot
            || (command->weapon && entry.type != type))
        {
            arsenal.slotted.items[kept++] = entry;
        }
    }
    arsenal.slotted.count = kept;
    if (Arsenal_IsWeapon(type))
    {
        Slot((slotted_t){type, command->slot, INT64_MAX});
    }
}

void Arsenal_Install(void)
{
    const library_t *library = loaded.library;
    if (!Arsenal_On())
    {
        return;
    }
    for (int type = 0; type < library->classes.count; type++)
    {
        const traits_t *traits = Traits_Of(type);
        const bool of_mod = Loaded_Class(type)->origin == ORIGIN_MOD;
        if (Arsenal_IsWeapon(type) && Class_State(type, "Ready") > 0)
        {
            LIST_PUSH(&arsenal.weapons, type);
            arsenal.in_use |= of_mod;
        }
        if (of_mod && traits->kind == KIND_AMMO && traits->counted_as == type)
        {
            LIST_PUSH(&arsenal.pools, type);
        }
    }
    arsenal.in_use |= library->player_class != NULL;
    FindStartItems(library->player_class);
    FillSlots(library->player_class);
    for (int i = 0; i < library->slot_commands.count; i++)
    {
        Obey(&library->slot_commands.items[i]);
        arsenal.in_use = true;
    }
}
