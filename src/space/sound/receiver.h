// The listeners to a noise, as the searches for its ways round corners have
// them.

#ifndef SPACE_SOUND_RECEIVER_H
#define SPACE_SOUND_RECEIVER_H

#include "space/sound/barriers.h"

// A crowd is not worth asking one by one.
#define RECEIVERS_ASKED 64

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

typedef struct
{
    LIST(receiver_t) all;
    LIST(int32_t) waiting; // those to which a way may yet be found
} receivers_t;

// Whether a path that has this length at that place could be its best.
static inline bool Receiver_Wants(const receiver_t *receiver, spot_t place,
                                  span_t length)
{
    const int64_t spare = receiver->bound - length;
    const int64_t dx = receiver->place.x - place.x;
    const int64_t dy = receiver->place.y - place.y;
    return spare > 0 && dx * dx + dy * dy < spare * spare;
}

// The same for any that waits, with `slack` to spare. Ask in order of length,
// as those past help are dismissed.
static inline bool Receivers_Want(receivers_t *receivers, spot_t place,
                                  span_t length, span_t slack)
{
    int32_t *waiting = receivers->waiting.items;
    for (int i = 0; i < receivers->waiting.count;)
    {
        const int32_t number = waiting[i];
        const receiver_t *receiver = &receivers->all.items[number];
        if (receiver->bound <= length)
        {
            waiting[i] = waiting[--receivers->waiting.count];
        }
        else if (i == RECEIVERS_ASKED
                 || Receiver_Wants(receiver, place, length - slack))
        {
            // The next path is likely to serve the same one.
            waiting[i] = waiting[0];
            waiting[0] = number;
            return true;
        }
        else
        {
            i++;
        }
    }
    return false;
}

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
