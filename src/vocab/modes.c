#include "vocab/modes.h"

#include <strings.h>

#include "base/edition.h"

const char *const mode_names[MODE_COUNT] = {
    "idle",   "patrol", "suspicious", "investigate", "fight",
    "pursue", "search", "return",     "dead",        "unconscious"};

mind_mode_t Mode_Find(const char *name)
{
    mind_mode_t mode = 0;
    while (mode < MODE_COUNT && strcasecmp(name, mode_names[mode]) != 0)
    {
        mode++;
    }
    return mode == MODE_UNCONSCIOUS && !Edition_Has(2) ? MODE_COUNT : mode;
}
