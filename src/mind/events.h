// What the senses report to those who watch: the trace, the HUD, the tally.

#ifndef MIND_EVENTS_H
#define MIND_EVENTS_H

#include "base/geometry.h"
#include "mind/cause.h"
#include "vocab/barks.h"
#include "vocab/modes.h"

// The engine's map object. Below src/woof/ it is only ever a handle.
struct mobj_s;

typedef enum
{
    EVENT_NOISE,      // source, text (its kind), place, loudness
    EVENT_HEARD,      // who, source, text (via), distance, place (guess), count
    EVENT_SEEN,       // who, source, visibility
    EVENT_LOST,       // who, source, visibility
    EVENT_MODE,       // who, mode, cause
    EVENT_SHOT,       // who, distance (the aim error)
    EVENT_TAKEDOWN,   // who, source: a kill by surprise
    EVENT_BODY_FOUND, // who, source (the body)
    EVENT_REMARK,     // who, bark: it has something to say
    EVENT_BARK,       // who, bark, text: it says it
} sense_event_kind_t;

typedef struct
{
    sense_event_kind_t kind;
    struct mobj_s *who;
    struct mobj_s *source; // may be NULL
    const char *text;      // good only during the call
    const cause_t *cause;  // likewise
    vec2_t place;
    fix_t distance;
    fix_t visibility; // percent
    int loudness;
    int count;
    mind_mode_t mode;
    bark_kind_t bark;
} sense_event_t;

typedef void (*sense_observer_t)(const sense_event_t *event);

// An observer must change nothing that affects play.
void Events_Observe(sense_observer_t observer);

void Events_Tell(const sense_event_t *event);

#endif
