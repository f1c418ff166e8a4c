// Puts a class's properties and flags into effect.

#ifndef WOOF_ACTOR_ACTOR_H
#define WOOF_ACTOR_ACTOR_H

#include <stdbool.h>

#include "base/fixed.h"
#include "decorate/expr/program.h"
#include "vocab/properties.h"

// Loading, in this order. Nothing is called when no definitions are loaded.

// Once the engine's tables have grown, and classes, labels and sounds can be
// looked up. Keeps the pointer.
void Actor_Load(const program_t *program);

// For each new class, parents first, once its row of mobjinfo is a copy of
// its parent's, with its own doomednum and states. With no parent (-1) the
// other fields are given ZDoom's defaults here. Keeps the settings' texts.
void Actor_Define(int type, int parent, const setting_t *settings, int count);

// Makes a state run compiled code. Uses the state's action and args.
void Actor_SetAction(int state, int code, bool no_delay);

// Last: passes the bosses' duties on to the classes that replace them.
void Bosses_Install(void);

// Whether some map may wait for its death.
struct mobj_s;
bool Bosses_IsAwaited(const struct mobj_s *mobj);

#endif
