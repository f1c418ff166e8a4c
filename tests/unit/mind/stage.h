// A world with no engine, for the rules that ask it questions.

#ifndef TESTS_MIND_STAGE_H
#define TESTS_MIND_STAGE_H

#include "shim.h"

BEGIN_C

#include "mind/conduct/modes.h"
#include "mind/conduct/squad.h"
#include "mind/senses/bodies.h"
#include "mind/senses/footsteps.h"
#include "mind/senses/hearing.h"
#include "mind/senses/noise_queue.h"

// The rules know a map object only as a handle, so this can stand for one.
struct mobj_s
{
    corpse_t corpse;
    int holders;
};

// Open ground in full light, with no listeners.
world_t Stage_World(void);

END_C

#endif
