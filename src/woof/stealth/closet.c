#include "woof/stealth/closet.h"

#include "mind/conduct/modes.h"
#include "mind/conduct/steps.h"
#include "mind/senses/hearing.h"
#include "woof/level/terrain.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

// The radius of the widest monsters that commonly teleport in.
#define ARRIVAL_RADIUS FIX(48)

// One that could not get away does not try again at once, and so not for ever.
#define MAKE_WAY_GAP (LONGEST_WALK_HOME + TICS_A_SECOND)

static void Emerge(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    mobj_t *mobj = monster->mobj;
    const world_t *world = World_Now();

    monster->closeted = false;
    if (!mobj->target || mobj->health <= 0 || (mobj->flags & MF_FRIEND))
    {
        Mind_TakePost(mind, world, mobj->flags & MF_AMBUSH);
    }
    else if (Mind_Investigates(mind))
    {
        const noise_t noise = Noises_Last(mind->self.figure.place);
        Hearing_Recall(mind, world, &noise, CAUSE_LEFT_CLOSET);
        mind->cue = CUE_NONE;
    }
}

void Closet_Watch(monster_t *monster)
{
    const vec2_t place = {monster->mobj->x, monster->mobj->y};
    const bool moved = !Vec2_Equal(place, monster->last_place);
    monster->last_place = place;

    // Some closets teleport their monsters into further closets.
    if (moved && !Terrain_InCloset(monster->mobj))
    {
        Monster_Refresh(monster);
        Emerge(monster);
    }
}

static bool BlocksArrivals(vec2_t place, fix_t radius)
{
    const map_t *map = Space_Map(Terrain_Space());
    for (int i = 0; i < map->teleport_count; i++)
    {
        if (Vec2_BoxDistance(place, map->teleports[i].destination)
            < (int64_t)radius + ARRIVAL_RADIUS)
        {
            return true;
        }
    }
    return false;
}

// The nearest place in a straight walk that blocks nobody; ahead if it can be.
static bool FindAside(const monster_t *monster, vec2_t *aside)
{
    const body_t body = Terrain_Body(monster->mobj);
    const vec2_t here = Mind_Place(&monster->mind);
    for (int ring = 1; ring <= 4; ring++)
    {
        for (bam_t turn = 0; turn < 8; turn++)
        {
            *aside = Vec2_Moved(here, monster->mobj->angle + turn * BAM_45,
                                ring * ARRIVAL_RADIUS);
            if (!BlocksArrivals(*aside, body.radius)
                && Body_CanWalkNow(Terrain_Space(), &body, here, *aside))
            {
                return true;
            }
        }
    }
    return false;
}

void Closet_MakeWay(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    const mobj_t *mobj = monster->mobj;
    if (!Closet_MayHaveToMakeWay(monster))
    {
        return;
    }
    monster->made_way_at = World_Now()->now + 1;

    vec2_t aside;
    if (BlocksArrivals(Mind_Place(mind), mobj->radius)
        && FindAside(monster, &aside))
    {
        monster->made_way_at += MAKE_WAY_GAP;
        Modes_MovePost(mind, World_Now(), aside);
    }
}
