// P_SetMobjState for objects with extras: it runs their compiled actions,
// follows jumps, and stops loops that take no time.

#ifndef WOOF_ACTOR_STATES_H
#define WOOF_ACTOR_STATES_H

#include <stdbool.h>

struct mobj_s;

// Rolls a random duration of the first frame.
void States_Begin(struct mobj_s *mobj);

// Runs the first frame's action if it says NoDelay.
void States_RunNoDelay(struct mobj_s *mobj);

// The usable state of "Label", or of exactly "Label.Name"; else 0.
int States_Find(const struct mobj_s *mobj, const char *label, int name);

// Enters a state only if it is usable, and says whether it was.
bool States_Enter(struct mobj_s *mobj, int state);

// Idle, or else Spawn.
int States_Idle(const struct mobj_s *mobj);

// Runs a CustomInventory's states at once, on the item's owner. True if any
// action succeeded.
bool States_RunChain(struct mobj_s *owner, int item, int state);

// Tells the player, once for each class, that one of its objects was stopped.
// Names the label and line of the state, or for NO_STATE the class's line.
void States_Runaway(int type, int state, const char *what);

// The state whose action is running now, or NO_STATE.
int States_Running(void);

// Whether the first look action that its Spawn states run into has limits, as
// A_LookEx has. Jumps are not followed.
bool States_WaitsWithLookEx(int type);

// Thing_Activate and Thing_Deactivate.
void States_Activate(struct mobj_s *mobj, bool on);

#endif
