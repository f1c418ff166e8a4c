// The one header that patches include: every call that Woof makes to Earshot.
// With no mod loaded, no hook changes play.

#ifndef WOOF_HOOKS_H
#define WOOF_HOOKS_H

#include <stdbool.h>

struct mobj_s;

// Registers every part of Earshot. Defined in src/tools/, the top layer.
void ES_Start(void);

void ES_EngineReady(void);
void ES_LevelEnding(void);
void ES_LevelStarting(void);
void ES_LevelReady(void);
void ES_MobjSpawned(struct mobj_s *mobj);
void ES_MobjRemoved(struct mobj_s *mobj);
void ES_BeforeThinkers(void);
void ES_TicEnded(void);

#include "woof/actor/hooks.h"
#include "woof/core/shortcuts/hooks.h"
#include "woof/level/hooks.h"
#include "woof/load/hooks.h"
#include "woof/remote/hooks.h"
#include "woof/save/hooks.h"
#include "woof/stealth/hooks.h"
#include "woof/view/hooks.h"

#endif
