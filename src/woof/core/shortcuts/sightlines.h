// Remembers a sight line's verdict until an end of it moves, or a sector that
// it crosses.

#ifndef WOOF_CORE_SHORTCUTS_SIGHTLINES_H
#define WOOF_CORE_SHORTCUTS_SIGHTLINES_H

// Also those traced in the rest of this tic, in which a save may be loaded.
void Sightlines_Forget(void);

void Sightlines_EndTic(void);

#endif
