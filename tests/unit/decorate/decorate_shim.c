#include "decorate/decorate_shim.h"

#include <stdarg.h>

#include "../../fuzz/definitions.h"

static char said[16384];

__attribute__((format(printf, 1, 2))) static const char *Say(const char *format,
                                                             ...)
{
    const size_t used = strlen(said);
    va_list values;
    va_start(values, format);
    vsnprintf(said + used, sizeof(said) - used, format, values);
    va_end(values);
    return said;
}

void *Shim_Load(int count, const char *const *names, const char *const *texts,
                const size_t *sizes)
{
    memory_file_t *files = Memory_Allocate(count + 1, sizeof(*files));
    for (int i = 0; i < count; i++)
    {
        files[i] = (memory_file_t){names[i], texts[i], sizes[i]};
    }
    library_t *library = LoadFiles(files);
    free(files);
    return library;
}

void Shim_Unload(void *library)
{
    Library_Free(library);
}

bool Shim_IsConsistent(void *library)
{
    return IsConsistent(library);
}

uint64_t Shim_Shape(void *library)
{
    return ((library_t *)library)->shape;
}

const char *Shim_Findings(void *library)
{
    diagnostics_t *diagnostics = &((library_t *)library)->diagnostics;
    Diagnostics_Sort(diagnostics);
    said[0] = '\0';
    for (int i = 0; i < diagnostics->findings.count; i++)
    {
        char line[1024];
        Finding_Format(&diagnostics->findings.items[i], line, sizeof(line));
        Say("%s\n", line);
    }
    return said;
}

static void SaySetting(const packed_setting_t *setting)
{
    if (setting->flag)
    {
        Say(" %c%s", setting->on ? '+' : '-', setting->flag->name);
        return;
    }
    Say(" %s", setting->property->name);
    for (int i = 0; i < setting->value_count; i++)
    {
        const setting_value_t *value = &setting->values[i];
        Say("%c", i ? ',' : '=');
        if (value->text || value->code)
        {
            Say("%s", value->code ? "code" : value->text);
        }
        else if (value->given)
        {
            Say("%g", (double)value->number / NUMBER_ONE);
        }
    }
}

const char *Shim_Class(void *library, const char *name)
{
    const class_t *class = Library_Find(library, name);
    said[0] = '\0';
    if (!class || class->left_out)
    {
        return class ? Say("left out: %s", class->left_out) : "absent";
    }
    const class_t *parent = Library_Parent(library, class);
    Say("%s %d:", parent ? parent->name : "Actor", class->editor_number);
    for (int i = 0; i < class->settings.count; i++)
    {
        SaySetting(&class->settings.items[i]);
    }
    return said;
}

const char *Shim_Run(void *library, const char *name, const char *label)
{
    int state =
        Library_State(library, Library_Find(library, name), label, false);
    int seen[64];
    said[0] = '\0';
    for (int count = 0; count < COUNT_OF(seen); count++)
    {
        const frame_t *frame = Library_Frame(library, state);
        if (!frame)
        {
            return state > 0 ? Say("stock%d", state)
                             : Say(state ? "none" : "stop");
        }
        for (int i = 0; i < count; i++)
        {
            if (seen[i] == state)
            {
                return Say("again%d", i);
            }
        }
        seen[count] = state;
        Say("%s%c%d%s%s ", frame->sprite[0] ? frame->sprite : "####",
            frame->picture == SAME_PICTURE ? '#' : 'A' + frame->picture,
            frame->tics, frame->bright ? "*" : "", frame->code ? "!" : "");
        state = frame->next;
    }
    return said;
}

const char *Shim_Verdict(void *library, const char *name)
{
    rater_t *rater = Fidelity_NewRater(library);
    const rating_t rating = Fidelity_Rate(rater, Library_Find(library, name));
    said[0] = '\0';
    Say("%s", fidelity_names[rating.fidelity]);
    for (int i = 0; i < rating.missing_count; i++)
    {
        Say("%s %s", i ? "," : ":", rating.missing[i]);
    }
    Fidelity_FreeRater(rater);
    return said;
}

static const char *NameOf(const library_t *library, int type)
{
    return type == NO_TYPE ? "" : library->classes.items[type]->name;
}

const char *Shim_Replacement(void *library, const char *name)
{
    return NameOf(library, Library_Find(library, name)->replacement);
}

const char *Shim_Numbered(void *library, int number)
{
    return NameOf(library, ((library_t *)library)->numbered[number]);
}

const char *Shim_Sound(void *library, const char *name)
{
    const library_t *loaded = library;
    const int index = Names_Get(&loaded->sound_indexes, name);
    if (index == NAME_ABSENT)
    {
        return "absent";
    }
    const sound_t *sound = &loaded->sounds.items[index];
    said[0] = '\0';
    for (int i = 0; i < sound->choice_count; i++)
    {
        Say("%c%s", i ? ' ' : '{', sound->choices[i]);
    }
    return sound->lump ? sound->lump : Say("}");
}

senses_t Shim_Senses(void *library, const char *name, bool hostile)
{
    return Library_Senses(library, Library_Find(library, name), hostile).senses;
}

int Shim_Loudness(void *library, int entry)
{
    return ((library_t *)library)->acoustics.value[entry];
}

int Shim_FlatPercent(void *library, const char *flat)
{
    return Acoustics_FlatPercent(&((library_t *)library)->acoustics, flat);
}
