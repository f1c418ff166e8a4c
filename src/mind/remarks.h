// How a mind announces a moment that a mod can give a bark or a label to.

#ifndef MIND_REMARKS_H
#define MIND_REMARKS_H

#include "mind/mind.h"
#include "vocab/barks.h"

// Call it once when the thing happens, from anywhere, and for every monster to
// which it happens. Who then speaks is settled when the tic ends, and a label
// waits until the monster next thinks.
void Mind_Remark(mind_t *mind, const world_t *world, bark_kind_t bark);

// Makes the remark, if any, that goes with the mode and cause that it has just
// been given.
void Remarks_OnMode(mind_t *mind, const world_t *world, mind_mode_t before);

// Call at each of its looks. A calm monster remarks Idle now and then.
void Remarks_OnLook(mind_t *mind, const world_t *world);

// The most urgent of the remarks whose labels wait, or BARK_KIND_COUNT. The
// rest are dropped.
bark_kind_t Remarks_TakeLabel(mind_t *mind);

#endif
