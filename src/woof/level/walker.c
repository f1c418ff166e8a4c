#include "woof/level/walker.h"

#include "doomstat.h"

#include "p_map.h"
#include "p_maputl.h"
#include "p_mobj.h"
#include "p_setup.h"
#include "p_spec.h"
#include "r_state.h"

#include "base/edition.h"
#include "space/walk/steering.h"
#include "space/walk/walking.h"
#include "woof/level/terrain.h"
#include "woof/object/extras.h"
#include "woof/object/hooks.h"

#define BYSTANDER_RANGE FIX(128) // beyond its own body
#define BYSTANDER_WORK 120

typedef struct
{
    box_t box;
    span_t distance;
    mobj_t *mobj;
} bystander_t;

// One step at `pace` percent, on the ground where it stands.
static fix_t Stride(const mobj_t *mobj, int pace)
{
    fix_t length = Fix_Scale(Actor_WalkingSpeed(mobj), pace, 100);
    int friction = ORIG_FRICTION;
    const int grip = monster_friction ? P_GetMoveFactor(mobj, &friction)
                                      : ORIG_FRICTION_FACTOR;
    if (friction < ORIG_FRICTION)
    {
        length = Fix_Scale(length, ORIG_FRICTION_FACTOR + grip,
                           2 * ORIG_FRICTION_FACTOR);
    }

    // A longer step could pass through a wall.
    return (fix_t)Int_Clamp(
        length, 0, Int_Max(2 * (int64_t)mobj->radius - FIX_ONE, FIX_ONE));
}

static void PushLines(mobj_t *mobj)
{
    while (numspechit > 0)
    {
        P_UseSpecialLine(mobj, spechit[--numspechit], 0, false);
    }
}

static step_result_t Step(mobj_t *mobj, vec2_t place, bool pushes)
{
    const bool floats = mobj->flags & MF_FLOAT;
    if (P_TryMove(mobj, place.x, place.y, false))
    {
        mobj->flags &= ~MF_INFLOAT;
        if (!floats && !ES_StaysAloft(mobj))
        {
            mobj->z = mobj->floorz;
        }
        return mobj->x == place.x && mobj->y == place.y ? STEP_MOVED
                                                        : STEP_TELEPORTED;
    }
    if (floats && floatok)
    {
        mobj->z += mobj->z < tmfloorz ? FLOATSPEED : -FLOATSPEED;
        mobj->flags |= MF_INFLOAT;
        return STEP_FLOATED;
    }
    if (pushes && ES_UsesLines(mobj))
    {
        const vec2_t before = {mobj->x, mobj->y};
        PushLines(mobj);
        if (!Vec2_Equal(before, (vec2_t){mobj->x, mobj->y})
            && Corrected(CORRECT_SWITCHED_TELEPORTERS))
        {
            return STEP_TELEPORTED;
        }
    }
    return floatok ? STEP_TOO_STEEP : STEP_BLOCKED;
}

// Sets movedir to the nearest compass point, and turns 45 degrees towards it.
static void Face(mobj_t *mobj, bam_t direction)
{
    mobj->movedir = (short)Angle_Octant(direction);
    const bam_t facing = Angle_Octant(mobj->angle) * BAM_45;
    const bam_t turn = mobj->movedir * BAM_45 - facing;
    mobj->angle = facing;
    if (turn)
    {
        mobj->angle += turn <= BAM_180 ? BAM_45 : -BAM_45;
    }
}

// Ties go by place, as the engine's lists are in another order after a load.
static bool ComesBefore(const bystander_t *a, const bystander_t *b)
{
    if (a->distance != b->distance)
    {
        return a->distance < b->distance;
    }
    return a->box.low.x != b->box.low.x ? a->box.low.x < b->box.low.x
                                        : a->box.low.y < b->box.low.y;
}

// Returns the new count. The list has room for one more than it keeps.
static int Consider(bystander_t *nearest, int count, const mobj_t *walker,
                    mobj_t *other)
{
    const vec2_t place = {other->x, other->y};
    const bystander_t found = {
        Box_Grown((box_t){place, place}, other->radius),
        Plane_Length((vec2_t){walker->x, walker->y}, place), other};
    int at = count;
    for (; at > 0 && ComesBefore(&found, &nearest[at - 1]); at--)
    {
        nearest[at] = nearest[at - 1];
    }
    nearest[at] = found;
    return (int)Int_Min(count + 1, DETOUR_BYSTANDERS);
}

static int Block(fixed_t coordinate, fixed_t origin, int count)
{
    return (int)Int_Clamp(((int64_t)coordinate - origin) >> MAPBLOCKSHIFT, 0,
                          count - 1);
}

// A player is never among them.
static int FindNearest(const mobj_t *walker,
                       bystander_t nearest[DETOUR_BYSTANDERS + 1])
{
    const vec2_t place = {walker->x, walker->y};
    const box_t near = Box_Grown((box_t){place, place},
                                 (int64_t)walker->radius + BYSTANDER_RANGE);
    space_t *space = Terrain_Space();
    int count = 0;
    for (int y = Block(near.low.y, bmaporgy, bmapheight);
         y <= Block(near.high.y, bmaporgy, bmapheight); y++)
    {
        for (int x = Block(near.low.x, bmaporgx, bmapwidth);
             x <= Block(near.high.x, bmaporgx, bmapwidth); x++)
        {
            for (mobj_t *other = blocklinks[y * bmapwidth + x]; other;
                 other = other->bnext)
            {
                if (other != walker && other->flags & MF_SOLID
                    && !other->player)
                {
                    count = Consider(nearest, count, walker, other);
                }
                Work_Add(space, BYSTANDER_WORK);
            }
        }
    }
    return count;
}

static int Bystanders(const mobj_t *walker, box_t boxes[DETOUR_BYSTANDERS])
{
    bystander_t nearest[DETOUR_BYSTANDERS + 1];
    const int count = FindNearest(walker, nearest);
    for (int i = 0; i < count; i++)
    {
        boxes[i] = nearest[i].box;
    }
    return count;
}

static vec2_t Place(const mobj_t *mobj)
{
    return (vec2_t){mobj->x, mobj->y};
}

static bam_t Heading(const mobj_t *mobj)
{
    return mobj->movedir * BAM_45;
}

static bool IsMoving(int sector)
{
    return sectors[sector].floordata || sectors[sector].ceilingdata;
}

static int NextTaggedLine(int sector, int after)
{
    return P_FindLineFromLineTag(&(line_t){.tag = sectors[sector].tag}, after);
}

void Walker_SetGoal(walker_t *walker, vec2_t goal)
{
    Walk_SetGoal(walker, Terrain_Space(), goal);
}

static walk_step_t StepOf(walker_t *walker, mobj_t *mobj, int pace)
{
    static const walk_game_t game = {.place = Place,
                                     .heading = Heading,
                                     .step = Step,
                                     .face = Face,
                                     .bystanders = Bystanders,
                                     .is_moving = IsMoving,
                                     .next_tagged_line = NextTaggedLine,
                                     .fresh_space = Terrain_FreshSpace};
    return (walk_step_t){walker,
                         &game,
                         mobj,
                         Terrain_Space(),
                         Terrain_Body(mobj),
                         Stride(mobj, pace)};
}

walk_result_t Walker_Step(walker_t *walker, mobj_t *mobj, int pace)
{
    const walk_step_t walk = StepOf(walker, mobj, pace);
    return Walk_Step(&walk);
}

int Walker_HeldUpBy(walker_t *walker, mobj_t *mobj, mobj_t *others[MOST_ASKED])
{
    if (!Walk_IsHeldUp(walker, Terrain_Space()))
    {
        return 0;
    }
    bystander_t nearest[DETOUR_BYSTANDERS + 1];
    const int count = (int)Int_Min(FindNearest(mobj, nearest), MOST_ASKED);
    for (int i = 0; i < count; i++)
    {
        others[i] = nearest[i].mobj;
    }
    return count;
}

bool Walker_AskWay(walker_t *walker, mobj_t *mobj, walker_t *others_walker,
                   mobj_t *other, int pace, bool stands)
{
    const walk_step_t asker = StepOf(walker, mobj, pace);
    const walk_step_t asked = StepOf(others_walker, other, pace);
    return Walk_AskWay(&asker, &asked, stands);
}

bool Walker_StepToward(mobj_t *mobj, bam_t direction, int pace)
{
    const vec2_t place =
        Vec2_Moved((vec2_t){mobj->x, mobj->y}, direction, Stride(mobj, pace));
    const step_result_t result = Step(mobj, place, true);
    if (result != STEP_TELEPORTED)
    {
        Face(mobj, direction);
    }
    return Step_Succeeded(result);
}
