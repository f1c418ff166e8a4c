// A class's properties, applied to its row of mobjinfo and to its traits.

#ifndef WOOF_ACTOR_SETTINGS_H
#define WOOF_ACTOR_SETTINGS_H

#include "info.h"
#include "vocab/properties.h"
#include "woof/object/traits.h"

typedef struct
{
    int type;
    mobjinfo_t *info;
    traits_t *traits;
    bool own_drops;
} defining_t;

// Gives it Actor's values, but keeps its editor number and its states.
void Settings_StartAfresh(const defining_t *class);

void Settings_Apply(defining_t *class, const setting_t *setting);

#endif
