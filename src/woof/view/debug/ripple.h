// The last noise on the automap: how far it reached, and by what paths.

#ifndef WOOF_VIEW_DEBUG_RIPPLE_H
#define WOOF_VIEW_DEBUG_RIPPLE_H

#include "woof/view/debug/panel.h"

// Call when the senses have changed.
void Ripple_Remeasure(void);

void Ripple_DrawReach(void);
void Ripple_DrawPaths(void);
void Ripple_Describe(panel_t *panel);

colour_t Ripple_ReachColour(void);
colour_t Ripple_PathColour(void);

#endif
