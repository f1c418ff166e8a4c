// Quicker ways to what the engine would have done, with or without a mod.

#ifndef WOOF_CORE_SHORTCUTS_HOOKS_H
#define WOOF_CORE_SHORTCUTS_HOOKS_H

#include <stdint.h>

// A node or subsector that the way down the BSP to that point passes through.
int ES_NodeAt(int32_t x, int32_t y);

// The engine has chosen the drawers that know no brightmaps.
void ES_PlainDrawersChosen(void);

// Joins the lifecycle, before the engine starts.
void Shortcuts_Start(void);

#endif
