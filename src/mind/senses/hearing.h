// Hearing, in place of P_NoiseAlert: whether a listener hears a noise by its
// sound path, and what it and its squad then believe.

#ifndef MIND_SENSES_HEARING_H
#define MIND_SENSES_HEARING_H

#include "mind/mind.h"
#include "mind/senses/noise.h"
#include "space/sound/sound.h"

// With what Hearing_Steps adds for this listener.
int Hearing_Loudness(const mind_t *mind, const noise_t *noise);

// How far this listener hears that noise, as muffled.
fix_t Hearing_Reach(const mind_t *mind, const noise_t *noise);

sound_source_t Hearing_Source(const world_t *world, const noise_t *noise);

// Works out how far the noise sounds by that path. False if out of range.
bool Hearing_Measure(const mind_t *mind, const world_t *world,
                     const noise_t *noise, const sound_path_t *path,
                     cause_t *cause);

// The longest path that could still be heard, or -1 if none.
fix_t Hearing_PathLimit(const mind_t *mind, const noise_t *noise);

// The distance with its muffling.
fix_t Hearing_Muffled(const cause_t *cause);

// The distance at which a noise of full loudness would sound the same.
fix_t Hearing_Nearness(const cause_t *cause);

// The percent chance that it hears a noise that Hearing_Measure has measured.
int Hearing_Odds(const mind_t *mind, const noise_t *noise,
                 const cause_t *cause);

// Work is counted in units of about a hundred instructions.
#define HEARING_WORK_A_TIC 60000

// What the noises of this tic may still spend.
typedef struct
{
    int work;      // on listeners; of HEARING_WORK_A_TIC
    int32_t paths; // on finding sound paths; of SOUND_BUDGET
} hearing_budget_t;

// Sounds a noise to those who may be near enough, in order of spawning. All who
// get news from it are added to `informed`. False if the work ran out: the
// noise then notes where to go on.
bool Hearing_Sound(const world_t *world, noise_t *noise,
                   const mind_list_t *near, mind_list_t *informed,
                   hearing_budget_t *budget);

// After a tic's noises: each acts on the one that sounded nearest.
void Hearing_Act(const world_t *world, mind_list_t *informed);

// A wound from an enemy that it does not perceive.
void Hearing_FeelWound(mind_t *mind, const world_t *world,
                       const target_t *attacker);

// The same guess, for one that has seen a comrade hit from there.
void Hearing_TraceShot(mind_t *mind, const world_t *world, vec3_t origin);

// Whether Hearing_Habituate makes it ignore the noises of that place.
bool Hearing_IsUsedTo(const mind_t *mind, vec2_t source);

// Stock's flood, for a monster with behaviour and no hearing.
void Hearing_Flooded(mind_t *mind, const world_t *world, const noise_t *noise,
                     cause_kind_t kind);

// Goes to a guess at a noise, however far away.
void Hearing_Recall(mind_t *mind, const world_t *world, const noise_t *noise,
                    cause_kind_t kind);

#endif
