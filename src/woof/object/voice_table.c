#include "woof/object/voice_table.h"

#include <stdio.h>
#include <string.h>

#include "info.h"

#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/sense_table.h"

#define FLAT_NAME_LENGTH 8

static struct
{
    voice_t *voices; // by type
    spoken_line_t *lines;
    names_t floors; // to lines
    arena_t arena;
    bool has_steps, muffles;
} table;

// Classes may have been added or removed since the first reading.
static void FillType(const library_t *library, int type)
{
    const class_t *class = Loaded_Class(type);
    if (library != loaded.library)
    {
        class = Library_Find(library, class->name);
    }
    if (class && !class->left_out)
    {
        const voice_t voice =
            Library_Voice(library, class, SenseTable_IsHostile(type));
        table.voices[type] = voice;
        table.has_steps |= type != MT_PLAYER && table.lines[voice.step].sound;
    }
}

void VoiceTable_Fill(const library_t *library)
{
    const voices_t *voices = &library->voices;
    free(table.voices);
    free(table.lines);
    Names_Free(&table.floors);
    Arena_Free(&table.arena);
    memset(&table, 0, sizeof(table));

    table.muffles = voices->muffle;
    table.voices = Memory_Allocate(num_mobj_types, sizeof(voice_t));
    table.lines =
        Memory_Allocate(voices->lines.count + 1, sizeof(spoken_line_t));
    for (int i = 0; i < voices->lines.count; i++)
    {
        const voice_line_t *line = &voices->lines.items[i];
        spoken_line_t *copy = &table.lines[i + 1];
        copy->sound = Sound_Find(line->sound);
        copy->earlier = line->earlier;
        snprintf(copy->text, sizeof(copy->text), "%s", line->text);

        // The HUD would obey control characters.
        for (char *at = copy->text; *at; at++)
        {
            *at = (char)((unsigned char)*at < ' ' ? ' ' : *at);
        }
    }
    for (int i = 0; i < voices->floors.count; i++)
    {
        const floor_sound_t *floor = &voices->floors.items[i];
        Names_Set(&table.floors, Arena_Format(&table.arena, "%s", floor->flat),
                  floor->step);
    }
    for (int type = 0; type < num_mobj_types && voices->lines.count; type++)
    {
        if (!Loaded_Class(type)->left_out)
        {
            FillType(library, type);
        }
    }
}

const voice_t *VoiceTable_Voice(int type)
{
    return loaded.active && table.voices[type].given ? &table.voices[type]
                                                     : NULL;
}

const spoken_line_t *VoiceTable_Line(int line)
{
    return &table.lines[line];
}

int VoiceTable_Floor(const char *flat)
{
    const int line =
        Names_GetSpan(&table.floors, flat, strnlen(flat, FLAT_NAME_LENGTH));
    return line == NAME_ABSENT ? 0 : line;
}

bool VoiceTable_HasSteps(void)
{
    return loaded.active && table.has_steps;
}

bool VoiceTable_Muffles(void)
{
    return loaded.active && table.muffles;
}
