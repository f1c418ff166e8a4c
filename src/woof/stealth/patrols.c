#include "woof/stealth/patrols.h"

#include "p_tick.h"

#include "base/edition.h"
#include "space/walk/reach.h"
#include "woof/level/terrain.h"
#include "woof/object/classes.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/world.h"

static bool IsPoint(const mobj_t *mobj)
{
    return stealth.patrol_point_type != NO_TYPE
           && Class_IsA(mobj->type, stealth.patrol_point_type);
}

void Patrols_NoteSpawn(const mobj_t *mobj)
{
    stealth.patrols_stale |= IsPoint(mobj);
}

// The engine rounds a map thing's angle down to 45 degrees.
static bam_t Facing(const mobj_t *mobj)
{
    return mobj->spawnpoint.type
               ? Angle_FromDegrees(FIX(mobj->spawnpoint.angle % 360))
               : mobj->angle;
}

static bool IsKnown(const patrol_map_t *map, vec2_t place)
{
    for (int i = 0; i < map->count; i++)
    {
        if (Vec2_Equal(map->items[i].place, place))
        {
            return true;
        }
    }
    return false;
}

// Only walls count: doors may open, and a guard may fly. A way round a pillar
// or a corner will do, if it is at most half as long again.
static bool HasWay(vec2_t from, vec2_t to)
{
    static const body_t gnat = {
        .radius = FIX_ONE, .flies = true, .opens_doors = true};
    if (!Corrected(CORRECT_PATROL_WALLS)
        || Body_CanWalk(Terrain_Space(), &gnat, from, to))
    {
        return true;
    }
    reach_t *reach = Reach_Begin(Terrain_Space(), &gnat, from,
                                 Fix_Scale(Vec2_Distance(from, to), 3, 2));
    fix_t walk;
    const bool found = Body_NearestFit(Terrain_Space(), &gnat, to, FIX(16), &to)
                       && Reach_Distance(reach, to, &walk);
    Reach_Free(reach);
    return found;
}

// Points are only ever added, so that guards' indices stay good.
void Patrols_Update(void)
{
    if (!stealth.patrols_stale)
    {
        return;
    }
    stealth.patrols_stale = false;
    patrol_map_t *map = World_Patrols();
    for (const thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        const mobj_t *mobj = (const mobj_t *)thinker;
        if (Mobj_Exists(mobj) && IsPoint(mobj)
            && !IsKnown(map, (vec2_t){mobj->x, mobj->y}))
        {
            LIST_PUSH(map, (patrol_point_t){.place = {mobj->x, mobj->y},
                                            .facing = Facing(mobj),
                                            .pauses = mobj->flags & MF_AMBUSH});
        }
    }
    Patrol_Link(map, HasWay);
}
