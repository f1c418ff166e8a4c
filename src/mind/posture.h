// Crouching: how far down a player is, tic by tic, and how fast he may move.

#ifndef MIND_POSTURE_H
#define MIND_POSTURE_H

#include "base/stream.h"

// Tics from standing to a full crouch, which halves his height.
#define CROUCH_TIME 7

typedef struct
{
    bool wants_down; // each press of the key changes it
    bool key_held;
    int32_t depth; // 0 to CROUCH_TIME
} posture_t;

// Call once a tic. With no room to stand he stays down, or sinks again.
void Posture_Advance(posture_t *posture, bool key_held, bool has_room);

// What is left of a height above his feet.
fix_t Posture_Scale(const posture_t *posture, fix_t height);

// Holds a tic's thrust, ahead and sideways, to what he can manage.
vec2_t Posture_Limit(const posture_t *posture, bool laden, vec2_t thrust);

void Posture_Sync(stream_t *stream, posture_t *posture);

#endif
