// Finds the lump of each sound that the definitions name, and gives it a row
// in the engine's table.

#include <string.h>
#include <strings.h>

#include "dsdhacked.h"
#include "sounds.h"

#include "base/fixed.h"
#include "base/text.h"
#include "woof/load/loaded.h"
#include "woof/object/classes.h"
#include "woof/object/stock_sounds.h"

#define SOUND_PRIORITY 78 // as the stock monsters' own

static bool IsKnown(const library_t *library, const char *name)
{
    return !*name || *name == '*' || !strcasecmp(name, "none")
           || Names_Get(&library->sound_indexes, name) != NAME_ABSENT
           || StockSound_Find(name);
}

static const char *NearestSound(library_t *library, const char *typo)
{
    nearest_t nearest = {.typo = typo};
    if (Diagnostics_WantHintAmong(&library->diagnostics, library->sounds.count))
    {
        for (int i = 0; i < library->sounds.count; i++)
        {
            Nearest_Offer(&nearest, library->sounds.items[i].name);
        }
        StockSound_Offer(&nearest);
    }
    return nearest.best;
}

static void Require(library_t *library, const char *name, position_t position)
{
    if (IsKnown(library, name))
    {
        return;
    }
    if (Lumps_FindSound(name) < 0)
    {
        Diagnostics_Unknown(&library->diagnostics, SEVERITY_WARNING, position,
                            "sound", name, NearestSound(library, name));
        return;
    }
    Names_Set(&library->sound_indexes, name, library->sounds.count);
    LIST_PUSH(&library->sounds,
              (sound_t){.name = name, .lump = name, .position = position});
}

static void RequireOfSenses(library_t *library, const sense_block_t *block)
{
    for (int i = 0; block && i < sense_word_count; i++)
    {
        const sense_t sense = sense_words[i].sense;
        if (sense_words[i].form == SENSE_SOUND)
        {
            Require(library, library->words.items[block->senses.value[sense]],
                    block->written[sense]);
        }
    }
}

void Sounds_WarnOfUnknown(library_t *library)
{
    RequireOfSenses(library, &library->monster_senses);
    for (int i = 0; i < library->skill_blocks.count; i++)
    {
        const skill_block_t *block = &library->skill_blocks.items[i];
        RequireOfSenses(library,
                        Skills_AreAll(block->skills) ? NULL : block->senses);
    }
    for (int i = 0; i < library->voices.lines.count; i++)
    {
        const voice_line_t *line = &library->voices.lines.items[i];
        Require(library, line->sound, line->position);
    }
    for (int type = 0; type < library->classes.count; type++)
    {
        const class_t *class = library->classes.items[type];
        RequireOfSenses(library, class->senses);
        for (int i = 0; i < class->remarks.count; i++)
        {
            const remark_t *remark = &class->remarks.items[i];
            if (remark->kind == REMARK_SOUND)
            {
                Require(library, remark->name, remark->position);
            }
        }
    }
    for (int i = 0; i < library->sounds.count; i++)
    {
        const sound_t sound = library->sounds.items[i];
        for (int choice = 0; choice < sound.choice_count; choice++)
        {
            Require(library, sound.choices[choice], sound.position);
        }
    }
}

void Sounds_Install(library_t *library)
{
    Sounds_WarnOfUnknown(library);
    loaded.first_sound = num_sfx;
    dsdh_EnsureSFXCapacity(Int_Max(library->sounds.count, num_sfx));
    for (int i = 0; i < library->sounds.count; i++)
    {
        static char nameless[] = "";
        const sound_t *sound = &library->sounds.items[i];
        sfxinfo_t *row = &S_sfx[loaded.first_sound + i];
        row->priority = SOUND_PRIORITY;
        row->lumpnum = sound->lump ? Lumps_FindSound(sound->lump) : -1;
        row->name = row->lumpnum >= 0 ? nameless : NULL;
        if (sound->lump && row->lumpnum < 0
            && strcasecmp(sound->lump, "dsempty") != 0)
        {
            Diagnostics_Add(&library->diagnostics, SEVERITY_WARNING,
                            sound->position,
                            "there is no sound file or lump '%s'", sound->lump);
        }
    }
}
