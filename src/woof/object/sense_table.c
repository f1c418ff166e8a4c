#include "woof/object/sense_table.h"

#include <string.h>
#include <strings.h>

#include "doomstat.h"
#include "info.h"
#include "p_mobj.h"

#include "base/hash.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"

typedef struct
{
    senses_t *senses; // by type
    acoustics_t acoustics;
} skill_table_t;

// Only the first is filled, unless a block has Skill.
static skill_table_t tables[SKILL_COUNT];
static bool by_skill;

static bool has_any;
static uint64_t hash;

// A reload keeps the numbers of the squads that are in the level.
static names_t squads;
static arena_t squad_names;

int Definitions_Skill(void)
{
    return (int)Int_Clamp(gameskill + 1, 1, SKILL_COUNT);
}

static skill_table_t *Current(void)
{
    return &tables[by_skill ? Definitions_Skill() - 1 : 0];
}

bool SenseTable_IsHostile(int type)
{
    const mobjinfo_t *info = &mobjinfo[type];
    return type != MT_PLAYER && info->seestate != S_NULL
           && (info->flags & (MF_SHOOTABLE | MF_FRIEND)) == MF_SHOOTABLE;
}

static int SquadNumber(const char *name)
{
    if (Names_Get(&squads, name) == NAME_ABSENT)
    {
        Names_Set(&squads, Arena_Format(&squad_names, "%s", name),
                  squads.count + 1);
    }
    return Names_Get(&squads, name);
}

// A word of a later edition counts only where a mod has set it, so adding one
// leaves every fingerprint alone.
static void HashWord(const char *name, int since, int32_t value,
                     int32_t initial)
{
    if (since > EDITION_FIRST && value == initial)
    {
        return;
    }
    if (since > EDITION_FIRST)
    {
        Hash_Name(&hash, name, strlen(name));
    }
    Hash_Number(&hash, value);
}

static void ResolveWords(const library_t *library, senses_t *senses)
{
    for (int i = 0; i < sense_word_count; i++)
    {
        const sense_form_t form = sense_words[i].form;
        int32_t *value = &senses->value[sense_words[i].sense];
        if (form == SENSE_SOUND)
        {
            *value = Sound_Find(library->words.items[*value]);
        }
        else if (form == SENSE_NAME && *value)
        {
            const char *name = library->words.items[*value];
            Hash_Name(&hash, name, strlen(name));
            *value = SquadNumber(name);
        }
        else if (form == SENSE_CLASS && *value)
        {
            const char *name = library->words.items[*value];
            Hash_Name(&hash, name, strlen(name));
            *value = Class_Find(name) + 1;
        }
        else if (form == SENSE_RADIAL && *value)
        {
            HashWord(sense_words[i].name, sense_words[i].since, *value, 0);
            Hash_Number(&hash, value[1]);
        }
        else if (form != SENSE_FLAG || sense_words[i].since <= EDITION_FIRST
                 || *value == sense_words[i].high)
        {
            HashWord(sense_words[i].name, sense_words[i].since, *value,
                     sense_words[i].initial);
        }
    }
}

// Classes may have been added or removed since the first reading.
static const class_t *Counterpart(const library_t *library, int type)
{
    const class_t *class = Loaded_Class(type);
    const class_t *same_place =
        type < library->classes.count ? library->classes.items[type] : NULL;
    return same_place && !strcasecmp(same_place->name, class->name)
               ? same_place
               : Library_Find(library, class->name);
}

static bool HasActorWords(const senses_t *senses)
{
    for (int i = 0; senses->given && i < sense_word_count; i++)
    {
        if (sense_words[i].set == SET_ANY_ACTOR
            && senses->value[sense_words[i].sense])
        {
            return true;
        }
    }
    return false;
}

static void FillType(const library_t *library, int type, int skill)
{
    senses_t *table = tables[skill - 1].senses;
    const class_t *class = Counterpart(library, type);
    if (class)
    {
        table[type] =
            Library_SensesAt(library, class, SenseTable_IsHostile(type), skill)
                .senses;
    }
    else
    {
        table[type].sets = table[type].given = 0;
    }
    if (table[type].sets || HasActorWords(&table[type]))
    {
        has_any |= table[type].sets != 0;
        Hash_Number(&hash, type);
        Hash_Number(&hash, table[type].sets);
        ResolveWords(library, &table[type]);
    }
}

static void FillAcoustics(const library_t *library, int skill)
{
    const acoustics_t *from = &library->skill_acoustics[skill - 1];
    acoustics_t *acoustics = &tables[skill - 1].acoustics;
    Acoustics_Free(acoustics);
    for (int i = 0; i < ACOUSTIC_COUNT; i++)
    {
        acoustics->value[i] = from->value[i];
        HashWord(acoustic_words[i].name, acoustic_words[i].since,
                 from->value[i], acoustic_words[i].initial);
    }
    for (int i = 0; i < WEAPON_NOISE_COUNT; i++)
    {
        acoustics->flash[i] = from->flash[i];
        Hash_Number(&hash, from->flash[i]);
    }
    for (int i = 0; i < library->acoustics.flats.count; i++)
    {
        const flat_loudness_t *flat = &library->acoustics.flats.items[i];
        LIST_PUSH(&acoustics->flats, *flat);
        Hash_Name(&hash, flat->name, strlen(flat->name));
        Hash_Number(&hash, flat->percent);
    }
}

static void FillSkill(const library_t *library, int skill)
{
    skill_table_t *table = &tables[skill - 1];
    if (!table->senses)
    {
        table->senses = Memory_Allocate(num_mobj_types, sizeof(senses_t));
    }
    for (int type = 0; type < num_mobj_types; type++)
    {
        if (!Loaded_Class(type)->left_out)
        {
            FillType(library, type, skill);
        }
    }
    FillAcoustics(library, skill);
}

void SenseTable_Fill(const library_t *library)
{
    hash = 0;
    by_skill = library->by_skill;

    // A mission is a stealth game even if no class has senses.
    has_any = library->missions.count > 0;
    for (int skill = 1; skill <= (by_skill ? SKILL_COUNT : 1); skill++)
    {
        FillSkill(library, skill);
    }
}

uint64_t SenseTable_Hash(void)
{
    return hash;
}

bool SenseTable_HasAny(void)
{
    return has_any;
}

const senses_t *Class_Senses(int type)
{
    const senses_t *table = Current()->senses;
    return loaded.active && table[type].sets ? &table[type] : NULL;
}

senses_t SenseTable_With(int type, const senses_t *written)
{
    const uint64_t kept = hash;
    senses_t senses = Current()->senses[type];
    if (!senses.sets)
    {
        senses =
            Library_SensesAt(loaded.library, Loaded_Class(type),
                             SenseTable_IsHostile(type), Definitions_Skill())
                .senses;
        ResolveWords(loaded.library, &senses);
    }
    senses_t over = *written;
    ResolveWords(loaded.library, &over);
    hash = kept;
    Senses_Overlay(&senses, &over);
    Senses_Complete(&senses);
    return senses;
}

int32_t SenseTable_Value(int type, sense_t sense)
{
    const senses_t *table = Current()->senses;
    return loaded.active && table[type].given ? table[type].value[sense] : 0;
}

const acoustics_t *Definitions_Acoustics(void)
{
    if (!tables->senses)
    {
        tables->acoustics = Acoustics_Defaults();
    }
    return &Current()->acoustics;
}
