// Finds a point's subsector through a table of the map's squares, which is
// filled in as it is asked.

#ifndef WOOF_CORE_SHORTCUTS_LOCATOR_H
#define WOOF_CORE_SHORTCUTS_LOCATOR_H

void Locator_Open(void);
void Locator_Close(void);

#endif
