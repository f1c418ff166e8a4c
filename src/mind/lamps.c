#include "mind/lamps.h"

#include <stdlib.h>

#include "mind/senses/visibility.h"

#define WHOLE 256
#define NONE_DARKER (-1)

// The rays only estimate an area, and a pool must go out altogether.
#define NEARLY_WHOLE (WHOLE * 7 / 8)

void RayFan_Add(ray_fan_t *fan, int sector, int near, int far)
{
    int i = 0;
    while (i < fan->sums.count && fan->sums.items[i].sector != sector)
    {
        i++;
    }
    if (i == fan->sums.count)
    {
        LIST_PUSH(&fan->sums, (ray_sum_t){.sector = sector});
    }
    fan->sums.items[i].swept += (int64_t)far * far - (int64_t)near * near;
}

static int CompareLevels(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

// The median of the places at the rim that are darker than a sector, if any.
static int Ambient(const ray_fan_t *fan, const lit_sector_t *sectors,
                   int sector)
{
    int32_t darker[LAMP_RAYS];
    int count = 0;
    for (int i = 0; i < fan->end_count; i++)
    {
        const int level = sectors[fan->ends[i]].level;
        if (level < sectors[sector].level)
        {
            darker[count++] = level;
        }
    }
    qsort(darker, (size_t)count, sizeof(*darker), CompareLevels);
    return count ? (int)Int_Clamp(darker[count / 2], 0, FULL_LIGHT)
                 : NONE_DARKER;
}

void RayFan_Finish(ray_fan_t *fan, const lit_sector_t *sectors, int own,
                   lamp_light_t *lamp)
{
    const int round_pool = Ambient(fan, sectors, own);
    lamp->shares.count = 0;
    for (int i = 0; i < fan->sums.count; i++)
    {
        // Each ray stands for a wedge of the circle; pi is 355/113.
        const ray_sum_t *sum = &fan->sums.items[i];
        const int64_t share = sum->swept * 355 * WHOLE / 113 / LAMP_RAYS
                              / Int_Max(sectors[sum->sector].area, 1);

        // A lamp that stands in no pool takes what is lit like its rim towards
        // black, but leaves another lamp's pool no darker than the rim.
        const int ambient = round_pool != NONE_DARKER
                                ? round_pool
                                : Ambient(fan, sectors, sum->sector);
        if (share > 0)
        {
            LIST_PUSH(
                &lamp->shares,
                (light_share_t){
                    .sector = sum->sector,
                    .share = share >= NEARLY_WHOLE ? WHOLE : (int32_t)share,
                    .ambient = ambient == NONE_DARKER ? 0 : ambient});
        }
    }
    LIST_FREE(&fan->sums);
}

void LightSum_Add(light_sum_t *sums, const lamp_light_t *lamp)
{
    for (int i = 0; i < lamp->shares.count; i++)
    {
        const int64_t share = lamp->shares.items[i].share;
        light_sum_t *sum = &sums[lamp->shares.items[i].sector];
        sum->share += (int32_t)share;
        sum->supply += lamp->level * share;
        sum->lost += lamp->out ? lamp->level * share : 0;
        sum->ambient += lamp->shares.items[i].ambient * share;
    }
}

// Lamps that overlap share the light between them, so it is all gone only when
// the last is out.
int LightSum_Loss(const light_sum_t *sum, int painted)
{
    if (sum->lost == 0)
    {
        return 0;
    }
    const int64_t above = Int_Max(painted - sum->ambient / sum->share, 0);
    const int64_t given =
        Int_Min(sum->supply, above * Int_Min(sum->share, WHOLE));
    return (int)(given * sum->lost / sum->supply / WHOLE);
}

// Below the painted level the loss shrinks in proportion, so that a strobe
// still flashes and nothing goes below black.
int Light_Dimmed(int level, int painted, int loss)
{
    if (loss == 0 || level <= 0)
    {
        return level;
    }
    return level - (level >= painted ? loss : loss * level / painted);
}

void LampLight_Sync(stream_t *stream, lamp_light_t *lamp, int sector_count)
{
    Stream_Range(stream, &lamp->level, 0, FULL_LIGHT);
    Stream_Bool(stream, &lamp->out);
    Stream_Range(stream, &lamp->shares.count, 0, sector_count);
    LIST_RESERVE(&lamp->shares, lamp->shares.count);
    for (int i = 0; i < lamp->shares.count; i++)
    {
        light_share_t *share = &lamp->shares.items[i];
        Stream_Range(stream, &share->sector, 0, sector_count - 1);
        Stream_Range(stream, &share->share, 1, WHOLE);
        Stream_Range(stream, &share->ambient, 0, FULL_LIGHT);
    }
}
