#include "yard.h"

#include <stdio.h>
#include <stdlib.h>

#include "doomstat.h"
#include "info.h"
#include "p_mobj.h"

#include "base/angle.h"
#include "base/memory.h"
#include "woof/core/lifecycle.h"
#include "woof/object/classes.h"
#include "woof/remote/stage.h"
#include "woof/view/debug/debug.h"

// Open ground in wads/yard.py, facing away from the player: the four patrol
// points, and then the sides between them.
static const struct
{
    int x, y, degrees;
} spots[] = {{256, 256, 0},  {1024, 768, 180}, {1024, 256, 90},
             {256, 768, 0},  {640, 256, 0},    {640, 768, 90},
             {1024, 512, 0}, {256, 512, 90},   {832, 864, 90},
             {896, 128, 0},  {448, 864, 0},    {1184, 896, 90}};

static bool overlay_due;

// A missile, say, is left for its owner to spawn.
static bool IsForMaps(int type)
{
    return type != NO_TYPE
           && (mobjinfo[type].doomednum > 0
               || mobjinfo[type].flags & (MF_SHOOTABLE | MF_SPECIAL));
}

static void Place(const char *name, int spot)
{
    Stage_Spawn(name, name,
                (vec2_t){spots[spot].x * FRACUNIT, spots[spot].y * FRACUNIT},
                Angle_FromDegrees(spots[spot].degrees * FRACUNIT), false);
}

static void LevelReady(void)
{
    char name[128];
    int placed = 0, length = 0;
    bool any_monster = false;
    for (const char *rest = getenv("EARSHOT_TRY");
         placed < COUNT_OF(spots) - 1
         && sscanf(rest, "%127s%n", name, &length) == 1;
         rest += length)
    {
        const int type = Class_Find(name);
        if (IsForMaps(type))
        {
            Place(name, placed++);
            any_monster |= (mobjinfo[type].flags & MF_SHOOTABLE) != 0;
        }
    }
    // The text may only extend the stock monsters, or bring a weapon.
    if (!any_monster)
    {
        Place("ZombieMan", placed);
    }
    // From here the map has the whole yard in view.
    Stage_Place(players[consoleplayer].mo,
                (vec2_t){-96 * FRACUNIT, 384 * FRACUNIT}, 0);
    overlay_due = true;
}

void Yard_Start(void)
{
    static const lifecycle_t part = {.level_ready = LevelReady};
    if (getenv("EARSHOT_TRY"))
    {
        Lifecycle_Join(&part);
    }
}

void Yard_ShowOverlay(void)
{
    if (overlay_due && gamestate == GS_LEVEL && leveltime > 0)
    {
        overlay_due = false;
        Debug_ShowOverlay();
    }
}
