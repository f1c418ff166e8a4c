#include "mind/senses/visibility.h"

#define DARKEST_SHADE 31
#define UNSHADED_LIGHT 240
#define NEARNESS_SCALE FIX(1280)
#define HAZE_DEPTH FIX(256)
#define MOST_NEARNESS (FIX(47) / 2)

fix_t Visibility_Fade(int light, fix_t distance)
{
    const int64_t gloom = (int64_t)(UNSHADED_LIGHT - light) * FIX_ONE / 4;
    const int64_t nearness =
        Int_Min(MOST_NEARNESS, Fix_Div(NEARNESS_SCALE, distance));
    const int64_t shade = Int_Clamp(gloom - nearness, 0, FIX(DARKEST_SHADE));
    return (fix_t)((FIX(DARKEST_SHADE) - shade) * 100 / DARKEST_SHADE);
}

int Visibility_Haze(const senses_t *senses, fix_t distance)
{
    return (int)((int64_t)senses->value[VISION_HAZE] * distance / HAZE_DEPTH);
}

fix_t Visibility_Of(const senses_t *senses, int light, fix_t distance)
{
    const int range = senses->value[VISION_RANGE];
    if (range == 0 || (range != VISION_UNLIMITED && distance > FIX(range)))
    {
        return 0;
    }
    light -= Visibility_Haze(senses, distance);
    return Visibility_Fade(light + senses->value[VISION_AMPLIFIER]
                               - senses->value[VISION_DAMPER],
                           distance);
}

bool Visibility_IsEnough(const senses_t *senses, fix_t visibility)
{
    return visibility > 0 && visibility >= FIX(senses->value[VISION_THRESHOLD]);
}

int Visibility_Reach(const senses_t *senses, int light)
{
    int seen = 0;
    int unseen = VISION_UNLIMITED + 1;
    while (unseen - seen > 1)
    {
        const int middle = (seen + unseen) / 2;
        if (Visibility_IsEnough(senses,
                                Visibility_Of(senses, light, FIX(middle))))
        {
            seen = middle;
        }
        else
        {
            unseen = middle;
        }
    }
    return seen;
}
