#include "mind/senses/aim.h"

#include "mind/world.h"

#define FULL_ERROR_DISTANCE FIX(512)
#define LONGEST_LEAD FIX(3 * TICS_A_SECOND)
#define LEAD_PASSES 4

static fix_t SettlingTime(const senses_t *senses)
{
    return 2 * (FIX(2) + senses->value[AIM_IN_RANGE_TIME]) * TICS_A_SECOND;
}

static fix_t HoldingTime(const senses_t *senses)
{
    return senses->value[AIM_HOLD_FIRE] * TICS_A_SECOND;
}

fix_t Aim_Advance(const senses_t *senses, fix_t time, bool perceived)
{
    if (!perceived)
    {
        return (fix_t)((int64_t)time * (TICS_A_SECOND - 1) / TICS_A_SECOND);
    }
    // A hold longer than the settling must still run out.
    return (fix_t)Int_Min((int64_t)time + FIX_ONE,
                          Int_Max(SettlingTime(senses), HoldingTime(senses)));
}

bool Aim_HoldsFire(const senses_t *senses, fix_t time)
{
    return time < HoldingTime(senses);
}

fix_t Aim_Error(const senses_t *senses, fix_t time, fix_t distance)
{
    const fix_t settling = SettlingTime(senses);
    fix_t scale = 4 * (fix_t)Int_Abs(FIX_ONE - senses->value[AIM_ACCURACY]);
    if (time < settling)
    {
        scale += Fix_Scale(4 * scale, settling - time, settling);
    }
    const fix_t unit = Fix_Scale(senses->value[AIM_UNIT],
                                 (fix_t)Int_Min(distance, FULL_ERROR_DISTANCE),
                                 FULL_ERROR_DISTANCE);
    return Fix_Mul(scale, unit);
}

// Each band of a sphere has an area in proportion to its height.
vec3_t Aim_Offset(random_t *dice, fix_t error)
{
    const fix_t z = Random_Between(dice, -error, error);
    const fix_t level =
        (fix_t)Int_Sqrt((uint64_t)((int64_t)error * error - (int64_t)z * z));
    const vec2_t flat = Vec2_Moved((vec2_t){0, 0}, Random_Next(dice), level);
    return (vec3_t){flat.x, flat.y, z};
}

vec2_t Aim_Lead(vec2_t shooter, vec2_t target, vec2_t velocity, fix_t speed)
{
    vec2_t lead = {0, 0};
    for (int pass = 0; pass < LEAD_PASSES; pass++)
    {
        const fix_t distance = Vec2_Distance(shooter, Vec2_Sum(target, lead));
        const fix_t flight =
            (fix_t)Int_Min(Fix_Div(distance, speed), LONGEST_LEAD);
        lead =
            (vec2_t){Fix_Mul(velocity.x, flight), Fix_Mul(velocity.y, flight)};
    }
    return lead;
}
