#include "decorate/zdoom/forgiven.h"

#include <string.h>

#include "vocab/actions.h"

static bool IsAmong(const char *name, const char *const *names)
{
    while (*names && strcmp(name, *names) != 0)
    {
        names++;
    }
    return *names != NULL;
}

// As the class or its nearest ancestor with an opinion has it.
static bool SetsFlag(const library_t *library, const class_t *class,
                     flag_t flag)
{
    for (; class; class = Library_Parent(library, class))
    {
        for (int i = class->settings.count - 1; i >= 0; i--)
        {
            const packed_setting_t *setting = &class->settings.items[i];
            if (setting->flag && setting->flag->flag == flag)
            {
                return setting->on;
            }
        }
    }
    return false;
}

static bool SetsProperty(const library_t *library, const class_t *class,
                         property_t property)
{
    for (; class; class = Library_Parent(library, class))
    {
        for (int i = 0; i < class->settings.count; i++)
        {
            const property_word_t *word = class->settings.items[i].property;
            if (word && word->property == property)
            {
                return true;
            }
        }
    }
    return false;
}

// ZDoom removes an actor that these send to a See state that it lacks.
static bool NeedsSee(const library_t *library, const class_t *class)
{
    static const char *const actions[] = {"A_LookEx", "A_CPosRefire",
                                          "A_SpidRefire", "A_SentinelRefire"};
    for (int i = 0; i < class->state_count; i++)
    {
        const frame_t *frame = Library_Frame(library, class->first_state + i);
        for (int j = 0; frame && frame->code && j < COUNT_OF(actions); j++)
        {
            if (Program_Calls(&library->program, frame->code,
                              (int)(Action_Find(actions[j]) - action_words)))
            {
                return true;
            }
        }
    }
    return false;
}

// In ZDoom, a map that waits for that boss to die could not be finished.
static bool IsSilentBoss(const in_force_t *in_force, const class_t *class)
{
    static const char *const bosses[] = {
        "BaronOfHell",      "Fatso",         "Arachnotron", "Cyberdemon",
        "SpiderMastermind", "CommanderKeen", NULL};
    const library_t *library = in_force->library;
    for (int i = 0; i < in_force->remarks.count; i++)
    {
        if (in_force->remarks.items[i]->kind == REMARK_BOSS_DEATH)
        {
            return false;
        }
    }
    return class->monster && class->replaces != NO_TYPE
           && IsAmong(library->classes.items[class->replaces]->name, bosses)
           && Library_Frame(library,
                            Library_State(library, class, "Death", true))
           && !SetsFlag(library, class, FLAG_BOSSDEATH);
}

// ZDoom gives what a spawner makes the spawner's own side.
static bool SpawnsFriend(const in_force_t *in_force, const class_t *class)
{
    const library_t *library = in_force->library;
    if (!Library_IsA(library, class, Library_Find(library, "RandomSpawner"))
        || SetsFlag(library, class, FLAG_FRIENDLY))
    {
        return false;
    }
    for (int i = 0; i < in_force->remarks.count; i++)
    {
        const remark_t *remark = in_force->remarks.items[i];
        if (remark->kind == REMARK_DROP
            && SetsFlag(library, Library_Find(library, remark->name),
                        FLAG_FRIENDLY))
        {
            return true;
        }
    }
    return false;
}

const char *Forgiven_Find(const in_force_t *in_force, const class_t *class)
{
    const library_t *library = in_force->library;
    if (Library_State(library, class, "See", true) <= NULL_STATE
        && NeedsSee(library, class))
    {
        return "no See state";
    }
    if (IsSilentBoss(in_force, class))
    {
        return "a boss with no A_BossDeath";
    }
    if (SpawnsFriend(in_force, class))
    {
        return "a friend from a RandomSpawner";
    }
    if (SetsProperty(library, class, PROPERTY_CLEAR_FLAGS)
        && SetsProperty(library, Library_Parent(library, class),
                        PROPERTY_BOUNCE_TYPE))
    {
        return "ClearFlags on a bouncer";
    }
    return NULL;
}
