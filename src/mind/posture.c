#include "mind/posture.h"

// In the units of a ticcmd_t, where a walk is 25 and a run 50.
#define CROUCHED_THRUST FIX(12)
#define LADEN_THRUST FIX(16)

void Posture_Advance(posture_t *posture, bool key_held, bool has_room)
{
    posture->wants_down ^= key_held && !posture->key_held;
    posture->key_held = key_held;
    const bool sinks = posture->wants_down || (posture->depth > 0 && !has_room);
    posture->depth =
        (int32_t)Int_Clamp(posture->depth + (sinks ? 1 : -1), 0, CROUCH_TIME);
}

fix_t Posture_Scale(const posture_t *posture, fix_t height)
{
    return Fix_Scale(height, 2 * CROUCH_TIME - posture->depth, 2 * CROUCH_TIME);
}

vec2_t Posture_Limit(const posture_t *posture, bool laden, vec2_t thrust)
{
    if (posture->depth == 0 && !laden)
    {
        return thrust;
    }
    const vec2_t none = {0, 0};
    const fix_t most = posture->depth > 0 ? CROUCHED_THRUST : LADEN_THRUST;
    const fix_t wanted = Vec2_Distance(none, thrust);
    return wanted > most ? Vec2_Between(none, thrust, most, wanted) : thrust;
}

void Posture_Sync(stream_t *stream, posture_t *posture)
{
    Stream_Bool(stream, &posture->wants_down);
    Stream_Bool(stream, &posture->key_held);
    Stream_Range(stream, &posture->depth, 0, CROUCH_TIME);
}
