// Binds each row of vocab/actions.def to its handler, in a list for each family
// of actions. Also the helpers that families share.

#ifndef WOOF_ACTOR_ACTIONS_BINDINGS_H
#define WOOF_ACTOR_ACTIONS_BINDINGS_H

#include "woof/actor/actions/call.h"
#include "woof/actor/shot.h"

extern const binding_t borrowed_bindings[];
extern const binding_t bullet_bindings[];
extern const binding_t doom_bindings[];
extern const binding_t firing_bindings[];
extern const binding_t handling_bindings[];
extern const binding_t harm_bindings[];
extern const binding_t inventory_bindings[];
extern const binding_t jump_bindings[];
extern const binding_t missile_bindings[];
extern const binding_t movement_bindings[];
extern const binding_t pointer_bindings[];
extern const binding_t probe_bindings[];
extern const binding_t sector_bindings[];
extern const binding_t setter_bindings[];
extern const binding_t sound_bindings[];
extern const binding_t spawning_bindings[];
extern const binding_t special_bindings[];
extern const binding_t walking_bindings[];

// The most bullets, rays or pieces that one call makes.
#define MOST_REPEATS 1000

#define LONGEST_RELAY 32 // missiles that fired missiles

void Action_Face(mobj_t *self, mobj_t *other);

// Does nothing for sound 0. With no origin it is heard everywhere.
void Action_Sound(const mobj_t *origin, int sound);

// As the zombies fire them. Each step of the spread doubles it.
#define ZOMBIE_SPREAD 20
void Action_Bullets(mobj_t *self, int count, int spread);

// Fires the rail of A_CustomRailgun or A_RailAttack, whose arguments agree from
// the puff on. It starts that far to the right.
void Action_Rail(const call_t *call, shot_t shot, int options, fix_t right);

// Faces its target; true by that chance in 256, or if it still has a shot.
bool Action_KeepsFiring(mobj_t *self, int chance);

// Turns a seeker towards its tracer by at most that, as a revenant's does.
void Action_Trace(mobj_t *seeker, bam_t most);

void Action_Kill(mobj_t *victim, int type);

// Removes the caller of an action, unless it is a player.
void Action_Vanish(mobj_t *mobj);

// The shooter behind a missile, and anything else as it is. May be NULL.
mobj_t *Action_Originator(mobj_t *mobj);

bool Action_IsOfClass(const mobj_t *mobj, const char *name, bool or_derived);

#endif
