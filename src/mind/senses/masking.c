#include "mind/senses/masking.h"

#include "mind/senses/hearing.h"

int Masking_At(const world_t *world, vec3_t place, int32_t *budget)
{
    masker_t maskers[MOST_MASKERS];
    const int count = world->maskers_near(Vec3_Flat(place), maskers);
    if (count == 0)
    {
        return 0;
    }
    sound_listener_t ears[MOST_MASKERS];
    for (int i = 0; i < count; i++)
    {
        ears[i] = (sound_listener_t){.place = maskers[i].place,
                                     .limit = maskers[i].radius};
    }
    sound_source_t source = Hearing_Source(
        world, &(noise_t){.place = place, .door_sector = NO_SECTOR});
    source.budget = budget;
    Sound_Spread(world->space(), &source, ears, count);

    int64_t most = 0;
    for (int i = 0; i < count; i++)
    {
        const int64_t radius = maskers[i].radius;
        if (ears[i].path.reached)
        {
            most = Int_Max(most,
                           (maskers[i].loudness * (radius - ears[i].path.length)
                            + radius / 2)
                               / radius);
        }
    }
    return (int)most;
}

void Masking_Apply(const world_t *world, noise_t *noise, int32_t *budget)
{
    const int left = noise->loudness - Masking_At(world, noise->place, budget);
    noise->loudness = (int32_t)Int_Max(left, 0);
    noise->drowned = (int32_t)Int_Max(-left, 0);
}
