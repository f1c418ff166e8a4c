// The sense properties and flags, and one class's values for them.

#ifndef VOCAB_SENSES_H
#define VOCAB_SENSES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum
{
    SET_HEARING = 1,
    SET_VISION = 2,
    SET_BEHAVIOUR = 4,
    SET_AIM = 8,

    // Words for any actor, lamps and machines too. They give it no mind, so
    // this is never among a class's `sets`.
    SET_ANY_ACTOR = 16,
} sense_set_t;

typedef enum
{
    HEARING_RANGE,
    HEARING_FALLOFF,
    HEARING_CHANCE,
    HEARING_OCCLUSION,
    HEARING_BEARING_ERROR,
    HEARING_BEARING_ERROR_MAX,
    HEARING_RANGE_ERROR,
    HEARING_RANGE_ERROR_MAX,
    HEARING_ERROR_SHRINK,
    HEARING_ERROR_FLOOR,
    HEARING_EXACT_RANGE,
    HEARING_MEMORY,
    HEARING_STEPS,
    SQUAD_NAME,
    SQUAD_RANGE,
    SHOUT_LOUDNESS,
    SHOUT_DELAY,
    HEARING_HABITUATE,
    AMBUSH_CURIOUS,

    VISION_AMPLIFIER,
    VISION_DAMPER,
    VISION_THRESHOLD,
    VISION_CHANCE,
    VISION_RANGE,
    VISION_ALERT_BONUS,
    VISION_FOV,
    VISION_DELAY,
    VISION_PITCH,
    VISION_FIGHT_FOV,
    VISION_MOTION,
    VISION_HAZE,

    CHASE_STYLE,
    CHASE_PERSISTENCE,
    CHASE_LOOK_CHANGE,
    SEARCH_RADIUS,
    SEARCH_SPEED,
    SEARCH_EMPTY_AVOID,
    SEARCH_REMEMBER,
    RETURNS_HOME,
    PATROLS,
    PATROL_PAUSE,
    NOTICES_CORPSES,
    SURPRISE_DAMAGE,
    SURPRISE_MELEE,
    WARINESS,
    SUSPECT_SOUND,
    LOST_SOUND,
    GIVE_UP_SOUND,
    ALERT_TIME,
    ALERT_BONUS,
    ALERT_RANGE,
    NOTICES_DEATHS,
    NOTICES_LIGHTS,
    NOTICES_DOORS,
    NOTICES_LOOT,
    RELIGHTS,
    GLANCE_ANGLE,
    GLANCE_TIME,
    ROAMS,
    ROAM_RADIUS,
    ROAM_CHANCE,
    RETURNS_FIRE,
    FLEE_TO,

    AIM_ACCURACY,
    AIM_IN_RANGE_TIME,
    AIM_UNIT,
    AIM_SCATTER,
    AIM_HOLD_FIRE,
    AIM_LEADS,

    NOISE_MASK,
    NOISE_MASK_RADIUS,
    LIGHT_EMIT,
    LIGHT_EMIT_RADIUS,
    DOUSABLE,
    PORTABLE,
    LOOT_VALUE,
    USES_SPECIAL, // these two only from EXTEND: an actor has ZDoom's own
    ACTIVATION,

    STOCK_SENSES,
    SENSE_COUNT
} sense_t;

// The values of CHASE_STYLE. Unset acts as stupid.
typedef enum
{
    CHASE_UNSET,
    CHASE_STUPID,
    CHASE_RANDOM,
    CHASE_SEARCH,
    CHASE_HUNT,
    CHASE_FLEE,
    CHASE_STYLE_COUNT
} chase_style_t;

#define VISION_UNLIMITED 32767

typedef enum
{
    SENSE_INTEGER,
    SENSE_DECIMAL, // the value and its limits are 16.16
    SENSE_NAME,    // the loader stores a number for each name; 0 is none
    SENSE_SOUND,   // the loader stores the engine's sound number; 0 is none
    SENSE_FLAG,    // +NAME stores `high`, -NAME stores 0
    SENSE_CLASS,   // the loader stores the type plus 1; 0 is none
    SENSE_RADIAL,  // an integer, a comma, and a radius that is the next sense
} sense_form_t;

#define MOST_RADIUS 4096 // map units, of a SENSE_RADIAL

typedef struct
{
    const char *name;
    sense_t sense; // the chase flags share one
    int set;       // the sense_set_t that it turns on
    sense_form_t form;
    const char *unit;
    int32_t initial, low, high;
    const char *help;
    int since; // the edition that brought it
} sense_word_t;

extern const sense_word_t sense_words[];
extern const int sense_word_count;

// Ignores case. NULL if the edition has no such word.
const sense_word_t *Sense_Find(const char *name);

// Whether play may change it for one monster: a number or a flag of a set.
bool Sense_IsSettable(const sense_word_t *word);

// A sense flag that A_ChangeFlag and CheckFlag take, or NULL.
const sense_word_t *Sense_FindFlag(const char *name);

// Another spelling. A slip is read as meant, with a warning.
typedef struct
{
    const char *spelling;
    const char *name;
    bool slip;
} sense_alias_t;

extern const sense_alias_t sense_aliases[];
extern const int sense_alias_count;

// All zeros says nothing about any sense.
typedef struct
{
    int32_t value[SENSE_COUNT];
    bool is_given[SENSE_COUNT]; // by a definition
    int given;                  // how many are
    int sets; // the sense_set_t bits that are on; see Senses_Complete
} senses_t;

void Senses_Give(senses_t *senses, sense_t sense, int32_t value);

// Copies what `over` gives, and leaves the rest.
void Senses_Overlay(senses_t *senses, const senses_t *over);

// Fills in the defaults and works out which sets are on.
void Senses_Complete(senses_t *senses);

static inline bool Senses_Has(const senses_t *senses, sense_set_t set)
{
    return (senses->sets & (int)set) != 0;
}

#endif
