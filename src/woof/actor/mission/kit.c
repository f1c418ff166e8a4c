#include "woof/actor/mission/kit.h"

#include "dsdhacked.h"

#include "vocab/weapons.h"
#include "woof/actor/items.h"
#include "woof/actor/weapons/arsenal.h"
#include "woof/actor/weapons/owning.h"
#include "woof/object/classes.h"
#include "woof/object/traits.h"

bool Kit_IsWeapon(int type)
{
    const traits_t *traits = Traits_Of(type);
    const int acts_as =
        traits->kind == KIND_STOCK_PICKUP ? traits->stock_pickup : type;
    return traits->kind >= KIND_WEAPON || Weapon_Find(Class_Name(acts_as)) >= 0;
}

static void Disarm(mobj_t *player)
{
    const int fist = Class_Find("Fist");
    for (int type = 0; type < num_mobj_types; type++)
    {
        if (Traits_Of(type)->kind == KIND_AMMO
            || (Kit_IsWeapon(type) && !Class_IsA(type, fist)))
        {
            Items_Take(player, type, 0);
        }
    }
}

static void TopUp(mobj_t *player, const kit_item_t *item)
{
    const traits_t *traits = Traits_Of(item->type);
    if (traits->kind == KIND_AMMO)
    {
        // Giving it would double it at two of the skills.
        const int wanted =
            (int)Int_Min(item->amount ? item->amount : traits->initial.amount,
                         Items_Most(player, item->type));
        Items_Set(player, item->type,
                  (int)Int_Max(wanted, Items_Held(player, item->type)));
        return;
    }
    const int lack = (int)Int_Max(item->amount, 1)
                     - Items_Count(player, Class_Name(item->type));
    if (lack > 0)
    {
        Items_Give(player, item->type, lack);
    }

    // Even one that a pickup would not switch to.
    if (lack > 0 && Arsenal_On() && Kit_IsWeapon(item->type)
        && Weapons_Owns(player->player, item->type))
    {
        Weapons_Select(player->player, item->type);
    }
}

void Kit_Give(const mission_t *mission, mobj_t *player)
{
    for (int i = 0; i < mission->kit.count; i++)
    {
        if (mission->kit.items[i].class_name)
        {
            TopUp(player, &mission->kit.items[i]);
        }
        else
        {
            Disarm(player);
        }
    }
}
