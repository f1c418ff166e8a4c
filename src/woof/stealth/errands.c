#include "woof/stealth/errands.h"

#include "doomstat.h"
#include "info.h"
#include "m_bbox.h"
#include "p_map.h"
#include "p_maputl.h"
#include "p_setup.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_main.h"

#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "space/walk/reach.h"
#include "space/walk/steering.h"
#include "woof/level/terrain.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"
#include "woof/stealth/target.h"
#include "woof/stealth/world.h"

// A round keeps this far from a teleport destination.
#define ARRIVAL_ROOM FIX(64)

#define REFUGES_COMPARED 4
#define LONGEST_FLIGHT FIX(4096)

// For the engine's iterator, which takes no context.
static fixed_t swept[4];

static bool IsHazard(const sector_t *sector)
{
    return sector->floordata || sector->ceilingdata
           || (mbf21 && (sector->special & KILL_MONSTERS_MASK));
}

static boolean IsHarmless(line_t *line)
{
    const bool touches = swept[BOXRIGHT] > line->bbox[BOXLEFT]
                         && swept[BOXLEFT] < line->bbox[BOXRIGHT]
                         && swept[BOXTOP] > line->bbox[BOXBOTTOM]
                         && swept[BOXBOTTOM] < line->bbox[BOXTOP]
                         && P_BoxOnLineSide(swept, line) == -1;
    return !touches || !line->backsector
           || !(line->special || IsHazard(line->frontsector)
                || IsHazard(line->backsector));
}

static int Block(fixed_t coordinate, fixed_t origin)
{
    return (int)(((int64_t)coordinate - origin) >> MAPBLOCKSHIFT);
}

static bool IsSafePlace(vec2_t place, fix_t margin)
{
    swept[BOXLEFT] = Fix_Saturate((int64_t)place.x - margin);
    swept[BOXRIGHT] = Fix_Saturate((int64_t)place.x + margin);
    swept[BOXBOTTOM] = Fix_Saturate((int64_t)place.y - margin);
    swept[BOXTOP] = Fix_Saturate((int64_t)place.y + margin);
    validcount++;
    for (int y = Block(swept[BOXBOTTOM], bmaporgy);
         y <= Block(swept[BOXTOP], bmaporgy); y++)
    {
        for (int x = Block(swept[BOXLEFT], bmaporgx);
             x <= Block(swept[BOXRIGHT], bmaporgx); x++)
        {
            if (!P_BlockLinesIterator(x, y, IsHarmless))
            {
                return false;
            }
        }
    }
    return !Terrain_IsNearArrival(place, (int64_t)margin + ARRIVAL_ROOM);
}

// A line is worked when the middle of a body crosses it.
bool Errands_IsSafeWalk(mobj_t *mobj, vec2_t from, vec2_t to, fix_t slack)
{
    body_t body = Terrain_Body(mobj);
    body.opens_doors = body.teleports = false;
    if (Actor_WalkingSpeed(mobj) <= 0 || IsHazard(mobj->subsector->sector)
        || !Body_CanWalkNow(Terrain_Space(), &body, from, to))
    {
        return false;
    }
    const int count = 1 + Vec2_Distance(from, to) / (2 * slack);
    for (int i = 0; i <= count; i++)
    {
        if (!IsSafePlace(Vec2_Between(from, to, i, count), 2 * slack))
        {
            return false;
        }
    }
    return true;
}

bool Errands_Stroll(mobj_t *mobj, vec2_t goal, int pace)
{
    const vec2_t here = {mobj->x, mobj->y};
    const bam_t direction = Vec2_Bearing(here, goal);
    const fix_t stride = (fix_t)Int_Min(
        Int_Min(Fix_Scale(Actor_WalkingSpeed(mobj), pace, 100), mobj->radius),
        Vec2_Distance(here, goal));
    const vec2_t place = Vec2_Moved(here, direction, stride);
    if (!P_TryMove(mobj, place.x, place.y, false))
    {
        return false;
    }
    if (!(mobj->flags & (MF_FLOAT | MF_NOGRAVITY)))
    {
        mobj->z = mobj->floorz;
    }
    const int32_t turn = (int32_t)(direction - mobj->angle);
    mobj->angle += (bam_t)Int_Clamp(turn, -(int32_t)BAM_45, BAM_45);
    mobj->movedir = (short)Angle_Octant(direction);
    return true;
}

// Another coward is no refuge, or two would run to each other.
static bool IsRefuge(const mobj_t *mobj, int type)
{
    return Mobj_Exists(mobj) && mobj->health > 0 && Class_IsA(mobj->type, type)
           && !(mobj->flags & MF_FRIEND)
           && !(mobj->monster
                && Mind_Value(&mobj->monster->mind, CHASE_STYLE) == CHASE_FLEE);
}

// The nearest few in a straight line, nearest first. Returns how many.
static int FindRefuges(const mind_t *mind, mobj_t *found[REFUGES_COMPARED + 1])
{
    const int type = Class_Replacement(Mind_Value(mind, FLEE_TO) - 1);
    const vec2_t here = Mind_Place(mind);
    int64_t gaps[REFUGES_COMPARED + 1];
    int count = 0;
    for (thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        mobj_t *mobj = (mobj_t *)thinker;
        if (!IsRefuge(mobj, type))
        {
            continue;
        }
        const int64_t gap = Vec2_BoxDistance(here, (vec2_t){mobj->x, mobj->y});
        int at = count;
        for (; at > 0 && gaps[at - 1] > gap; at--)
        {
            gaps[at] = gaps[at - 1];
            found[at] = found[at - 1];
        }
        gaps[at] = gap;
        found[at] = mobj;
        count += count < REFUGES_COMPARED;
    }
    return count;
}

mobj_t *Errands_Refuge(const mind_t *mind)
{
    mobj_t *found[REFUGES_COMPARED + 1];
    const int count = FindRefuges(mind, found);
    const body_t body = Terrain_Body(mind->self.figure.mobj);
    reach_t *reach =
        Reach_Begin(Terrain_Space(), &body, Mind_Place(mind), LONGEST_FLIGHT);
    mobj_t *nearest = NULL;
    fix_t shortest = FIX_MAX;
    for (int i = 0; i < count; i++)
    {
        vec2_t place = {found[i]->x, found[i]->y};
        fix_t walk;
        if (Vec2_BoxDistance(Mind_Place(mind), place) < shortest
            && Body_NearestFit(Terrain_Space(), &body, place,
                               2 * (body.radius + found[i]->radius), &place)
            && Reach_Distance(reach, place, &walk) && walk < shortest)
        {
            nearest = found[i];
            shortest = walk;
        }
    }
    Reach_Free(reach);
    return nearest;
}

bool Errands_Report(mobj_t *mobj, mobj_t *refuge)
{
    const monster_t *teller = Monster_Of(mobj);
    monster_t *hearer = Monster_Of(refuge);
    if (teller && hearer)
    {
        // Word of mouth moves even one in ambush.
        const bool in_ambush = hearer->mind.in_ambush;
        hearer->mind.in_ambush = false;
        Squad_PassOn(&teller->mind.self.figure, &teller->mind.belief,
                     &hearer->mind, World_Now(), "warning", CAUSE_WARNED);
        hearer->mind.in_ambush = in_ambush && Mode_IsCalm(hearer->mind.mode);
    }
    return hearer != NULL;
}

void Errands_Investigate(mobj_t *mobj, const mobj_t *thing)
{
    monster_t *monster = mobj->health > 0 ? Monster_Of(mobj) : NULL;
    if (!monster || !thing || thing == mobj
        || !Mind_Investigates(&monster->mind))
    {
        return;
    }
    if (!monster->settled)
    {
        Monster_Settle(monster);
    }
    const figure_t place = {.place = Body_Place(thing)};
    const cause_t cause = {.kind = CAUSE_SENT,
                           .distance =
                               Vec3_Distance(Body_Place(mobj), place.place)};
    Modes_RunErrand(&monster->mind, World_Now(), &place, cause);
    Target_Point(monster);
}
