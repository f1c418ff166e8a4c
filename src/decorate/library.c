#include "decorate/library.h"

#include <string.h>

#include "base/text.h"
#include "decorate/limits.h"
#include "decorate/parse/parser.h"
#include "decorate/zdoom/stock.h"

static class_t EmptyClass(const char *name, int type, origin_t origin)
{
    return (class_t){.name = name,
                     .type = type,
                     .origin = origin,
                     .parent = NO_TYPE,
                     .editor_number = NO_EDITOR_NUMBER,
                     .replaces = NO_TYPE,
                     .replacement = NO_TYPE,
                     .lost_replacement = NO_TYPE};
}

class_t *Library_AddClass(library_t *library, const char *name, int type,
                          origin_t origin)
{
    const class_t empty = EmptyClass(name, type, origin);
    class_t *class = Arena_Copy(&library->arena, &empty, sizeof(empty));
    while (library->classes.count <= type)
    {
        LIST_PUSH(&library->classes, &library->unused);
    }
    library->classes.items[type] = class;
    if (!Library_Find(library, name))
    {
        Names_Set(&library->types, name, type);
    }
    return class;
}

static const char *DehackedName(library_t *library, int type)
{
    return Arena_Format(&library->arena, "Deh_Actor_%d", type);
}

library_t *Library_New(const library_host_t *host)
{
    library_t *library = Memory_Allocate(1, sizeof(*library));
    library->host = *host;
    library->actor_type = NO_TYPE;
    library->acoustics = Acoustics_Defaults();
    for (int i = 0; i < SKILL_COUNT; i++)
    {
        library->skill_acoustics[i] = library->acoustics;
    }
    library->unused = EmptyClass("", NO_TYPE, ORIGIN_STOCK);
    library->unused.left_out = "unused";
    LIST_PUSH(&library->words, "");

    for (int type = 0; type < STOCK_CLASS_COUNT; type++)
    {
        const stock_class_t *stock = &stock_classes[type];
        Library_AddClass(library, stock->name, type, ORIGIN_STOCK)->monster =
            stock->monster;
        Names_Set(&library->types, DehackedName(library, type), type);
    }
    while (library->classes.count < host->stock_types)
    {
        LIST_PUSH(&library->classes, &library->unused);
    }
    return library;
}

void Library_AddDehackedThing(library_t *library, int type, bool monster)
{
    Library_AddClass(library, DehackedName(library, type), type, ORIGIN_STOCK)
        ->monster = monster;
}

void Library_Free(library_t *library)
{
    for (int i = 0; i < library->classes.count; i++)
    {
        class_t *class = library->classes.items[i];
        Names_Free(&class->labels);
        Names_Free(&class->declared);
        LIST_FREE(&class->settings);
        LIST_FREE(&class->remarks);
    }
    for (int i = 0; i < library->texts.count; i++)
    {
        free(library->texts.items[i]);
    }
    for (int i = 0; i < library->missions.count; i++)
    {
        Mission_Free(&library->missions.items[i]);
    }
    LIST_FREE(&library->missions);
    LIST_FREE(&library->classes);
    LIST_FREE(&library->order);
    LIST_FREE(&library->frames);
    LIST_FREE(&library->words);
    LIST_FREE(&library->sounds);
    LIST_FREE(&library->composites);
    LIST_FREE(&library->flats);
    Names_Free(&library->named_labels);
    Names_Free(&library->own_constants);
    Names_Free(&library->console_variables);
    LIST_FREE(&library->drafts);
    LIST_FREE(&library->extensions);
    LIST_FREE(&library->skill_blocks);
    LIST_FREE(&library->numberings);
    LIST_FREE(&library->slot_commands);
    LIST_FREE(&library->declarations);
    LIST_FREE(&library->texts);
    Names_Free(&library->types);
    Names_Free(&library->sound_indexes);
    Names_Free(&library->constants);
    Names_Free(&library->word_indexes);
    Names_Free(&library->files);
    Names_Free(&library->damage_types);
    Program_Free(&library->program);
    Acoustics_Free(&library->acoustics);
    Voices_Free(&library->voices);
    Diagnostics_Free(&library->diagnostics);
    Arena_Free(&library->arena);
    free(library);
}

static class_t *FindSpan(const library_t *library, const char *name,
                         size_t length)
{
    const int type = Names_GetSpan(&library->types, name, length);
    return type == NAME_ABSENT ? NULL : library->classes.items[type];
}

class_t *Library_Find(const library_t *library, const char *name)
{
    return FindSpan(library, name, strlen(name));
}

const char *Library_NearestClass(const library_t *library, const char *typo)
{
    nearest_t nearest = {.typo = typo};
    for (int i = 0; i < library->classes.count; i++)
    {
        const class_t *class = library->classes.items[i];
        if (class != &library->unused)
        {
            Nearest_Offer(&nearest, class->name);
        }
    }
    // Half a name, such as Zombie or Imp, is too many edits from the whole.
    for (int i = 0; !nearest.best && strlen(typo) > 2 && i < STOCK_CLASS_COUNT;
         i++)
    {
        const stock_class_t *stock = &stock_classes[i];
        if (stock->monster
            && (Text_StartsWith(stock->name, typo)
                || Text_EndsWith(stock->name, typo)))
        {
            return stock->name;
        }
    }
    return nearest.best;
}

bool Library_IsA(const library_t *library, const class_t *class,
                 const class_t *ancestor)
{
    while (class && class != ancestor)
    {
        class = Library_Parent(library, class);
    }
    return class || ancestor->type == library->actor_type;
}

const frame_t *Library_Frame(const library_t *library, int state)
{
    const int index = state - library->host.stock_states;
    return index >= 0 && index < library->frames.count
               ? &library->frames.items[index]
               : NULL;
}

int Library_StateAfter(const library_t *library, int state, int count)
{
    const int64_t sum = (int64_t)state + count;
    const int after = sum > NULL_STATE && sum < INT32_MAX ? (int)sum : NO_STATE;
    const frame_t *from = Library_Frame(library, state);
    if (!from)
    {
        return state > NULL_STATE && after < library->host.stock_states
                   ? after
                   : NO_STATE;
    }
    const frame_t *to = Library_Frame(library, after);
    return to && to->owner == from->owner ? after : NO_STATE;
}

// A stock class lists all its labels itself, as DEHACKED may have taken some.
static int ExactState(const library_t *library, const class_t *class,
                      const char *label, size_t length)
{
    while (class)
    {
        const int state = Names_GetSpan(&class->labels, label, length);
        if (state != NAME_ABSENT)
        {
            return state;
        }
        class = class->origin == ORIGIN_STOCK || class->skips_super
                    ? NULL
                    : Library_Parent(library, class);
    }
    if (library->actor_type == NO_TYPE)
    {
        return NO_STATE;
    }
    const class_t *actor = library->classes.items[library->actor_type];
    return Names_GetSpan(&actor->labels, label, length);
}

int Library_State(const library_t *library, const class_t *class,
                  const char *label, bool exact)
{
    const char *colons = strstr(label, "::");
    if (colons)
    {
        const bool super = Text_StartsWith(label, "Super::");
        class = super ? Library_Parent(library, class)
                      : FindSpan(library, label, colons - label);
        if (!super && (!class || class->left_out))
        {
            return NO_STATE;
        }
        label = colons + 2;
    }
    label = Label_Canonical(label);
    for (size_t length = strlen(label); length > 0;)
    {
        const int state = ExactState(library, class, label, length);
        if (state != NO_STATE || exact)
        {
            return state;
        }
        do
        {
            length--;
        } while (length > 0 && label[length] != '.');
    }
    return NO_STATE;
}

void SenseBlock_Overlay(sense_block_t *block, const sense_block_t *over)
{
    Senses_Overlay(&block->senses, &over->senses);
    for (int sense = 0; sense < SENSE_COUNT; sense++)
    {
        if (over->written[sense].source)
        {
            block->written[sense] = over->written[sense];
        }
    }
}

void Library_Extend(library_t *library, sense_block_t *own, skill_block_t block)
{
    if (Skills_AreAll(block.skills))
    {
        SenseBlock_Overlay(own, block.senses);
    }
    if (library->by_skill)
    {
        LIST_PUSH(&library->skill_blocks, block);
    }
}

static void OverlaySkill(const library_t *library, sense_block_t *block,
                         int type, int skill)
{
    for (int i = 0; i < library->skill_blocks.count; i++)
    {
        const skill_block_t *over = &library->skill_blocks.items[i];
        if (over->type == type && Skills_Have(over->skills, skill))
        {
            SenseBlock_Overlay(block, over->senses);
        }
    }
}

sense_block_t Library_Senses(const library_t *library, const class_t *class,
                             bool hostile)
{
    return Library_SensesAt(library, class, hostile, 0);
}

sense_block_t Library_SensesAt(const library_t *library, const class_t *class,
                               bool hostile, int skill)
{
    const class_t *line[MOST_ANCESTORS + 1];
    int count = 0;
    for (; class && count < COUNT_OF(line);
         class = Library_Parent(library, class))
    {
        if (class->senses)
        {
            line[count++] = class;
        }
    }
    sense_block_t block = {0};
    if (hostile)
    {
        block = library->monster_senses;
        OverlaySkill(library, &block, NO_TYPE, skill);
    }
    while (count-- > 0)
    {
        SenseBlock_Overlay(&block, line[count]->senses);
        OverlaySkill(library, &block, line[count]->type, skill);
    }
    Senses_Complete(&block.senses);
    return block;
}
