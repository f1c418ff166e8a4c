// Checks the classes and labels that a class names.

#include <strings.h>

#include "decorate/parse/parser.h"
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

void References_Check(library_t *library)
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
