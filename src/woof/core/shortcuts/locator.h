// Speeds up R_PointInSubsector. Each 64-unit square of the map has its own copy
// of the BSP, with only the nodes that may part it, which is filled in as it is
// asked. The answer is always the engine's own.

#ifndef WOOF_CORE_SHORTCUTS_LOCATOR_H
#define WOOF_CORE_SHORTCUTS_LOCATOR_H

void Locator_Open(void);
void Locator_Close(void);

#endif
