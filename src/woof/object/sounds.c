// Logical sound names: a mod's SNDINFO, then ZDoom's own.

#include "woof/object/sound_name.h"

#include "sounds.h"

#include "base/random.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/object/hooks.h"
#include "woof/object/stock_sounds.h"

#define MOST_CHOICES_IN_A_ROW 16

// The choice among sounds never touches play, so it need not be saved.
static random_t generator;

int Sound_Find(const char *name)
{
    const int index = Names_Get(&loaded.library->sound_indexes, name);
    return index == NAME_ABSENT || !loaded.any ? StockSound_Find(name)
                                               : loaded.first_sound + index;
}

const char *Sound_Name(int sfx)
{
    const int index = sfx - loaded.first_sound;
    return loaded.any && index >= 0 && index < loaded.library->sounds.count
               ? loaded.library->sounds.items[index].name
               : S_sfx[sfx].name;
}

int ES_PickSound(int sfx)
{
    for (int step = 0; step < MOST_CHOICES_IN_A_ROW; step++)
    {
        const int index = sfx - loaded.first_sound;
        if (!loaded.any || index < 0 || index >= loaded.library->sounds.count)
        {
            return sfx;
        }
        const sound_t *sound = &loaded.library->sounds.items[index];
        if (!sound->choice_count)
        {
            return S_sfx[sfx].name ? sfx : sfx_None;
        }
        sfx = Sound_Find(sound->choices[Random_Between(
            &generator, 0, sound->choice_count - 1)]);
    }
    return sfx_None;
}
