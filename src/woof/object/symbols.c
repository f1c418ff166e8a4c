#include "woof/object/traits.h"

static program_t table;

int Symbol_Add(const char *text)
{
    return Program_Name(&table, text);
}

int Symbol_Find(const char *text)
{
    const int name = Names_Get(&table.name_numbers, text);
    return name == NAME_ABSENT ? 0 : name;
}

const char *Symbol_Text(int name)
{
    return name > 0 && name < table.names.count ? table.names.items[name] : "";
}
