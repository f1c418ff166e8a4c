#include "woof/stealth/patrols.h"

#include "p_tick.h"

#include "base/edition.h"
#include "space/walk/reach.h"
#include "woof/level/terrain.h"
#include "woof/object/classes.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/world.h"

#define LINKS_A_TIC 8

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

// They are mostly met in the order in which they were added, so the search
// starts after the last one found.
static bool IsKnown(const patrol_map_t *map, vec2_t place, int *last)
{
    for (int i = 1; i <= map->count; i++)
    {
        const patrol_point_t *point = &map->items[(*last + i) % map->count];
        if (!point->own && Vec2_Equal(point->place, place))
        {
            *last = (*last + i) % map->count;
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
    int last = -1;
    for (const thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        const mobj_t *mobj = (const mobj_t *)thinker;
        if (Mobj_Exists(mobj) && IsPoint(mobj)
            && !IsKnown(map, (vec2_t){mobj->x, mobj->y}, &last))
        {
            LIST_PUSH(map, (patrol_point_t){.place = {mobj->x, mobj->y},
                                            .facing = Facing(mobj),
                                            .pauses = mobj->flags & MF_AMBUSH,
                                            .next = NO_POINT,
                                            .walled_off = NO_POINT});
        }
    }
    if (leveltime == 0 || !Corrected(CORRECT_SENSES_BUDGET))
    {
        Patrol_Link(map, HasWay);
        return;
    }
    stealth.patrols_unlinked = map->count;
}

// The newest come first, as guards may be about to use them.
void Patrols_Relink(void)
{
    for (int i = 0; i < LINKS_A_TIC && stealth.patrols_unlinked > 0; i++)
    {
        Patrol_LinkOne(World_Patrols(), --stealth.patrols_unlinked, HasWay);
    }
}
