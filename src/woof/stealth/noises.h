// Turns what happens in the engine into noises for the queue: P_NoiseAlert,
// footsteps, doors, lifts and switches.

#ifndef WOOF_STEALTH_NOISES_H
#define WOOF_STEALTH_NOISES_H

#include "p_mobj.h"

#include "mind/senses/noise.h"
#include "woof/stealth/hooks.h"

// Whether this level has definitions on, and so makes noises at all.
static inline bool Noises_On(void)
{
    return es_senses_on;
}

// The loudness of an Acoustics entry.
int Noises_Loudness(int kind);

// By a player or friend, where he is.
void Noises_ByEnemy(mobj_t *enemy, int kind, int loudness);

// The noise that a player would make now with that weapon or kind of step.
// NOISE_WEAPON is whichever he holds.
noise_t Noises_Imagined(mobj_t *player, int kind);

// A source of its own. `culprit` may be NULL.
noise_t Noises_Elsewhere(vec3_t place, int kind, const mobj_t *culprit);

void Noises_Queue(const noise_t *noise);

// What a hostile monster has to tell. A stock one knows where its target is.
belief_t Noises_BeliefOf(const mobj_t *monster);

// By a hostile monster: it carries that monster's belief, if it has one.
void Noises_Relay(mobj_t *monster, int kind, int loudness);

// The last noise that a player made; a silent one at `fallback` if there was
// none.
noise_t Noises_Last(vec3_t fallback);

// The last that was sounded, for the overlay. NULL if none.
const noise_t *Noises_LastSounded(int32_t *when);

// Call both once a tic. True if a player has teleported.
bool Noises_Footsteps(void);
void Noises_Sound(void);

#endif
