// The innermost loops of the renderer, for walls and for flats. Woof's read
// their globals again for each pixel, since a store of a byte might have
// changed them. These read them once, and draw the same pixels.

#ifndef WOOF_CORE_SHORTCUTS_DRAWERS_H
#define WOOF_CORE_SHORTCUTS_DRAWERS_H

// Gives the engine its own loops back, to compare with.
void Drawers_Withdraw(void);

#endif
