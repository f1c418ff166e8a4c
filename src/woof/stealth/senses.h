// What tools, views and actions may ask of the senses.

#ifndef WOOF_STEALTH_SENSES_H
#define WOOF_STEALTH_SENSES_H

#include <stdbool.h>

#include "base/geometry.h"
#include "vocab/modes.h"

struct mobj_s;

// Questions. None changes play, and all accept stock monsters.

// Whether the loaded definitions give any class senses.
bool Senses_InUse(void);

mind_mode_t Senses_Mode(const struct mobj_s *mobj);

// 0 calm, 1 wary or 2 alarmed. Always 0 without Alert_Time.
int Senses_Alert(const struct mobj_s *mobj);

// Where it takes its enemy to be. False if it has no idea.
bool Senses_Belief(const struct mobj_s *mobj, vec2_t *place);

// Percent, whichever way the looker faces. False with vision off.
bool Senses_Visibility(struct mobj_s *looker, struct mobj_s *target,
                       fix_t *percent);

// The light that monsters take a target to stand in, muzzle flash included.
int Senses_Light(const struct mobj_s *target);

// One line that says why it is in its mode; empty if nothing has happened.
const char *Senses_Why(const struct mobj_s *mobj);

// While a monster does not perceive its enemy, its target is a stand-in at
// the believed place, which is in no list and cannot be hurt. This gives the
// enemy behind a stand-in, and anything else as it is. Use it for credit and
// identity, never for a place.
struct mobj_s *Senses_Real(struct mobj_s *mobj);

// Deeds.

// What to make a monster's target in place of `enemy`: its stand-in, unless the
// monster perceives that enemy or has no behaviour.
struct mobj_s *Senses_Known(struct mobj_s *mobj, struct mobj_s *enemy);

// A scenario's weapon noise, heard in the next tic.
void Senses_ScriptNoise(struct mobj_s *player, vec2_t place, int loudness);

// Call after the definitions' senses were reloaded.
void Senses_Refresh(void);

// Makes the monster's present place, facing and ambush flag its post.
void Senses_Placed(struct mobj_s *mobj);

// For actions: P_CheckSight, by the looker's senses if it has any.
bool Senses_Sees(struct mobj_s *looker, struct mobj_s *target);

// For attacks: how far to move the aim point from the target. Zero with aim
// off. `speed` is the missile's, or 0 for a hitscan. P_SpawnMissile at the
// shooter's target, and P_LineAttack, apply this themselves.
vec3_t Senses_AimOffset(struct mobj_s *shooter, fix_t speed);

// Gives a spawned monster its spawner's enemy and belief.
void Senses_Inherit(struct mobj_s *child, struct mobj_s *parent);

// What A_LookEx asks for. Zero is no limit. These only ever narrow senses.
typedef struct
{
    fix_t min_sight, max_sight, max_hearing;
    bam_t half_fov;
    bool blind, deaf;
    bool silent;   // no SeeSound
    int see_state; // entered in place of See; 0 for See itself
} look_limits_t;

// Call first in a look action; true if the senses dealt with the call. The
// limits hold until its next look action. NULL is none.
bool Senses_Look(struct mobj_s *mobj, const look_limits_t *limits);

// Call first in a chase action; true if the senses took the step, false if
// the monster is in a fight and the action should go on.
bool Senses_Chase(struct mobj_s *mobj);

// Whether Aim_HoldFire forbids a missile attack yet.
bool Senses_HoldsFire(const struct mobj_s *mobj);

// The noise and flash of the mod's weapon that the player holds.
void Senses_Discharge(struct mobj_s *player);

// A player's shot or blow lands from now until ES_HitscanEnded.
void Senses_Striking(struct mobj_s *player, bool melee);

// ES_Puffed, for a puff of that class.
void Senses_Puffed(vec3_t place, int type);

// For a blast that does not go through P_RadiusAttack.
void Senses_Explosion(struct mobj_s *spot, struct mobj_s *source);

// A_MakeNoise, A_Forget and A_Alarm.
void Senses_MakeNoise(struct mobj_s *mobj, int loudness);
void Senses_Forget(struct mobj_s *mobj);
void Senses_Alarm(struct mobj_s *mobj, fix_t radius);

#endif
