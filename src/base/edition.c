#include "base/edition.h"

#include <assert.h>

static int in_force = EDITION_LATEST;

void Edition_Choose(int edition)
{
    assert(edition >= EDITION_FIRST && edition <= EDITION_LATEST);
    in_force = edition;
}

int Edition_InForce(void)
{
    return in_force;
}

bool Edition_Has(int since)
{
    return since <= in_force;
}

bool Corrected(correction_t correction)
{
    static const int since[CORRECTION_COUNT + 1] = {
#define CORRECTION(name, since, mends) since,
#include "base/corrections.def"
        0};
    return Edition_Has(since[correction]);
}
