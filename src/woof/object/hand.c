#include "woof/object/hand.h"

#include <assert.h>

#include "d_items.h"
#include "doomstat.h"

#include "decorate/numbering.h"
#include "woof/object/flags.h"

static hand_t hands[MAXPLAYERS];

hand_t *Hand_Of(const player_t *player)
{
    assert(player >= players && player < players + MAXPLAYERS);
    return &hands[player - players];
}

int Hand_Weapon(const player_t *player)
{
    const int type = Hand_Of(player)->ready;
    return player->readyweapon == WP_CLASS && type > 0 ? type : NO_TYPE;
}

bool Hand_IsMelee(const player_t *player)
{
    const int type = Hand_Weapon(player);
    return type == NO_TYPE
               ? weaponinfo[player->readyweapon].flags & WPF_FLEEMELEE
               : Flags_ClassHas(type, FLAG_MELEEWEAPON);
}
