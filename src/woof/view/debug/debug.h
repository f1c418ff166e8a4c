// The mod author's keys (the automap overlay, a monster's reasons, and
// reloading the senses), and the layout of what they show.

#ifndef WOOF_VIEW_DEBUG_DEBUG_H
#define WOOF_VIEW_DEBUG_DEBUG_H

#include <stdbool.h>

void Debug_Start(void);

// As its key would.
void Debug_ShowOverlay(void);

// Whether the automap is up, with the overlay on it.
bool Debug_Charting(void);

// Whether any of them has something on the screen.
bool Debug_Showing(void);

#endif
