// One actor class as its text defined it: frames, properties, flags and labels.
// Types and states are numbered as the engine's mobjinfo and states will be.

#ifndef DECORATE_CLASS_H
#define DECORATE_CLASS_H

#include "base/names.h"
#include "decorate/diagnostics.h"
#include "decorate/numbering.h"
#include "vocab/properties.h"
#include "vocab/senses.h"

#define NO_EDITOR_NUMBER (-1)
#define SPRITE_NAME_LENGTH 4
#define SPRITE_FRAME_COUNT 29
#define SAME_PICTURE (-1)
#define LEFT_OUT_FOR_ERRORS "errors"

typedef struct
{
    char sprite[SPRITE_NAME_LENGTH + 1]; // empty keeps the present one
    bool bright, fast, no_delay, can_raise;
    bool labelled;          // a label stands just before it
    int picture;            // 0 is A; or SAME_PICTURE
    int tics;               // -1 is for ever
    int offset_x, offset_y; // of a weapon, in pixels; 0 keeps it
    int next;               // a state
    int code;               // in the library's program; 0 for none
    int owner;              // the type of its class
    position_t position;
} frame_t;

// A setting_t that holds only the values it uses.
typedef struct
{
    const property_word_t *property;
    const flag_word_t *flag;
    bool on;
    int value_count;
    const setting_value_t *values;
} packed_setting_t;

typedef enum
{
    REMARK_LACK,  // something that is not carried out
    REMARK_SPAWN, // a class that it spawns or fires
    REMARK_ITEM,  // a class that it gives, takes or counts
    REMARK_DROP,  // a class in its DropItem list
    REMARK_CLASS, // a class that it only compares with
    REMARK_SOUND,
    REMARK_LABEL,
    REMARK_BOSS_DEATH, // a call of A_BossDeath or A_KeenDie
} remark_kind_t;

// Something that a class's text names or uses, kept for -check and -report.
typedef struct
{
    remark_kind_t kind;
    support_t support; // of a lack
    const char *name;
    int state; // the first of its line; NO_STATE outside States
    position_t position;
} remark_t;

// Sense properties as written. Squads and sounds are indexes into the
// library's words.
typedef struct
{
    senses_t senses;
    position_t written[SENSE_COUNT];
} sense_block_t;

typedef enum
{
    ORIGIN_STOCK, // the engine's, DEHACKED things included
    ORIGIN_BUILT_IN,
    ORIGIN_MOD,
    ORIGIN_SCRIPT, // a ZScript class that is no actor
} origin_t;

typedef struct
{
    const char *name;
    int type;
    origin_t origin;
    position_t position;
    int parent;    // NO_TYPE for Actor itself
    int ancestors; // how many
    int editor_number;
    int replaces;         // or NO_TYPE
    int replacement;      // what spawns for it in the end, or NO_TYPE
    int lost_replacement; // one that would, were it not left out
    bool monster, weapon;
    bool has_heir;
    bool orphan;      // an ancestor is unknown, and so are its labels
    bool skips_super; // inherits no labels
    bool scripted;    // has ZScript functions, which are not run

    const char *left_out; // why it is not loaded; NULL if it is
    const char *unplayed; // "powerup" and the like, if its heirs are skipped

    int first_state, state_count;
    names_t labels;   // to states
    names_t declared; // to indexes into the library's declarations
    LIST(packed_setting_t) settings;
    LIST(remark_t) remarks;
    sense_block_t *senses; // its own and its extensions'; may be NULL
} class_t;

setting_t Setting_Unpack(const packed_setting_t *packed);

#endif
