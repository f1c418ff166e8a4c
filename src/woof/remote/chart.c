#include "woof/remote/chart.h"

#include "p_mobj.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"

#include "woof/remote/inspect.h"
#include "woof/stealth/light.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/world.h"

#define MAN_HEIGHT FIX(56)

charted_list_t Chart_Monsters(void)
{
    charted_list_t monsters = {0};
    Monsters_Welcome();
    for (const mobj_t *mobj = Inspect_Next(NULL); mobj;
         mobj = Inspect_Next(mobj))
    {
        if (Inspect_IsMonster(mobj) && mobj->health > 0)
        {
            const monster_t *monster = Monster_Of(mobj);
            LIST_PUSH(&monsters,
                      (charted_t){mobj->type, Body_Place(mobj), mobj->angle,
                                  monster ? &monster->mind : NULL});
        }
    }
    return monsters;
}

const world_t *Chart_World(void)
{
    return World_Now();
}

int Chart_Light(int sector)
{
    return Light_InSector(&sectors[sector]);
}

bool Chart_InSight(vec3_t feet, vec3_t place)
{
    mobj_t looker = {.x = feet.x,
                     .y = feet.y,
                     .z = feet.z,
                     .height = MAN_HEIGHT,
                     .subsector = R_PointInSubsector(feet.x, feet.y)};
    return World_Now()->place_in_sight(&looker, place);
}
