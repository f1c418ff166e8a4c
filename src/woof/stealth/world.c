#include "woof/stealth/world.h"

#include "p_map.h"
#include "r_defs.h"
#include "r_main.h"

#include "woof/level/terrain.h"
#include "woof/object/definitions.h"
#include "woof/stealth/light.h"
#include "woof/stealth/target.h"

#define PLAYER_HEIGHT FIX(56)

_Static_assert(PLAYER_SLOTS == MAXPLAYERS, "a slot for each player");

static patrol_map_t patrols;

static bool InSight(mobj_t *looker, mobj_t *target)
{
    return P_CheckSight(looker, target);
}

static bool PlaceInSight(mobj_t *looker, vec3_t place)
{
    static mobj_t probe = {.height = PLAYER_HEIGHT};
    probe.x = place.x;
    probe.y = place.y;
    probe.z = place.z;
    probe.subsector = R_PointInSubsector(place.x, place.y);
    return P_CheckSight(looker, &probe);
}

static int LightAt(vec2_t place)
{
    return Light_InSector(R_PointInSubsector(place.x, place.y)->sector);
}

static world_t world = {.patrols = &patrols,
                        .space = Terrain_Space,
                        .in_sight = InSight,
                        .place_in_sight = PlaceInSight,
                        .light_at = LightAt};

const world_t *World_Now(void)
{
    world.now = leveltime;
    return &world;
}

patrol_map_t *World_Patrols(void)
{
    return &patrols;
}

void World_Reset(void)
{
    patrols.count = 0;
    world.acoustics = Definitions_Acoustics();
}

int World_Slot(const mobj_t *mobj)
{
    if (mobj && mobj->player)
    {
        return mobj->player->mo == mobj ? (int)(mobj->player - players)
                                        : NO_SLOT;
    }
    return mobj && (mobj->flags & MF_FRIEND) && !Target_IsStandIn(mobj)
               ? FRIEND_SLOT
               : NO_SLOT;
}
