// ZDoom's names for Doom's own sounds.

#ifndef WOOF_OBJECT_STOCK_SOUNDS_H
#define WOOF_OBJECT_STOCK_SOUNDS_H

#include "base/text.h"

// The engine's number for one of ZDoom's names, or 0.
int StockSound_Find(const char *name);
void StockSound_Offer(nearest_t *nearest);

#endif
