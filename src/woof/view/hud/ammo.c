#include "woof/view/hud/ammo.h"

#include <stdio.h>

#include "doomstat.h"

#include "woof/actor/weapons/arsenal.h"
#include "woof/actor/weapons/looks.h"
#include "woof/actor/weapons/owning.h"
#include "woof/object/classes.h"
#include "woof/object/hand.h"
#include "woof/view/draw/lettering.h"

#define MARGIN 4         // dots
#define COLUMN_WIDTH 110 // dots, which stops short of the gem
#define NAME_TICS (2 * TICRATE)

// The type, for a while after each change; else NO_TYPE.
static int NewlyChosen(const player_t *player)
{
    static int chosen = NO_TYPE, since;
    if (chosen != Weapons_Coming(player))
    {
        since = chosen == NO_TYPE ? -NAME_TICS : gametic;
        chosen = Weapons_Coming(player);
    }
    return gametic - since < NAME_TICS ? chosen : NO_TYPE;
}

void Ammo_Draw(screen_box_t area)
{
    const player_t *player = &players[displayplayer];
    const int chosen = NewlyChosen(player), held = Hand_Weapon(player);
    const int32_t *kinds = held == NO_TYPE ? NULL : Arsenal_Weapon(held)->ammo;

    char text[160] = "";
    const int length =
        snprintf(text, sizeof(text), "%.60s",
                 chosen == NO_TYPE ? "" : Looks_ItemName(chosen).text);
    if (kinds && kinds[0] != NO_TYPE && kinds[1] != NO_TYPE
        && kinds[0] != kinds[1])
    {
        snprintf(text + length, sizeof(text) - length,
                 "%s%.60s " STRESS "%d" STRESS, length ? "\n" : "",
                 Looks_ItemName(kinds[1]).text,
                 Weapons_Ammo(player, held, FIRE_ALTERNATE));
    }
    if (!*text)
    {
        return;
    }
    const pen_t pen = Lettering_Pen(TYPE_PROSE, INK_WHITE);
    screen_box_t box = Lettering_Measure(pen, Canvas_Dots(COLUMN_WIDTH), text);
    box.x = area.x + Canvas_Dots(MARGIN);
    box.y = area.y + area.height - box.height - Canvas_Dots(MARGIN);
    Lettering_Note(pen, box, 0, text, area, SHIFT_UP);
}
