#include "tools/scenario/reader/script.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/edition.h"
#include "base/text.h"
#include "tools/scenario/reader/condition.h"
#include "tools/scenario/reader/words.h"

#define MAX_DAMAGE 100000000
#define MAX_LOUDNESS 100

typedef enum
{
    END,
    NAME,
    WORD,
    X,
    Y,
    ANGLE,
    EDITION,
    SEED,
    TICS,
    DAMAGE,
    COUNT,
    LOUDNESS,
    CONDITION, // three words
    KEYS,      // one word or more
    INPUTS,    // one word or more, and perhaps TICS
    AMBUSH,
    REFUSED,
    ON_OFF
} argument_t;

#define MAX_ARGUMENTS 7

// A command with optional words has a form for each way to write it.
typedef struct
{
    const char *name;
    verb_t verb;
    const char *usage;
    argument_t arguments[MAX_ARGUMENTS];
} form_t;

// clang-format off
static const form_t forms[] = {
    {"edition", VERB_EDITION, "N", {EDITION}},
    {"seed", VERB_SEED, "N", {SEED}},
    {"spawn", VERB_SPAWN, "NAME CLASS X Y ANGLE [ambush]",
        {NAME, WORD, X, Y, ANGLE}},
    {"spawn", VERB_SPAWN, NULL, {NAME, WORD, X, Y, ANGLE, AMBUSH}},
    {"place", VERB_PLACE, "NAME X Y [ANGLE]", {NAME, X, Y}},
    {"place", VERB_PLACE, NULL, {NAME, X, Y, ANGLE}},
    {"god", VERB_GOD, "", {END}},
    {"notarget", VERB_NOTARGET, "", {END}},
    {"weapon", VERB_WEAPON, "NAME", {WORD}},
    {"select", VERB_SELECT, "WEAPON", {WORD}},
    {"give", VERB_GIVE, "CLASS [N]", {WORD}},
    {"give", VERB_GIVE, NULL, {WORD, COUNT}},
    {"fire", VERB_FIRE, "", {END}},
    {"altfire", VERB_ALTFIRE, "", {END}},
    {"use", VERB_USE, "", {END}},
    {"crouch", VERB_CROUCH, "on|off", {ON_OFF}},
    {"walk", VERB_WALK, "X Y", {X, Y}},
    {"run", VERB_RUN, "X Y", {X, Y}},
    {"dash", VERB_DASH, "X Y", {X, Y}},
    {"face", VERB_FACE, "NAME, or face X Y", {NAME}},
    {"face", VERB_FACE, NULL, {X, Y}},
    {"turn", VERB_TURN, "ANGLE", {ANGLE}},
    {"hold", VERB_HOLD, "TICS KEY...", {TICS, KEYS}},
    {"press", VERB_PRESS, "INPUT... [TICS]", {INPUTS}},
    {"noise", VERB_NOISE, "X Y LOUDNESS", {X, Y, LOUDNESS}},
    {"hurt", VERB_HURT, "NAME AMOUNT", {NAME, DAMAGE}},
    {"wait", VERB_WAIT, "TICS", {TICS}},
    {"show", VERB_SHOW, "NAME, show all, or show map", {NAME}},
    {"expect", VERB_EXPECT, "NAME FIELD OP VALUE", {NAME, CONDITION}},
    {"until", VERB_UNTIL, "NAME FIELD OP VALUE TICS", {NAME, CONDITION, TICS}},
    {"always", VERB_ALWAYS, "NAME FIELD OP VALUE TICS",
        {NAME, CONDITION, TICS}},
    {"save", VERB_SAVE, "FILE", {WORD}},
    {"load", VERB_LOAD, "FILE [refused]", {WORD}},
    {"load", VERB_LOAD, NULL, {WORD, REFUSED}},
    {"restart", VERB_RESTART, "", {END}},
    {"next", VERB_NEXT, "", {END}},
    {"screenshot", VERB_SCREENSHOT, "FILE", {WORD}},
    {"sounds", VERB_SOUNDS, "on|off", {ON_OFF}},
    {"automap", VERB_AUTOMAP, "on|off", {ON_OFF}},
};

// clang-format on

static bool Fits(const form_t *form, int word_count)
{
    int needed = 0;
    for (const argument_t *argument = form->arguments; *argument; argument++)
    {
        if (*argument == KEYS || *argument == INPUTS)
        {
            return word_count > needed;
        }
        needed += *argument == CONDITION ? 3 : 1;
    }
    return word_count == needed;
}

static bool HasComma(const words_t *words)
{
    for (int i = 0; i < words->count; i++)
    {
        if (strchr(words->items[i], ','))
        {
            return true;
        }
    }
    return false;
}

// NULL after a fault.
static const form_t *FindForm(words_t *words)
{
    nearest_t nearest = {.typo = Words_Take(words)};
    const form_t *first = NULL;
    for (const form_t *form = forms; form < forms + COUNT_OF(forms); form++)
    {
        if (strcasecmp(nearest.typo, form->name) != 0)
        {
            continue;
        }
        if (Fits(form, words->count - 1))
        {
            return form;
        }
        first = first ? first : form;
    }
    if (first)
    {
        Words_Fault(words, "write it as: %s%s%s%s", first->name,
                    *first->usage ? " " : "", first->usage,
                    HasComma(words) ? " (with spaces, not commas)" : "");
        return NULL;
    }
    for (int i = 0; i < COUNT_OF(forms); i++)
    {
        Nearest_Offer(&nearest, forms[i].name);
    }
    Words_Unknown(words, "command", nearest.typo, nearest.best);
    return NULL;
}

static bool ReadKeys(words_t *words, unsigned *keys)
{
    // In the order of held_key_t.
    static const char *const names[] = {
        "forward", "back", "left", "right",   "turnleft", "turnright",
        "run",     "fire", "use",  "altfire", "reload"};
    while (words->next < words->count)
    {
        int key = 0;
        if (!Words_Choice(words, "key", names, COUNT_OF(names), &key))
        {
            return false;
        }
        *keys |= 1U << key;
    }
    return true;
}

static bool ReadInputs(words_t *words, command_t *command)
{
    const bool timed =
        words->count > 2
        && strchr("+-.0123456789", *words->items[words->count - 1]);
    const int count = words->count - 1 - timed;
    if (count > SCRIPT_MAX_INPUTS)
    {
        return Words_Fault(words, "more than %d inputs", SCRIPT_MAX_INPUTS);
    }
    for (int i = 0; i < count; i++)
    {
        command->inputs[i] = Words_Take(words);
    }
    command->amount = 1;
    return !timed
           || Words_Integer(words, "TICS", 0, SCRIPT_MAX_TICS,
                            &command->amount);
}

// The first of the choices sets the flag.
static bool ReadFlag(words_t *words, const char *yes, const char *no,
                     bool *flagged)
{
    const char *const choices[] = {yes, no};
    int choice = 0;
    const bool known =
        Words_Choice(words, "word", choices, no ? 2 : 1, &choice);
    *flagged = choice == 0;
    return known;
}

static bool ReadArgument(words_t *words, argument_t argument,
                         command_t *command)
{
    int64_t *amount = &command->amount;
    switch (argument)
    {
        case NAME:
            command->name = Words_Take(words);
            return strlen(command->name) <= SCRIPT_MAX_NAME
                   || Words_Fault(words, "a name may have at most %d bytes",
                                  SCRIPT_MAX_NAME);
        case WORD:
            command->word = Words_Take(words);
            return true;
        case X:
            return Words_Coordinate(words, "X", &command->place.x);
        case Y:
            return Words_Coordinate(words, "Y", &command->place.y);
        case ANGLE:
            command->has_angle = true;
            return Words_Angle(words, &command->angle);
        case EDITION:
            return Words_Integer(words, "the edition", EDITION_FIRST, INT32_MAX,
                                 amount);
        case SEED:
            return Words_Integer(words, "the seed", 0, UINT32_MAX, amount);
        case TICS:
            return Words_Integer(words, "TICS", 0, SCRIPT_MAX_TICS, amount);
        case DAMAGE:
            return Words_Integer(words, "AMOUNT", 0, MAX_DAMAGE, amount);
        case COUNT:
            return Words_Integer(words, "N", 1, INT32_MAX, amount);
        case LOUDNESS:
            return Words_Integer(words, "LOUDNESS", 0, MAX_LOUDNESS, amount);
        case CONDITION:
            return Condition_Read(words, command);
        case KEYS:
            return ReadKeys(words, &command->keys);
        case INPUTS:
            return ReadInputs(words, command);
        case AMBUSH:
            return ReadFlag(words, "ambush", NULL, &command->flagged);
        case REFUSED:
            return ReadFlag(words, "refused", NULL, &command->flagged);
        default:
            return ReadFlag(words, "on", "off", &command->flagged);
    }
}

static bool SetEdition(script_t *script, words_t *words, int edition)
{
    if (script->edition || script->commands.count)
    {
        return Words_Fault(words, "edition must be the first command");
    }
    script->edition = edition;
    return edition <= EDITION_LATEST
           || Words_Fault(words,
                          "it is of edition %d, and this Earshot goes up to "
                          "edition %d; use a newer Earshot",
                          edition, EDITION_LATEST);
}

static bool ReadLine(script_t *script, char *line, int number)
{
    words_t words = {.fault = script->fault};
    if (!Words_Split(&words, line))
    {
        return false;
    }
    if (words.count == 0)
    {
        return true;
    }
    const form_t *form = FindForm(&words);
    if (!form)
    {
        return false;
    }
    command_t command = {.verb = form->verb, .line = number};
    for (const argument_t *argument = form->arguments; *argument; argument++)
    {
        if (!ReadArgument(&words, *argument, &command))
        {
            return false;
        }
    }
    if (command.verb == VERB_EDITION)
    {
        return SetEdition(script, &words, (int)command.amount);
    }
    LIST_PUSH(&script->commands, command);
    return true;
}

bool Script_Read(script_t *script, const void *bytes, size_t size)
{
    *script = (script_t){0};
    if (size > SCRIPT_MAX_BYTES)
    {
        snprintf(script->fault, SCRIPT_FAULT_SIZE,
                 "a scenario may have at most %d MiB", SCRIPT_MAX_BYTES >> 20);
        return false;
    }
    script->text = Text_Decode(bytes, size);
    if (!script->text)
    {
        snprintf(script->fault, SCRIPT_FAULT_SIZE, "this is not a text file");
        return false;
    }
    char *line = script->text;
    for (int number = 1; line; number++)
    {
        char *end = strchr(line, '\n');
        if (end)
        {
            *end = '\0';
        }
        if (!ReadLine(script, line, number))
        {
            script->fault_line = number;
            return false;
        }
        line = end ? end + 1 : NULL;
    }
    return true;
}

void Script_Free(script_t *script)
{
    LIST_FREE(&script->commands);
    free(script->text);
    script->text = NULL;
}
