// The corpses of a level that no monster has found yet, for +NOTICE_CORPSES.

#ifndef MIND_SENSES_BODIES_H
#define MIND_SENSES_BODIES_H

#include "mind/mind.h"

typedef LIST(struct mobj_s *) body_list_t; // held

void Bodies_Add(body_list_t *bodies, const world_t *world, struct mobj_s *mobj);

// One look, at a few of them. It goes to the first that it sees, which nobody
// will then find again.
void Bodies_Look(body_list_t *bodies, mind_t *mind, const world_t *world);

void Bodies_Sync(stream_t *stream, body_list_t *bodies, const world_t *world);

#endif
