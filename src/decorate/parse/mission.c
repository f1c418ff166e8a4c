// Reads the top-level block Mission. One with an error is left out whole.

#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "base/text.h"
#include "decorate/parse/parser.h"

#define LUMP_LENGTH 8
#define MOST_AMOUNT 1000000
#define MOST_THING_NUMBER 1000000

// Of the lines of each other kind in one mission, and of a route's points.
#define MOST_LINES 1024

static bool Accept(parser_t *parser, mission_word_id_t word)
{
    return Parser_Accept(parser, mission_words[word].name);
}

// The index of the next word among the first `count`; below 0 after an error.
static int ReadWord(parser_t *parser, const mission_word_t *words, int count,
                    const char *what)
{
    const token_t token = Parser_Next(parser, SCAN_WORD);
    nearest_t nearest = {.typo = Parser_Text(parser, token)};
    for (int i = 0; i < count; i++)
    {
        if (Token_Is(token, words[i].name))
        {
            return i;
        }
        Nearest_Offer(&nearest, words[i].name);
    }
    if (!Parser_ExplainComment(parser, token))
    {
        Diagnostics_Unknown(parser->scanner.diagnostics, SEVERITY_ERROR,
                            token.position, what, nearest.typo, nearest.best);
    }
    return -1;
}

// Each value may have a comma before it.
static bool ReadWhole(parser_t *parser, const char *name, int low, int high,
                      int *whole)
{
    number_t value = 0;
    Parser_Accept(parser, ",");
    const bool read =
        Value_ReadWithin(parser, name, true, NUMBER(low), NUMBER(high), &value);
    *whole = read ? Number_ToInt(value) : low;
    return read;
}

static bool AtAnotherNumber(parser_t *parser)
{
    Parser_Accept(parser, ",");
    return Parser_Peek(parser, SCAN_WORD).kind != TOKEN_STRING
           && Value_IsNumber(parser);
}

static bool ReadThingNumber(parser_t *parser, int *thing)
{
    return ReadWhole(parser, "a thing's number", 0, MOST_THING_NUMBER, thing);
}

static bool ReadCircle(parser_t *parser, vec2_t *place, fix_t *radius)
{
    int x, y, units;
    if (!ReadWhole(parser, "X", INT16_MIN, INT16_MAX, &x)
        || !ReadWhole(parser, "Y", INT16_MIN, INT16_MAX, &y)
        || !ReadWhole(parser, "a radius", 1, INT16_MAX, &units))
    {
        return false;
    }
    *place = (vec2_t){Fix_FromInt(x), Fix_FromInt(y)};
    *radius = Fix_FromInt(units);
    return true;
}

static bool ReadProse(parser_t *parser, int most, const char **text)
{
    Parser_Accept(parser, ",");
    const token_t token = Parser_Next(parser, SCAN_WORD);
    if (token.kind != TOKEN_STRING || token.length == 0)
    {
        return Parser_Unexpected(parser, token, "a text in double quotes");
    }
    if (token.length > most)
    {
        PARSER_ERROR(parser, token.position,
                     "this text must be at most %d bytes", most);
        return false;
    }
    *text = Parser_Text(parser, token);
    return true;
}

static bool HasRoom(parser_t *parser, int count, int most, const char *what)
{
    if (count >= most)
    {
        PARSER_ERROR(parser, parser->scanner.last,
                     "more than the limit of %d %s", most, what);
    }
    return count < most;
}

static bool ReadBriefing(parser_t *parser, mission_t *mission)
{
    const char *text = NULL;
    if (!HasRoom(parser, mission->briefing.count, MOST_PARAGRAPHS, "paragraphs")
        || !ReadProse(parser, MOST_PARAGRAPH_TEXT, &text))
    {
        return false;
    }
    LIST_PUSH(&mission->briefing, text);
    return true;
}

static bool ReadStart(parser_t *parser, mission_t *mission)
{
    kit_item_t item = {.type = NO_TYPE};
    if (!HasRoom(parser, mission->kit.count, MOST_LINES, "items")
        || !Value_ReadText(parser, &item.class_name))
    {
        return false;
    }
    item.position = parser->scanner.last;
    if (!strcasecmp(item.class_name, "None"))
    {
        item.class_name = NULL;
    }
    else if (AtAnotherNumber(parser)
             && !ReadWhole(parser, "an amount", 1, MOST_AMOUNT, &item.amount))
    {
        return false;
    }
    LIST_PUSH(&mission->kit, item);
    return true;
}

bool Skills_Read(parser_t *parser, skills_t *skills)
{
    *skills = EVERY_SKILL;
    return ReadWhole(parser, SKILL_KEYWORD, 1, SKILL_COUNT, &skills->first)
           && (!AtAnotherNumber(parser)
               || ReadWhole(parser, "the last skill", skills->first,
                            SKILL_COUNT, &skills->last));
}

static bool ReadTerms(parser_t *parser, objective_t *objective)
{
    for (;;)
    {
        Parser_Accept(parser, ",");
        if (Accept(parser, MISSION_OPTIONAL))
        {
            objective->optional = true;
        }
        else if (!Accept(parser, MISSION_SKILL))
        {
            return true;
        }
        else if (!Skills_Read(parser, &objective->skills))
        {
            return false;
        }
    }
}

static bool ReadSubject(parser_t *parser, written_objective_t *written)
{
    return Accept(parser, MISSION_THING)
               ? ReadThingNumber(parser, &written->objective.thing)
               : Value_ReadText(parser, &written->class_name);
}

static bool ReadObjective(parser_t *parser, mission_t *mission)
{
    written_objective_t written = {.objective = {.thing = NO_THING,
                                                 .type = NO_TYPE,
                                                 .amount = 1,
                                                 .skills = EVERY_SKILL},
                                   .position = parser->scanner.last};
    objective_t *objective = &written.objective;
    if (!HasRoom(parser, mission->objectives.count, MOST_OBJECTIVES,
                 "objectives"))
    {
        return false;
    }
    const int kind =
        ReadWord(parser, objective_words, OBJECTIVE_KIND_COUNT, "objective");
    if (kind < 0)
    {
        return false;
    }
    objective->kind = (objective_kind_t)kind;
    const mission_word_t *word = &objective_words[kind];
    if (word->has_subject && !ReadSubject(parser, &written))
    {
        return false;
    }
    const bool counted =
        word->has_amount && (!word->has_subject || AtAnotherNumber(parser));
    const int most = objective->thing == NO_THING ? MOST_AMOUNT : 1;
    if ((counted
         && !ReadWhole(parser, "an amount", 1, most, &objective->amount))
        || (word->has_place
            && !ReadCircle(parser, &objective->place, &objective->radius))
        || !ReadProse(parser, MOST_OBJECTIVE_TEXT, &objective->text)
        || !ReadTerms(parser, objective))
    {
        return false;
    }
    LIST_PUSH(&mission->objectives, written);
    return true;
}

static bool ReadObjectiveNumber(parser_t *parser, const mission_t *mission,
                                int *number)
{
    if (!ReadWhole(parser, "an objective's number", 1, MOST_OBJECTIVES, number))
    {
        return false;
    }
    if (*number > mission->objectives.count)
    {
        PARSER_ERROR(parser, parser->scanner.last,
                     "there is no objective %d above this hint", *number);
    }
    return *number <= mission->objectives.count;
}

static bool ReadOccasion(parser_t *parser, const mission_t *mission,
                         mission_hint_t *hint)
{
    for (bool read = true; read;)
    {
        Parser_Accept(parser, ",");
        if (Accept(parser, MISSION_AFTER))
        {
            read = ReadObjectiveNumber(parser, mission, &hint->after);
        }
        else if (Accept(parser, MISSION_UNTIL))
        {
            read = ReadObjectiveNumber(parser, mission, &hint->until);
        }
        else if (Accept(parser, MISSION_SKILL))
        {
            read = Skills_Read(parser, &hint->skills);
        }
        else
        {
            return true;
        }
    }
    return false;
}

static bool ReadHint(parser_t *parser, mission_t *mission)
{
    mission_hint_t hint = {.skills = EVERY_SKILL};
    if (!HasRoom(parser, mission->hints.count, MOST_LINES, "hints")
        || !ReadCircle(parser, &hint.place, &hint.radius)
        || !ReadProse(parser, MOST_HINT_TEXT, &hint.text)
        || !ReadOccasion(parser, mission, &hint))
    {
        return false;
    }
    LIST_PUSH(&mission->hints, hint);
    return true;
}

static bool ReadPicture(parser_t *parser, mission_t *mission)
{
    const token_t name = Parser_Next(parser, SCAN_NAME);
    if (!Token_IsName(name) || name.length < 1 || name.length > LUMP_LENGTH)
    {
        return Parser_Unexpected(parser, name,
                                 "a lump's name of up to 8 characters");
    }
    mission->picture = Parser_Text(parser, name);
    mission->picture_position = name.position;
    return true;
}

static bool ReadLocked(parser_t *parser, mission_t *mission)
{
    (void)parser;
    mission->locked = true;
    return true;
}

static bool ReadRoute(parser_t *parser, thing_change_t *change)
{
    change->route_position = parser->scanner.last;
    change->route.count = 0;
    do
    {
        int thing;
        if (!HasRoom(parser, change->route.count, MOST_LINES, "points")
            || !ReadThingNumber(parser, &thing))
        {
            return false;
        }
        LIST_PUSH(&change->route, thing);
    } while (AtAnotherNumber(parser));
    Senses_Give(&change->senses.senses, PATROLS, 1);
    return true;
}

// Whether it is a word that all things of a class must share.
static bool IsOfClasses(const char *name)
{
    for (int i = 0; i < sense_word_count; i++)
    {
        if (WORD_IS(sense_words[i], name))
        {
            return sense_words[i].set == SET_ANY_ACTOR
                   && sense_words[i].sense != LOOT_VALUE;
        }
    }
    return Property_Find(name) || Flag_Find(name);
}

static bool ReadChange(parser_t *parser, thing_change_t *change)
{
    if (Accept(parser, MISSION_PATROL))
    {
        return ReadRoute(parser, change);
    }
    scanner_t ahead = parser->scanner;
    token_t word = Scanner_Next(&ahead, SCAN_WORD);
    if (Token_Is(word, "+") || Token_Is(word, "-"))
    {
        word = Scanner_Next(&ahead, SCAN_WORD);
    }
    const char *name = Parser_Text(parser, word);
    if (IsOfClasses(name))
    {
        PARSER_ERROR(parser, word.position,
                     "Thing takes only senses, Loot_Value and Patrol; to "
                     "change %s, define an actor",
                     name);
        return false;
    }
    return Setting_Read(parser, &change->senses);
}

// A second block for one thing adds to the first.
static thing_change_t *ChangeOf(mission_t *mission, int thing,
                                position_t position)
{
    for (int i = 0; i < mission->changes.count; i++)
    {
        if (mission->changes.items[i].thing == thing)
        {
            return &mission->changes.items[i];
        }
    }
    LIST_PUSH(&mission->changes,
              (thing_change_t){.thing = thing, .position = position});
    return &mission->changes.items[mission->changes.count - 1];
}

static bool ReadThing(parser_t *parser, mission_t *mission)
{
    const scanner_t beginning = parser->scanner;
    int thing;
    if (!HasRoom(parser, mission->changes.count, MOST_LINES, "things")
        || !ReadThingNumber(parser, &thing) || !Parser_Expect(parser, "{"))
    {
        return false;
    }
    thing_change_t *change = ChangeOf(mission, thing, beginning.last);
    const position_t opened = parser->scanner.last;
    while (Parser_InBlock(parser, opened))
    {
        const scanner_t start = parser->scanner;
        if (!Parser_Accept(parser, ";") && !ReadChange(parser, change))
        {
            Parser_SkipItem(parser, start);
        }
    }
    Parser_Shape(parser, beginning);
    return true;
}

static bool ReadLine(parser_t *parser, mission_t *mission)
{
    static bool (*const readers[])(parser_t *, mission_t *) = {
        [MISSION_BRIEFING] = ReadBriefing,   [MISSION_START] = ReadStart,
        [MISSION_OBJECTIVE] = ReadObjective, [MISSION_HINT] = ReadHint,
        [MISSION_THING] = ReadThing,         [MISSION_PICTURE] = ReadPicture,
        [MISSION_LOCKED] = ReadLocked};
    const int word =
        ReadWord(parser, mission_words, COUNT_OF(readers), "word of a mission");
    return word >= 0 && readers[word](parser, mission);
}

bool MissionBlock_Read(parser_t *parser)
{
    library_t *library = parser->library;
    library->uses_earshot = true;
    const int errors = Parser_Errors(parser);
    const token_t map = Parser_Next(parser, SCAN_NAME);
    if (!Token_IsName(map) || map.length < 1 || map.length > LUMP_LENGTH)
    {
        return Parser_Unexpected(parser, map, "a map's name, such as MAP01");
    }
    if (!Parser_Expect(parser, "{"))
    {
        return false;
    }
    mission_t mission = {.map = Parser_Text(parser, map),
                         .position = map.position};
    Hash_Name(&library->shape, map.text, map.length);
    const position_t opened = parser->scanner.last;
    while (Parser_InBlock(parser, opened))
    {
        const scanner_t start = parser->scanner;
        if (!Parser_Accept(parser, ";") && !ReadLine(parser, &mission))
        {
            Parser_SkipItem(parser, start);
        }
    }
    mission.left_out = Parser_Errors(parser) != errors;
    LIST_PUSH(&library->missions, mission);
    return true;
}

static bool FindClass(library_t *library, const char *name, position_t position,
                      int *type)
{
    if (!name)
    {
        return true;
    }
    const class_t *class = Library_Find(library, name);
    if (!class)
    {
        Reference_Unknown(library, SEVERITY_ERROR,
                          (reference_t){name, position});
    }
    else if (class->left_out)
    {
        Diagnostics_Add(&library->diagnostics, SEVERITY_ERROR, position,
                        "'%s' is left out, and so is this mission",
                        class->name);
    }
    *type = class ? class->type : NO_TYPE;
    return class && !class->left_out;
}

static bool FindClasses(library_t *library, mission_t *mission)
{
    bool found = true;
    for (int i = 0; i < mission->kit.count; i++)
    {
        kit_item_t *item = &mission->kit.items[i];
        found &=
            FindClass(library, item->class_name, item->position, &item->type);
    }
    for (int i = 0; i < mission->objectives.count; i++)
    {
        written_objective_t *written = &mission->objectives.items[i];
        found &= FindClass(library, written->class_name, written->position,
                           &written->objective.type);
    }
    return found;
}

// Texts stay out of the fingerprint, so a reworded mission keeps its demos.
static void HashMission(uint64_t *hash, const mission_t *mission)
{
    Hash_Name(hash, mission->map, strlen(mission->map));
    for (int i = 0; i < mission->kit.count; i++)
    {
        Hash_Number(hash, mission->kit.items[i].type);
        Hash_Number(hash, mission->kit.items[i].amount);
    }
    for (int i = 0; i < mission->objectives.count; i++)
    {
        const objective_t *o = &mission->objectives.items[i].objective;
        const int fields[] = {o->kind,       o->thing,    o->type,
                              o->amount,     o->place.x,  o->place.y,
                              o->radius,     o->optional, o->skills.first,
                              o->skills.last};
        for (int field = 0; field < COUNT_OF(fields); field++)
        {
            Hash_Number(hash, fields[field]);
        }
    }
}

void Missions_Link(library_t *library)
{
    names_t by_map = {0};
    for (int i = library->missions.count - 1; i >= 0; i--)
    {
        mission_t *mission = &library->missions.items[i];
        mission->left_out |= !FindClasses(library, mission);
        library->left_out_count += mission->left_out;
        if (mission->left_out)
        {
            continue;
        }
        const int later = Names_Get(&by_map, mission->map);
        mission->left_out = later != NAME_ABSENT;
        if (!mission->left_out)
        {
            Names_Set(&by_map, mission->map, i);
            HashMission(&library->shape, mission);
            library->definition_count++;
        }
        else if (library->missions.items[later].position.source->mod
                 == mission->position.source->mod)
        {
            Diagnostics_Add(
                &library->diagnostics, SEVERITY_WARNING, mission->position,
                "a later Mission for %s takes the place of this one",
                mission->map);
        }
    }
    Names_Free(&by_map);
}

void Mission_Free(mission_t *mission)
{
    for (int i = 0; i < mission->changes.count; i++)
    {
        LIST_FREE(&mission->changes.items[i].route);
    }
    LIST_FREE(&mission->briefing);
    LIST_FREE(&mission->kit);
    LIST_FREE(&mission->objectives);
    LIST_FREE(&mission->hints);
    LIST_FREE(&mission->changes);
}
