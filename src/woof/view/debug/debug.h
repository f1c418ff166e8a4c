// An author's views: their keys, and their places on the screen.

#ifndef WOOF_VIEW_DEBUG_DEBUG_H
#define WOOF_VIEW_DEBUG_DEBUG_H

#include <stdbool.h>

void Debug_Start(void);

// Whether the automap is up, with the overlay on it.
bool Debug_Charting(void);

// Whether any of them has something on the screen.
bool Debug_Showing(void);

#endif
