// When a player's feet make a noise: a step every ten tics on the move, and a
// landing after a real fall.

#ifndef MIND_SENSES_FOOTSTEPS_H
#define MIND_SENSES_FOOTSTEPS_H

#include "base/stream.h"

typedef struct
{
    vec2_t place;
    int32_t stride; // tics on the move since the last step
    bool falling;   // from higher than a stair
} feet_t;

// How he moves in one tic.
typedef struct
{
    vec2_t place;
    int64_t above_floor; // 16.16 map units
    vec2_t momentum;     // his own, without a conveyor's
    fix_t fastest_walk;  // map units a tic
    bool steered;        // a movement key is down
} gait_t;

typedef enum
{
    FOOTFALL_NONE,
    FOOTFALL_WALK,
    FOOTFALL_RUN,
    FOOTFALL_TELEPORTED // or it is his first tic
} footfall_t;

void Feet_Init(feet_t *feet);

// Call once a tic.
footfall_t Feet_Advance(feet_t *feet, const gait_t *gait);

void Feet_Sync(stream_t *stream, feet_t *feet);

#endif
