// The moments in a monster's life that `Bark` gives lines to, and at which a
// label `Mind.EVENT` runs; and the words for voices and footsteps.

#ifndef VOCAB_BARKS_H
#define VOCAB_BARKS_H

#include <stdbool.h>

// What such a label's name begins with.
#define MIND_LABEL "Mind."

#define MOST_BARK_TEXT 120 // bytes

// Saves hold these numbers, so a new one goes last.
typedef enum
{
    BARK_HEARD,
    BARK_GLIMPSED,
    BARK_SPOTTED,
    BARK_LOST,
    BARK_SEARCHING,
    BARK_GAVE_UP,
    BARK_BODY,
    BARK_HURT,
    BARK_DARK,
    BARK_DOOR,
    BARK_THEFT,
    BARK_TOLD,
    BARK_FLEE,
    BARK_IDLE,
    BARK_KIND_COUNT
} bark_kind_t;

typedef struct
{
    const char *name;
    int urgency; // of two at once, the more urgent is the one that counts
    const char *help;
} bark_word_t;

extern const bark_word_t bark_words[BARK_KIND_COUNT];

// Ignores case. BARK_KIND_COUNT if there is none of that name.
bark_kind_t Bark_Find(const char *name);

// The event that a typo most likely meant, or NULL.
const char *Bark_Nearest(const char *typo);

typedef enum
{
    VOICE_BARK,
    VOICE_STEP_SOUND,
    VOICE_FLAT,
    VOICE_MUFFLE,
    VOICE_WORD_COUNT
} voice_property_t;

typedef struct
{
    const char *name;
    const char *values;
    bool acoustic; // it goes in an Acoustics block, and not in an actor
    const char *help;
    int since; // the edition that brought it
} voice_word_t;

extern const voice_word_t voice_words[VOICE_WORD_COUNT];

#endif
