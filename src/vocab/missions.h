// The words of a Mission block.

#ifndef VOCAB_MISSIONS_H
#define VOCAB_MISSIONS_H

#include <stdbool.h>

#define MISSIONS_SINCE 2 // the edition that brought them

typedef enum
{
    OBJECTIVE_TAKE,
    OBJECTIVE_LOOT,
    OBJECTIVE_REACH,
    OBJECTIVE_BRING,
    OBJECTIVE_ACTIVATE,
    OBJECTIVE_REMOVE,

    // Bans, which hold until they are broken.
    OBJECTIVE_NO_KILLS,
    OBJECTIVE_NO_ALARM,
    OBJECTIVE_KIND_COUNT
} objective_kind_t;

static inline bool Objective_IsBan(objective_kind_t kind)
{
    return kind >= OBJECTIVE_NO_KILLS;
}

#endif
