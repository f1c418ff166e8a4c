// How a mind announces a moment that a mod can give a bark or a label to.

#ifndef MIND_REMARKS_H
#define MIND_REMARKS_H

#include "mind/mind.h"
#include "vocab/barks.h"

// Call it once when the thing happens, from anywhere, and for every monster to
// which it happens. Who then speaks is settled when the tic ends, and a label
// waits until the monster next thinks.
void Mind_Remark(mind_t *mind, const world_t *world, bark_kind_t bark);

#endif
