// An edition is to Earshot what a complevel is to Doom. It fixes the rules, the
// vocabulary, the save layout and the bundled files, so that old saves and
// demos play as they did. docs/saves.md tells how to add to one.

#ifndef BASE_EDITION_H
#define BASE_EDITION_H

#include <stdbool.h>

#define EDITION_FIRST 1
#define EDITION_LATEST 2

typedef enum
{
#define CORRECTION(name, since, mends) CORRECT_##name,
#include "base/corrections.def"
#undef CORRECTION
    CORRECTION_COUNT
} correction_t;

// The edition in force is the latest, unless this says otherwise before any
// mod is read. It holds for as long as the program runs.
void Edition_Choose(int edition);
int Edition_InForce(void);

// Whether what came with that edition exists. A table's row that names none,
// and so has 0, was there from the first.
bool Edition_Has(int since);

// Whether the fault is mended. If not, play must go as it did with the fault.
bool Corrected(correction_t correction);

#endif
