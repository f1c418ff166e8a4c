#include "woof/stealth/world.h"

#include "info.h"
#include "p_map.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"

#include "woof/core/saved.h"
#include "woof/level/terrain.h"
#include "woof/object/definitions.h"
#include "woof/object/flags.h"
#include "woof/stealth/errands.h"
#include "woof/stealth/light.h"
#include "woof/stealth/maskers.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/target.h"

#define PLAYER_HEIGHT FIX(56)

_Static_assert(PLAYER_SLOTS == MAXPLAYERS, "a slot for each player");

static bool InSight(mobj_t *looker, mobj_t *target)
{
    stealth.sight_lines++;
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

static bool InSightFrom(mobj_t *looker, vec2_t from, vec3_t place)
{
    static mobj_t probe;
    probe.x = from.x;
    probe.y = from.y;
    probe.height = looker->height;
    probe.subsector = R_PointInSubsector(from.x, from.y);
    const fix_t floor = probe.subsector->sector->floorheight;
    const bool there = from.x == looker->x && from.y == looker->y;
    probe.z = there || looker->flags & MF_NOGRAVITY
                  ? (fix_t)Int_Max(looker->z, floor)
                  : floor;
    return PlaceInSight(&probe, place);
}

static int LightAt(vec2_t place)
{
    return Light_InSector(R_PointInSubsector(place.x, place.y)->sector);
}

static lighting_t LightingOf(const mobj_t *mobj)
{
    const sector_t *sector = mobj->subsector->sector;
    return (lighting_t){(int32_t)(sector - sectors), Light_InSector(sector)};
}

static target_t TargetOf(mobj_t *mobj)
{
    return World_Target(mobj, World_Slot(mobj));
}

static corpse_t CorpseOf(const mobj_t *mobj)
{
    if (!mobj || !Mobj_Exists(mobj))
    {
        return (corpse_t){0};
    }
    return (corpse_t){.exists = true,
                      .place = {mobj->x, mobj->y},
                      .dead = mobj->health <= 0,
                      .still = mobj->tics == -1,
                      .drawn = mobj->sprite != SPR_TNT1
                               && !Actor_HasFlag(mobj, FLAG_INVISIBLE)};
}

static world_t world = {.patrols = &stealth.patrols,
                        .space = Terrain_Space,
                        .in_sight = InSight,
                        .place_in_sight = PlaceInSight,
                        .in_sight_from = InSightFrom,
                        .is_safe_walk = Errands_IsSafeWalk,
                        .refuge_of = Errands_Refuge,
                        .maskers_near = Maskers_Near,
                        .light_at = LightAt,
                        .lighting_of = LightingOf,
                        .flickers = Light_Flickers,
                        .target_of = TargetOf,
                        .corpse_of = CorpseOf,
                        .minds_near = Monsters_Near,
                        .hold = P_SetTarget,
                        .sync_held = Saved_SyncMobj};

const world_t *World_Now(void)
{
    world.now = leveltime;
    world.patrols_unlinked = stealth.patrols_unlinked;
    return &world;
}

patrol_map_t *World_Patrols(void)
{
    return &stealth.patrols;
}

void World_Reset(void)
{
    world.acoustics = Definitions_Acoustics();
}

void World_FindStarts(void)
{
    world.start_count = 0;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++)
    {
        const mapthing_t *start = &playerstarts[slot];
        if (start->type && (slot == 0 || playeringame[slot]))
        {
            const vec2_t place = {FIX(start->x), FIX(start->y)};
            world.starts[world.start_count++] = (vec3_t){
                place.x, place.y,
                R_PointInSubsector(place.x, place.y)->sector->floorheight};
        }
    }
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
