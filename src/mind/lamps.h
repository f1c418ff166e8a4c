// How much of a map's painted light is due to its lamps, and so is lost when
// they go out. A lamp's light is measured once, by a fan of rays.

#ifndef MIND_LAMPS_H
#define MIND_LAMPS_H

#include "base/list.h"
#include "base/stream.h"

#define LAMP_RAYS 128

// A sector, as the map began.
typedef struct
{
    int32_t level; // of light
    int64_t area;  // square map units
} lit_sector_t;

// A sector that a lamp shines on.
typedef struct
{
    int32_t sector;
    int32_t share;   // of its area, in 256ths
    int32_t ambient; // the light that it would have without the lamp
} light_share_t;

typedef struct
{
    int32_t level; // the most light that it gives
    bool out;
    LIST(light_share_t) shares;
} lamp_light_t;

// What a lamp's rays have met. All zeros is an empty one.
typedef struct
{
    int32_t sector;
    int64_t swept; // the sum of (far squared - near squared), in map units
} ray_sum_t;

typedef struct
{
    LIST(ray_sum_t) sums;
    int32_t ends[LAMP_RAYS]; // the sectors where rays reached the radius
    int end_count;
} ray_fan_t;

// One ray runs through a sector between those distances, in map units.
void RayFan_Add(ray_fan_t *fan, int sector, int near, int far);

// Sets the lamp's shares, and frees the fan. It stands in the sector `own`.
void RayFan_Finish(ray_fan_t *fan, const lit_sector_t *sectors, int own,
                   lamp_light_t *lamp);

// The sums over all the lamps that shine on one sector. All zeros is none.
typedef struct
{
    int32_t share;
    int64_t supply, lost; // light times share: of all, and of those out
    int64_t ambient;      // times share
} light_sum_t;

// `sums` has an entry for each sector.
void LightSum_Add(light_sum_t *sums, const lamp_light_t *lamp);

// The light that a sector has lost, of the level that it was painted with.
int LightSum_Loss(const light_sum_t *sum, int painted);

// What is left of a level that a strobe or a switch has set.
int Light_Dimmed(int level, int painted, int loss);

void LampLight_Sync(stream_t *stream, lamp_light_t *lamp, int sector_count);

#endif
