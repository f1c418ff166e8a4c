// Puts the playground's actors in the yard, and opens the overlay on them.
// EARSHOT_TRY names their classes, with spaces between.

#ifndef WEB_YARD_H
#define WEB_YARD_H

void Yard_Start(void);

// Call between frames. It acts once for each start of the level.
void Yard_ShowOverlay(void);

#endif
