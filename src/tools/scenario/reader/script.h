// A scenario file as a list of commands. Needs no engine, so classes, weapons
// and names are only looked up when their command runs.

#ifndef TOOLS_SCENARIO_READER_SCRIPT_H
#define TOOLS_SCENARIO_READER_SCRIPT_H

#include <stddef.h>

#include "base/geometry.h"
#include "base/list.h"
#include "tools/scenario/reader/fields.h"

#define SCRIPT_MAX_BYTES (8 << 20)
#define SCRIPT_MAX_NAME 63 // bytes
#define SCRIPT_MAX_TICS 10000000
#define SCRIPT_MAX_INPUTS 6
#define SCRIPT_FAULT_SIZE 400

typedef enum
{
    VERB_EDITION, // only sets the script's `edition`
    VERB_SEED,
    VERB_SPAWN,
    VERB_PLACE,
    VERB_GOD,
    VERB_NOTARGET,
    VERB_WEAPON,
    VERB_SELECT,
    VERB_GIVE,
    VERB_FIRE,
    VERB_ALTFIRE,
    VERB_USE,
    VERB_CROUCH,
    VERB_WALK,
    VERB_RUN,
    VERB_DASH,
    VERB_FACE,
    VERB_TURN,
    VERB_HOLD,
    VERB_PRESS,
    VERB_NOISE,
    VERB_HURT,
    VERB_WAIT,
    VERB_SHOW,
    VERB_EXPECT,
    VERB_UNTIL,
    VERB_ALWAYS,
    VERB_SAVE,
    VERB_LOAD,
    VERB_RESTART,
    VERB_NEXT,
    VERB_SCREENSHOT,
    VERB_AUTOMAP,
    VERB_SOUNDS,
    VERB_COUNT
} verb_t;

// Bits of a `hold` command's keys.
typedef enum
{
    HOLD_FORWARD = 1 << 0,
    HOLD_BACK = 1 << 1,
    HOLD_LEFT = 1 << 2,
    HOLD_RIGHT = 1 << 3,
    HOLD_TURN_LEFT = 1 << 4,
    HOLD_TURN_RIGHT = 1 << 5,
    HOLD_RUN = 1 << 6,
    HOLD_FIRE = 1 << 7,
    HOLD_USE = 1 << 8,
    HOLD_ALTFIRE = 1 << 9,
    HOLD_RELOAD = 1 << 10,
} held_key_t;

typedef struct
{
    field_t field;
    comparison_t comparison;
    value_kind_t kind; // of the wanted value
    int64_t number;    // thousandths
    const char *word;
    const char *item; // the class after `item.`
} condition_t;

// Words belong to the script. What a command does not have is zero.
typedef struct
{
    verb_t verb;
    int line;
    const char *name; // of an object; of a class for `count` and `living`
    const char *word; // a class, weapon or file
    vec2_t place;
    bam_t angle;
    bool has_angle;
    bool flagged;   // its closing word: ambush, refused, on
    int64_t amount; // tics, damage, loudness, seed or edition
    unsigned keys;
    const char *inputs[SCRIPT_MAX_INPUTS];
    condition_t condition;
} command_t;

typedef struct
{
    LIST(command_t) commands;
    int edition; // 0 if it names none
    char *text;
    int fault_line; // from 1; 0 if the fault is the whole file's
    char fault[SCRIPT_FAULT_SIZE];
} script_t;

// Takes any encoding that base/text.h does. Stops at the first fault and
// returns false. Either way, release the script with Script_Free.
bool Script_Read(script_t *script, const void *bytes, size_t size);

void Script_Free(script_t *script);

value_t Condition_Wanted(const condition_t *condition);

#endif
