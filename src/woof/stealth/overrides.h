// Senses that one monster has apart from its class, by A_SetSense or
// A_ChangeFlag.

#ifndef WOOF_STEALTH_OVERRIDES_H
#define WOOF_STEALTH_OVERRIDES_H

#include "woof/stealth/monster.h"

// A decimal is 16.16, and a flag on or off. The value is kept within the word's
// limits. Does nothing to a monster whose class has no senses.
void Overrides_Set(mobj_t *mobj, const sense_word_t *word, int32_t value);

// Gives its mind its class's senses, with its own laid over them.
void Overrides_Apply(monster_t *monster, const senses_t *of_class);

void Overrides_Sync(stream_t *stream, monster_t *monster);

#endif
