#include "mind/senses/footsteps.h"

#define STEP_TIME 10

// Doom's players sail down stairs and land hard, but never get this far above
// them. The grunt needs a drop of more than this.
#define HIGHEST_OVER_STAIRS FIX(35)

// Map units a tic.
#define SLOWEST_WALK FIX(1)
#define FASTEST_SLIDE FIX(12)
#define FASTEST_RUN FIX(64)

void Feet_Init(feet_t *feet)
{
    *feet = (feet_t){.place = {FIX_MAX, FIX_MAX}};
}

footfall_t Feet_Advance(feet_t *feet, const gait_t *gait)
{
    const fix_t speed = Vec2_Distance(gait->place, feet->place);
    feet->place = gait->place;
    feet->falling =
        gait->above_floor > (feet->falling ? 0 : HIGHEST_OVER_STAIRS);
    if (speed > FASTEST_RUN)
    {
        return FOOTFALL_TELEPORTED;
    }

    // Being carried by a floor, or sliding to a halt, is no walk.
    const bool on_foot =
        gait->above_floor <= 0 && speed >= SLOWEST_WALK
        && (gait->steered
            || Vec2_Distance((vec2_t){0, 0}, gait->momentum) > FASTEST_SLIDE);
    if (!on_foot || ++feet->stride < STEP_TIME)
    {
        return FOOTFALL_NONE;
    }
    feet->stride = 0;
    return speed > gait->fastest_walk ? FOOTFALL_RUN : FOOTFALL_WALK;
}

void Feet_Sync(stream_t *stream, feet_t *feet)
{
    Stream_Vec2(stream, &feet->place);
    Stream_Range(stream, &feet->stride, 0, STEP_TIME);
    Stream_Bool(stream, &feet->falling);
}
