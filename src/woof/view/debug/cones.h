// The ground from which each monster would see the player, lit as he is now.

#ifndef WOOF_VIEW_DEBUG_CONES_H
#define WOOF_VIEW_DEBUG_CONES_H

// Those of the stirred monsters, then of those nearest the middle of the map.
void Cones_Draw(void);

#endif
