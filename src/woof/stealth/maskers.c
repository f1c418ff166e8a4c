#include "woof/stealth/maskers.h"

#include <string.h>

#include "p_tick.h"

#include "woof/object/sense_table.h"
#include "woof/stealth/stealth.h"

void Maskers_NoteSpawn(mobj_t *mobj)
{
    if (SenseTable_Value(mobj->type, NOISE_MASK))
    {
        LIST_PUSH(&stealth.maskers, mobj);
    }
}

void Maskers_NoteRemoval(const mobj_t *mobj)
{
    mobjs_t *list = &stealth.maskers;
    for (int i = list->count - 1;
         i >= 0 && SenseTable_Value(mobj->type, NOISE_MASK); i--)
    {
        if (list->items[i] == mobj)
        {
            list->count--;
            memmove(&list->items[i], &list->items[i + 1],
                    (size_t)(list->count - i) * sizeof(mobj_t *));
            return;
        }
    }
}

void Maskers_Find(void)
{
    stealth.maskers.count = 0;
    for (thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        if (Mobj_Exists((mobj_t *)thinker))
        {
            Maskers_NoteSpawn((mobj_t *)thinker);
        }
    }
}

bool Maskers_Of(const mobj_t *mobj, masker_t *masker)
{
    *masker =
        (masker_t){Body_Place(mobj), SenseTable_Value(mobj->type, NOISE_MASK),
                   FIX(SenseTable_Value(mobj->type, NOISE_MASK_RADIUS))};
    return masker->loudness > 0 && masker->radius > 0 && Body_IsActive(mobj);
}

int Maskers_Near(vec2_t place, masker_t maskers[MOST_MASKERS])
{
    int64_t shares[MOST_MASKERS];
    int count = 0;
    for (int i = 0; i < stealth.maskers.count; i++)
    {
        const mobj_t *mobj = stealth.maskers.items[i];
        const int64_t gap = Vec2_BoxDistance(place, (vec2_t){mobj->x, mobj->y});
        masker_t masker;
        if (gap >= FIX(MOST_RADIUS) || !Maskers_Of(mobj, &masker)
            || gap >= masker.radius)
        {
            continue;
        }
        const int64_t share =
            masker.loudness * (masker.radius - gap) * FIX_ONE / masker.radius;
        int at = count;
        if (count == MOST_MASKERS)
        {
            at = 0;
            for (int other = 1; other < count; other++)
            {
                at = shares[other] < shares[at] ? other : at;
            }
        }
        if (at == count || share > shares[at])
        {
            count += at == count;
            shares[at] = share;
            maskers[at] = masker;
        }
    }
    return count;
}
