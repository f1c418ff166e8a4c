// Vision cones on the automap: the ground on which each monster would see the
// player, lit as he is now. They are found by casting rays through the
// subsectors.

#ifndef WOOF_VIEW_DEBUG_CONES_H
#define WOOF_VIEW_DEBUG_CONES_H

// Only a few: those of alerted monsters, then of those nearest the middle of
// the automap.
void Cones_Draw(void);

#endif
