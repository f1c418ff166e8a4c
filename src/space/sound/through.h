// The path that goes straight through whatever is in the way.

#ifndef SPACE_SOUND_THROUGH_H
#define SPACE_SOUND_THROUGH_H

#include "space/sound/barriers.h"

// Sets the listener's path, whose `straight` is known, if it is no longer than
// `most`.
void Through_Try(const barriers_t *barriers, const sound_source_t *source,
                 sound_listener_t *listener, int64_t most);

#endif
