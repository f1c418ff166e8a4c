#include "woof/stealth/closet.h"

#include "r_defs.h"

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
    return Terrain_IsNearArrival(place, (int64_t)radius + ARRIVAL_RADIUS);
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

// A map may block a closet on purpose, with a monster that stock lets sleep.
static bool MayHaveToMakeWay(const monster_t *monster)
{
    const mind_t *mind = &monster->mind;
    return mind->mode == MODE_IDLE && monster->made_way_at <= mind->mode_since
           && !mind->in_ambush && Mind_Investigates(mind)
           && (!mind->has_post
               || monster->mobj->subsector->sector->soundtarget);
}

static void ClearDestination(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    const mobj_t *mobj = monster->mobj;
    if (!MayHaveToMakeWay(monster))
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

// A patrol route of one point is a post too.
static bool StandsForGood(const mind_t *mind)
{
    return mind->mode == MODE_IDLE
           || (mind->mode == MODE_PATROL && mind->pause_until == FOR_EVER);
}

// Only a mind that is on its way somewhere takes steps, so it is sent back to
// where it stood, which is already its walker's goal.
static void SendBack(monster_t *monster)
{
    mind_t *mind = &monster->mind;
    const world_t *world = World_Now();
    if (mind->mode == MODE_PATROL)
    {
        mind->pause_until = NEVER;
        Mind_Wake(mind);
        monster->walker.goal = world->patrols->items[mind->beat.point].place;
        return;
    }
    if (!Modes_IsHome(mind)
        && !(mind->has_post && Mind_Value(mind, RETURNS_HOME)))
    {
        mind->has_post = true;
        mind->post = Mind_Place(mind);
        mind->post_facing = mind->self.facing;
    }
    Modes_Enter(mind, world, MODE_RETURN, Cause_Of(CAUSE_GIVING_WAY));
    mind->new_goal = false;
}

static void AskWay(monster_t *monster)
{
    mobj_t *near[MOST_ASKED];
    const int count = Walker_HeldUpBy(&monster->walker, monster->mobj, near);
    for (int i = 0; i < count; i++)
    {
        monster_t *other = Mobj_IsAlive(near[i]) ? Monster_Of(near[i]) : NULL;
        if (!other || !other->settled || !Mind_Investigates(&other->mind))
        {
            continue;
        }
        const mind_t *mind = &other->mind;

        // Else those who gave way would displace each other for ever.
        const bool stands =
            StandsForGood(mind) && monster->mind.cause.kind != CAUSE_GIVING_WAY;
        const bool walks = other->walker.active && mind->mode != MODE_FIGHT
                           && Steps_Walks(mind, World_Now()->now);
        if ((stands || walks)
            && Walker_AskWay(&monster->walker, monster->mobj, &other->walker,
                             other->mobj, Mind_Value(mind, SEARCH_SPEED),
                             stands)
            && stands)
        {
            SendBack(other);
        }
    }
}

void Closet_MakeWay(monster_t *monster)
{
    ClearDestination(monster);
    AskWay(monster);
}
