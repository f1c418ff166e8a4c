#include "woof/object/definitions.h"

#include <limits.h>

#include "woof/object/sense_table.h"

loaded_t loaded = {.first_new_type = INT_MAX};

bool Definitions_Loaded(void)
{
    return loaded.any;
}

bool Definitions_Active(void)
{
    return loaded.active;
}

void Definitions_Switch(bool on)
{
    loaded.active = loaded.any && on;
}

bool Definitions_HaveSenses(void)
{
    return loaded.active && SenseTable_HasAny();
}

const class_t *Loaded_Class(int type)
{
    const library_t *library = loaded.library;
    const int count =
        loaded.any ? library->classes.count : library->host.stock_types;
    return type >= 0 && type < count ? library->classes.items[type]
                                     : &library->unused;
}

bool Definitions_HaveButtons(void)
{
    return loaded.active && Edition_Has(2);
}
