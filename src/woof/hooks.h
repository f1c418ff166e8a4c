// The one header that patches include: every call that Woof makes to Earshot.
// With no mod loaded, no hook changes play.

#ifndef WOOF_HOOKS_H
#define WOOF_HOOKS_H

#include <stdbool.h>

// These two are defined in src/tools/, the top layer. The first reads Earshot's
// options before anything is printed, and says whether to print the banner.
bool ES_Begin(void);
// Registers every part of Earshot.
void ES_Start(void);

#include "woof/actor/hands/hooks.h"
#include "woof/actor/hooks.h"
#include "woof/actor/mission/hooks.h"
#include "woof/actor/weapons/hooks.h"
#include "woof/core/hooks.h"
#include "woof/core/shortcuts/hooks.h"
#include "woof/level/hooks.h"
#include "woof/load/hooks.h"
#include "woof/object/hooks.h"
#include "woof/remote/hooks.h"
#include "woof/save/hooks.h"
#include "woof/stealth/hooks.h"
#include "woof/view/hooks.h"

#endif
