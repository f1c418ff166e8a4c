// A listener, as the searches for a noise's way round corners have it.

#ifndef SPACE_SOUND_RECEIVER_H
#define SPACE_SOUND_RECEIVER_H

#include "space/sound/barriers.h"

// What lies on the straight line from the source.
typedef enum
{
    DIRECT_UNSURE, // dampers, or anything if it has not been looked at
    DIRECT_CLEAR,
    DIRECT_WALLED
} direct_t;

typedef struct
{
    spot_t place;
    span_t rise;  // above or below the source
    span_t bound; // only a shorter path is wanted; then, that path's length
    span_t shade; // the bound is this much less if the straight line is walled
    int32_t listener; // its index among the caller's

    direct_t direct; // if it is clear, no other way is sought
    bool found;
    int32_t last_front; // of the way found
    toll_t toll;
} receiver_t;

// Takes a way whose length on the map includes `loss`, if it is the best yet.
static inline bool Receiver_Offer(receiver_t *receiver, span_t length,
                                  span_t loss, toll_t toll)
{
    const span_t whole = Span_Hypot(length - loss, receiver->rise) + loss;
    if (whole >= receiver->bound)
    {
        return false;
    }
    receiver->bound = whole;
    receiver->found = true;
    receiver->toll = toll;
    return true;
}

#endif
