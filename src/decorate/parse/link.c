// The last pass, once every file is read: it applies EXTEND, `replaces` and
// editor numbers, and checks the classes and labels that each class names.

#include <string.h>
#include <strings.h>

#include "decorate/limits.h"
#include "decorate/parse/parser.h"
#include "decorate/zdoom/arms.h"
#include "decorate/zdoom/stock.h"

void Reference_Unknown(library_t *library, severity_t severity,
                       reference_t reference)
{
    diagnostics_t *diagnostics = &library->diagnostics;
    const char *nearest =
        Diagnostics_WantHintAmong(diagnostics, library->classes.count)
            ? Library_NearestClass(library, reference.name)
            : NULL;
    if (Stock_Foreign(reference.name) == SUPPORT_FULL)
    {
        Diagnostics_Unknown(diagnostics, severity, reference.position, "class",
                            reference.name, nearest);
        return;
    }
    Diagnostics_Add(diagnostics, SEVERITY_WARNING, reference.position,
                    "'%s' is one of ZDoom's classes that Earshot lacks%s%s%s%s",
                    reference.name,
                    severity == SEVERITY_ERROR ? ", so this is left out" : "",
                    nearest ? "; did you mean '" : "", nearest ? nearest : "",
                    nearest ? "'?" : "");
}

static bool NamesNothing(const char *name)
{
    return !*name || !strcasecmp(name, "none") || !strcasecmp(name, "null");
}

// A jump may be meant for a label that only an heir has.
static names_t AllLabels(const library_t *library)
{
    names_t all = {0};
    for (int type = library->host.stock_types; type < library->classes.count;
         type++)
    {
        const names_t *labels = &library->classes.items[type]->labels;
        for (int i = 0; i < labels->capacity; i++)
        {
            if (labels->slots[i].name)
            {
                Names_Set(&all, labels->slots[i].name, 0);
            }
        }
    }
    return all;
}

static void CheckLabel(library_t *library, const class_t *class,
                       const remark_t *remark, const names_t *heirs_labels)
{
    diagnostics_t *diagnostics = &library->diagnostics;
    if (class->orphan
        || Library_State(library, class, remark->name, false) != NO_STATE
        || (heirs_labels
            && Names_Get(heirs_labels, remark->name) != NAME_ABSENT))
    {
        return;
    }
    Diagnostics_Unknown(
        diagnostics, SEVERITY_WARNING, remark->position, "label", remark->name,
        Diagnostics_WantHintAmong(diagnostics, class->labels.count)
            ? Label_Nearest(library, class, remark->name)
            : NULL);
}

static void CheckRemarks(library_t *library, const class_t *class,
                         const names_t *heirs_labels)
{
    for (int i = 0; i < class->remarks.count; i++)
    {
        const remark_t *remark = &class->remarks.items[i];
        if (NamesNothing(remark->name))
        {
            continue;
        }
        if (remark->kind == REMARK_LABEL)
        {
            CheckLabel(library, class, remark, heirs_labels);
        }
        else if (remark->kind != REMARK_LACK && remark->kind != REMARK_SOUND
                 && !Library_Find(library, remark->name))
        {
            Reference_Unknown(library, SEVERITY_WARNING,
                              (reference_t){remark->name, remark->position});
        }
    }
}

static void CheckDamageType(const library_t *library, class_t *class)
{
    for (int i = 0; i < class->settings.count; i++)
    {
        const packed_setting_t *setting = &class->settings.items[i];
        if (setting->property && setting->value_count && setting->values[0].text
            && !strcasecmp(setting->property->name, "DamageType")
            && Names_Get(&library->damage_types, setting->values[0].text)
                   != NAME_ABSENT)
        {
            const remark_t lack = {REMARK_LACK, SUPPORT_NONE,
                                   "DamageType block", NO_STATE,
                                   class->position};
            LIST_PUSH(&class->remarks, lack);
        }
    }
}

static void CheckReferences(library_t *library)
{
    names_t labels = AllLabels(library);

    for (int i = library->order.count - 1; i >= 0; i--)
    {
        class_t *class = library->classes.items[library->order.items[i]];
        if (class->parent != NO_TYPE)
        {
            library->classes.items[class->parent]->has_heir = true;
        }
        if (class->origin == ORIGIN_MOD)
        {
            CheckRemarks(library, class, class->has_heir ? &labels : NULL);
            CheckDamageType(library, class);
        }
    }

    Names_Free(&labels);
}

static class_t *FindOrReport(library_t *library, reference_t reference,
                             severity_t severity)
{
    class_t *class = Library_Find(library, reference.name);
    if (!class)
    {
        Reference_Unknown(library, severity, reference);
    }
    return class && !class->left_out ? class : NULL;
}

static void Extend(library_t *library, const extension_t *extension)
{
    class_t *class = FindOrReport(library, extension->target, SEVERITY_ERROR);
    if (!class)
    {
        return;
    }
    Voices_Give(&library->voices, class->type, extension->voice);
    const bool voice_only =
        extension->voice->given && !extension->senses->senses.given;
    if (voice_only && class->type != library->actor_type)
    {
        return;
    }
    if (class->type == library->actor_type || class->unplayed)
    {
        Diagnostics_Add(&library->diagnostics, SEVERITY_ERROR,
                        extension->target.position,
                        "'%s' cannot have senses; for all monsters, write "
                        "EXTEND MONSTERS",
                        class->name);
        return;
    }
    if (!class->senses)
    {
        class->senses = Arena_Allocate(&library->arena, sizeof(*class->senses));
    }
    Library_Extend(
        library, class->senses,
        (skill_block_t){class->type, extension->senses, extension->skills});
}

static void Replace(library_t *library, class_t *class, reference_t reference)
{
    class_t *old = FindOrReport(library, reference, SEVERITY_WARNING);
    if (!old)
    {
        return;
    }
    const bool fixed =
        old->type < STOCK_CLASS_COUNT && stock_classes[old->type].irreplaceable;
    if (old == class || fixed)
    {
        Diagnostics_Add(&library->diagnostics, SEVERITY_WARNING,
                        reference.position, "'%s' is not replaced: %s",
                        old->name,
                        fixed ? "the engine finds it by its class"
                              : "a class cannot replace itself");
        return;
    }
    class->replaces = old->type;
    old->lost_replacement = class->left_out ? class->type : NO_TYPE;
    if (!class->left_out)
    {
        old->replacement = class->type;
    }
}

// Follows replacements of replacements, so that applying one twice is safe.
// A circle has no end, so its classes stay as they are.
static void ShortenReplacements(library_t *library)
{
    class_t **classes = library->classes.items;
    for (int type = library->classes.count - 1; type >= 0; type--)
    {
        class_t *class = classes[type];
        int steps = 0;
        while (class->replacement != NO_TYPE
               && classes[class->replacement]->replacement != NO_TYPE)
        {
            const class_t *next = classes[class->replacement];
            class->replacement = next->replacement;
            if (class->replacement == type || ++steps > MOST_ANCESTORS)
            {
                Diagnostics_Add(&library->diagnostics, SEVERITY_WARNING,
                                next->position,
                                "the replacements of '%s' never end, so it "
                                "is not replaced",
                                class->name);
                class->replacement = NO_TYPE;
            }
        }
    }
}

bool Library_IsReservedNumber(int number)
{
    return number <= 4 || number == 11 || (number >= 4001 && number <= 4004)
           || (number >= 14100 && number <= 14164);
}

static void Number(library_t *library, int number, const class_t *class,
                   position_t position)
{
    const int earlier = library->numbered[number];
    if (Library_IsReservedNumber(number))
    {
        Diagnostics_Add(&library->diagnostics, SEVERITY_WARNING, position,
                        "the engine keeps editor number %d for itself", number);
        return;
    }
    if (earlier != NO_TYPE && earlier != class->type
        && library->classes.items[earlier]->origin == ORIGIN_MOD)
    {
        Diagnostics_Add(&library->diagnostics, SEVERITY_WARNING, position,
                        "editor number %d is taken from '%s'", number,
                        library->classes.items[earlier]->name);
    }
    library->numbered[number] = class->type;
}

static void NumberClasses(library_t *library)
{
    const size_t size = (MOST_EDITOR_NUMBER + 1) * sizeof(int);
    library->numbered =
        memset(Arena_Allocate(&library->arena, size), NO_TYPE, size);
    for (int type = 0; type < library->classes.count; type++)
    {
        const class_t *class = library->classes.items[type];
        if (class->editor_number > 0 && !class->left_out)
        {
            Number(library, class->editor_number, class, class->position);
        }
    }
    for (int i = 0; i < library->numberings.count; i++)
    {
        const numbering_t *numbering = &library->numberings.items[i];
        const class_t *class =
            strcasecmp(numbering->target.name, "none")
                ? FindOrReport(library, numbering->target, SEVERITY_WARNING)
                : library->classes.items[library->actor_type];
        // As in ZDoom, a number in an actor's header wins over MAPINFO's.
        const int holder = library->numbered[numbering->number];
        const class_t *held =
            holder == NO_TYPE ? NULL : library->classes.items[holder];
        if (class && held && held != class && held->origin == ORIGIN_MOD
            && held->editor_number == numbering->number
            && Corrected(CORRECT_LOADING_ORDER))
        {
            Diagnostics_Add(
                &library->diagnostics, SEVERITY_WARNING,
                numbering->target.position,
                "editor number %d stays with '%s', whose header has it",
                numbering->number, held->name);
        }
        else if (class)
        {
            Number(library, numbering->number, class,
                   numbering->target.position);
        }
    }
}

void Library_Finish(library_t *library)
{
    if (library->actor_type == NO_TYPE)
    {
        return;
    }
    Bodies_Read(library);
    for (int i = 0; i < library->extensions.count; i++)
    {
        Extend(library, &library->extensions.items[i]);
    }
    // ZDoom reads the ZScript of every mod before the DECORATE of any.
    const bool zscript_first = Corrected(CORRECT_LOADING_ORDER);
    for (int pass = 0; pass < 2; pass++)
    {
        for (int i = 0; i < library->drafts.count; i++)
        {
            const draft_t *draft = &library->drafts.items[i];
            if (draft->replaces.name
                && pass == !(zscript_first && draft->zscript))
            {
                Replace(library,
                        library->classes.items[library->host.stock_types + i],
                        draft->replaces);
            }
        }
    }
    ShortenReplacements(library);
    NumberClasses(library);
    CheckReferences(library);
    Missions_Link(library);
    Arms_Link(library);
}
