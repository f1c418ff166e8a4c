#include "woof/level/step.h"

#include "doomstat.h"

#include "p_map.h"
#include "p_mobj.h"
#include "p_spec.h"

#include "space/map/plane.h"
#include "woof/object/extras.h"
#include "woof/object/hooks.h"

#define DIAGONAL 46341 // the sine of 45 degrees

fix_t Step_Length(const mobj_t *mobj, int pace)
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

static int CompassPoint(bam_t direction)
{
    return (int)((direction + BAM_45 / 2) / BAM_45);
}

vec2_t Step_Compass(vec2_t from, bam_t direction, fix_t length)
{
    static const fix_t east[COMPASS_POINTS] = {
        FIX_ONE, DIAGONAL, 0, -DIAGONAL, -FIX_ONE, -DIAGONAL, 0, DIAGONAL};
    return Plane_Offset(
        from, Fix_Mul(length, east[CompassPoint(direction)]),
        Fix_Mul(length, east[CompassPoint(direction - BAM_90)]));
}

static void PushLines(mobj_t *mobj)
{
    while (numspechit > 0)
    {
        P_UseSpecialLine(mobj, spechit[--numspechit], 0, false);
    }
}

step_result_t Step_To(mobj_t *mobj, vec2_t place, bool pushes)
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
        PushLines(mobj);
    }
    return STEP_BLOCKED;
}

void Step_Face(mobj_t *mobj, bam_t direction)
{
    mobj->movedir = (short)CompassPoint(direction);
    const bam_t facing = CompassPoint(mobj->angle) * BAM_45;
    const bam_t turn = mobj->movedir * BAM_45 - facing;
    mobj->angle = facing;
    if (turn)
    {
        mobj->angle += turn <= BAM_180 ? BAM_45 : -BAM_45;
    }
}
