// The words of a Mission block, and an objective as they describe it.

#ifndef VOCAB_MISSIONS_H
#define VOCAB_MISSIONS_H

#include <stdbool.h>

#include "base/geometry.h"
#include "vocab/skills.h"

#define MISSION_KEYWORD "Mission"
#define MISSIONS_SINCE 2 // the edition that brought them

#define MOST_OBJECTIVES 32
#define MOST_PARAGRAPHS 8

// Bytes.
#define MOST_PARAGRAPH_TEXT 400
#define MOST_OBJECTIVE_TEXT 120
#define MOST_HINT_TEXT 240

#define NO_THING (-1)

typedef enum
{
    MISSION_BRIEFING,
    MISSION_START,
    MISSION_OBJECTIVE,
    MISSION_HINT,
    MISSION_THING,
    MISSION_PICTURE,
    MISSION_LOCKED,

    // These stand inside or after the others.
    MISSION_PATROL,
    MISSION_OPTIONAL,
    MISSION_SKILL,
    MISSION_AFTER,
    MISSION_UNTIL,
    MISSION_WORD_COUNT
} mission_word_id_t;

// Saves hold these numbers.
typedef enum
{
    OBJECTIVE_TAKE,
    OBJECTIVE_LOOT,
    OBJECTIVE_REACH,
    OBJECTIVE_BRING,
    OBJECTIVE_ACTIVATE,
    OBJECTIVE_REMOVE,

    // Bans, which hold until they are broken.
    OBJECTIVE_NO_KILLS,
    OBJECTIVE_NO_ALARM,
    OBJECTIVE_SPARE,
    OBJECTIVE_KIND_COUNT
} objective_kind_t;

typedef struct
{
    const char *name;
    const char *values; // as the reference shows them
    const char *help;

    // What follows an objective's kind, in this order.
    bool has_subject, has_amount, has_place;
} mission_word_t;

extern const mission_word_t mission_words[MISSION_WORD_COUNT];
extern const mission_word_t objective_words[OBJECTIVE_KIND_COUNT];

typedef struct
{
    objective_kind_t kind;
    const char *text;
    int thing;  // its subject's number in the map, or NO_THING
    int type;   // or else its subject's class
    int amount; // things, or the value of loot
    vec2_t place;
    fix_t radius;
    bool optional;
    skills_t skills;
} objective_t;

static inline bool Objective_IsBan(objective_kind_t kind)
{
    return kind >= OBJECTIVE_NO_KILLS;
}

#endif
