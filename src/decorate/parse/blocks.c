// Earshot's own top-level blocks, EXTEND and Acoustics. A block with an error
// is left out whole.

#include <string.h>

#include "base/text.h"
#include "decorate/limits.h"
#include "decorate/parse/parser.h"

#define FLAT_NAME_LENGTH 8

// In an Acoustics block that is being read.
#define UNWRITTEN (-1)

// False if the block had errors.
static bool CountBlock(parser_t *parser, int errors_before)
{
    const bool valid = Parser_Errors(parser) == errors_before;
    parser->library->definition_count += valid;
    parser->library->left_out_count += !valid;
    return valid;
}

static bool ReadTargets(parser_t *parser, const sense_block_t *senses,
                        const voice_t *voice)
{
    do
    {
        const token_t name = Parser_Next(parser, SCAN_NAME);
        if (!Token_IsName(name))
        {
            return Parser_Unexpected(parser, name, "a class's name");
        }
        const extension_t extension = {
            {Parser_Text(parser, name), name.position},
            senses,
            voice,
            EVERY_SKILL};
        LIST_PUSH(&parser->library->extensions, extension);
    } while (Parser_Accept(parser, ","));
    return true;
}

// Any Skill before a block, and its brace.
static bool ReadOpening(parser_t *parser, skills_t *skills)
{
    *skills = EVERY_SKILL;
    if (Edition_Has(SKILLS_SINCE) && Parser_Accept(parser, SKILL_KEYWORD)
        && !Skills_Read(parser, skills))
    {
        return false;
    }
    parser->library->by_skill |= !Skills_AreAll(*skills);
    return Parser_Expect(parser, "{");
}

static void RefuseForSkills(parser_t *parser, position_t position,
                            const char *what)
{
    PARSER_ERROR(
        parser, position,
        "%s cannot differ by skill; move them to a block without Skill", what);
}

bool Extend_Read(parser_t *parser)
{
    library_t *library = parser->library;
    library->uses_earshot = true;
    const int errors = Parser_Errors(parser);
    sense_block_t *senses = Arena_Allocate(&library->arena, sizeof(*senses));
    voice_t *voice = Arena_Allocate(&library->arena, sizeof(*voice));
    parser->voice = *voice;

    const token_t kind = Parser_Next(parser, SCAN_NAME);
    const bool monsters = Token_Is(kind, "monsters");
    if (!monsters && !Token_Is(kind, "actor"))
    {
        return Parser_Unexpected(parser, kind, "ACTOR or MONSTERS");
    }
    const int first = library->extensions.count;
    skills_t skills;
    if ((!monsters && !ReadTargets(parser, senses, voice))
        || !ReadOpening(parser, &skills))
    {
        return false;
    }
    for (int i = first; i < library->extensions.count; i++)
    {
        library->extensions.items[i].skills = skills;
    }
    const position_t opened = parser->scanner.last;
    while (Parser_InBlock(parser, opened))
    {
        const scanner_t start = parser->scanner;
        if (!Parser_Accept(parser, ";") && !Voice_ReadSetting(parser, senses))
        {
            Parser_SkipSetting(parser, start);
        }
    }
    *voice = parser->voice;
    if (voice->given && !Skills_AreAll(skills))
    {
        RefuseForSkills(parser, opened, "barks and steps");
    }
    if (!CountBlock(parser, errors))
    {
        *senses = (sense_block_t){0};
        *voice = (voice_t){0};
    }
    if (monsters)
    {
        Library_Extend(library, &library->monster_senses,
                       (skill_block_t){NO_TYPE, senses, skills});
        Voice_Overlay(&library->voices.monsters, voice);
    }
    return true;
}

// Among the first `count` entries. ACOUSTIC_COUNT after an error.
static acoustic_t FindEntry(parser_t *parser, const char *name, int count,
                            position_t position)
{
    nearest_t nearest = {.typo = name};
    for (int i = 0; i < count; i++)
    {
        if (Edition_Has(acoustic_words[i].since))
        {
            Nearest_Offer(&nearest, acoustic_words[i].name);
        }
        if (nearest.best && nearest.distance == 0)
        {
            return (acoustic_t)i;
        }
    }
    const bool any = count == ACOUSTIC_COUNT;
    if (any)
    {
        Nearest_Offer(&nearest, acoustic_flat_word.name);
        Nearest_Offer(&nearest, acoustic_flash_word.name);
    }
    if (any && Edition_Has(voice_words[VOICE_MUFFLE].since))
    {
        Nearest_Offer(&nearest, voice_words[VOICE_MUFFLE].name);
    }
    Diagnostics_Unknown(parser->scanner.diagnostics, SEVERITY_ERROR, position,
                        any ? "Acoustics entry" : "weapon", name, nearest.best);
    return ACOUSTIC_COUNT;
}

static bool ReadAmount(parser_t *parser, const acoustic_word_t *word,
                       int32_t *amount)
{
    number_t value = NUMBER(word->initial);
    if (Value_IsMissing(parser))
    {
        PARSER_WARNING(parser, parser->scanner.last,
                       "%s has no value, so it takes its default", word->name);
    }
    else if (!Value_ReadWithin(parser, word->name, true, 0, NUMBER(word->high),
                               &value))
    {
        return false;
    }
    *amount = Number_ToInt(value);
    return true;
}

// A comma and a digit would be a decimal comma, which Value_End reports.
static bool ReadFlatSound(parser_t *parser, int *step)
{
    const scanner_t before = parser->scanner;
    if (Edition_Has(voice_words[VOICE_FLAT].since) && Voice_AcceptMore(parser)
        && !Value_IsNumber(parser))
    {
        return Voice_ReadStep(parser, step);
    }
    parser->scanner = before;
    return true;
}

static bool ReadFlat(parser_t *parser, acoustics_t *acoustics)
{
    const token_t name = Parser_Next(parser, SCAN_NAME);
    if (!Token_IsName(name) || name.length < 1
        || name.length > FLAT_NAME_LENGTH)
    {
        return Parser_Unexpected(parser, name,
                                 "a flat's name of up to 8 characters");
    }
    if (acoustics->flats.count + parser->library->acoustics.flats.count
            + parser->library->voices.floors.count
        >= MOST_FLATS)
    {
        PARSER_ERROR(parser, name.position, "more than the limit of %d flats",
                     MOST_FLATS);
        return false;
    }
    Parser_Accept(parser, ",");
    int32_t percent;
    int step = 0;
    if (!ReadAmount(parser, &acoustic_flat_word, &percent)
        || !ReadFlatSound(parser, &step) || !Value_End(parser))
    {
        return false;
    }
    const reference_t flat = {Parser_Text(parser, name), name.position};
    LIST_PUSH(&parser->library->flats, flat);
    if (step)
    {
        LIST_PUSH(&parser->library->voices.floors,
                  (floor_sound_t){flat.name, step});
    }

    // A line that only gives a sound must leave the fingerprint alone.
    if (!step || percent != Acoustics_FlatPercent(acoustics, flat.name)
        || percent
               != Acoustics_FlatPercent(&parser->library->acoustics, flat.name))
    {
        Acoustics_SetFlat(acoustics, flat.name, percent);
    }
    return true;
}

static bool ReadEntry(parser_t *parser, acoustics_t *acoustics)
{
    if (Parser_Accept(parser, acoustic_flat_word.name))
    {
        return ReadFlat(parser, acoustics);
    }
    if (Voice_Accept(parser, VOICE_MUFFLE))
    {
        const acoustic_word_t word = {.name = voice_words[VOICE_MUFFLE].name,
                                      .high = 1};
        return ReadAmount(parser, &word, &parser->library->voices.muffle)
               && Value_End(parser);
    }
    const bool flash = Parser_Accept(parser, acoustic_flash_word.name);
    const char *name;
    if (!Value_ReadText(parser, &name))
    {
        return false;
    }
    const acoustic_t entry =
        FindEntry(parser, name, flash ? WEAPON_NOISE_COUNT : ACOUSTIC_COUNT,
                  parser->scanner.last);
    if (entry == ACOUSTIC_COUNT)
    {
        return false;
    }
    Parser_Accept(parser, ",");
    return (flash ? ReadAmount(parser, &acoustic_flash_word,
                               &acoustics->flash[entry])
                  : ReadAmount(parser, &acoustic_words[entry],
                               &acoustics->value[entry]))
           && Value_End(parser);
}

static void AdoptAmounts(acoustics_t *acoustics, const acoustics_t *block)
{
    for (int i = 0; i < ACOUSTIC_COUNT; i++)
    {
        acoustics->value[i] = block->value[i] == UNWRITTEN ? acoustics->value[i]
                                                           : block->value[i];
    }
    for (int i = 0; i < WEAPON_NOISE_COUNT; i++)
    {
        acoustics->flash[i] = block->flash[i] == UNWRITTEN ? acoustics->flash[i]
                                                           : block->flash[i];
    }
}

static void Adopt(library_t *library, const acoustics_t *block, skills_t skills)
{
    for (int skill = skills.first; skill <= skills.last; skill++)
    {
        AdoptAmounts(&library->skill_acoustics[skill - 1], block);
    }
    if (Skills_AreAll(skills))
    {
        AdoptAmounts(&library->acoustics, block);
    }
    for (int i = 0; i < block->flats.count; i++)
    {
        const flat_loudness_t *flat = &block->flats.items[i];
        Acoustics_SetFlat(&library->acoustics, flat->name, flat->percent);
    }
}

bool AcousticsBlock_Read(parser_t *parser)
{
    library_t *library = parser->library;
    library->uses_earshot = true;
    const int errors = Parser_Errors(parser);
    skills_t skills;
    if (!ReadOpening(parser, &skills))
    {
        return false;
    }
    acoustics_t block = {0};
    memset(block.value, UNWRITTEN, sizeof(block.value));
    memset(block.flash, UNWRITTEN, sizeof(block.flash));
    const int flats = library->flats.count;
    const voices_t before = library->voices;

    const position_t opened = parser->scanner.last;
    while (Parser_InBlock(parser, opened))
    {
        const scanner_t start = parser->scanner;
        if (!Parser_Accept(parser, ";") && !ReadEntry(parser, &block))
        {
            Parser_SkipSetting(parser, start);
        }
    }
    if (!Skills_AreAll(skills)
        && (library->flats.count != flats
            || library->voices.muffle != before.muffle))
    {
        RefuseForSkills(parser, opened, "Flat and Muffle");
    }
    if (CountBlock(parser, errors))
    {
        Adopt(library, &block, skills);
    }
    else
    {
        library->voices.floors.count = before.floors.count;
        library->voices.muffle = before.muffle;
    }
    Acoustics_Free(&block);
    return true;
}
