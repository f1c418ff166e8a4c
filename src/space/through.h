// The path that goes straight through whatever is in the way.

#ifndef SPACE_THROUGH_H
#define SPACE_THROUGH_H

#include "space/barriers.h"

// Sets the listener's path, whose `straight` is known, if it is no longer than
// `most`.
void Through_Try(const barriers_t *barriers, const sound_source_t *source,
                 sound_listener_t *listener, int64_t most);

#endif
