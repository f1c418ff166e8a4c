// What can be settled only once every file is read.

#include <string.h>
#include <strings.h>

#include "decorate/limits.h"
#include "decorate/parse/parser.h"
#include "decorate/zdoom/stock.h"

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
    SenseBlock_Overlay(class->senses, extension->senses);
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

static bool IsReservedNumber(int number)
{
    return number <= 4 || number == 11 || (number >= 4001 && number <= 4004)
           || (number >= 14100 && number <= 14164);
}

static void Number(library_t *library, int number, const class_t *class,
                   position_t position)
{
    const int earlier = library->numbered[number];
    if (IsReservedNumber(number))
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
        if (class)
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
    for (int i = 0; i < library->drafts.count; i++)
    {
        const reference_t replaces = library->drafts.items[i].replaces;
        if (replaces.name)
        {
            Replace(library,
                    library->classes.items[library->host.stock_types + i],
                    replaces);
        }
    }
    ShortenReplacements(library);
    NumberClasses(library);
    References_Check(library);
}
