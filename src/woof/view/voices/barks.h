// Barks: which of the monsters that have something to say speaks, when, and
// which line. It only watches play, and is not saved.

#ifndef WOOF_VIEW_VOICES_BARKS_H
#define WOOF_VIEW_VOICES_BARKS_H

#include "p_mobj.h"

#include "vocab/barks.h"

typedef struct
{
    mobj_t *who;
    bark_kind_t kind;
    bool said;     // if not, it waits for its turn
    int32_t since; // the tic of the remark, and then of the saying
    int32_t until; // the tic at which it has finished speaking
    int mode;      // a line that waits is dropped if this changes
    char text[MOST_BARK_TEXT + 1];
} bark_t;

void Barks_Start(void);

// The last thing that it said, or NULL if that is long ago.
const bark_t *Barks_LastOf(const mobj_t *mobj);

#endif
