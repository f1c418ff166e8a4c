// The extras in a save. From edition 2 an object saves only what it does not
// share with its class, so it takes the new values of a retuned mod.

#include <string.h>

#include "doomstat.h"
#include "dsdhacked.h"

#include "woof/core/saved.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"
#include "woof/object/glossary.h"

#define PLAIN TERM_KIND_COUNT
#define WORD_BITS 32

typedef struct
{
    size_t offset;
    term_kind_t kind;
    int since;
} saved_value_t;

#define VALUE(member, ...) {.offset = offsetof(values_t, member), __VA_ARGS__},

// All of values_t but the flags. A new row ends in `.since = N`.
// clang-format off
static const saved_value_t saved_values[] = {
    VALUE(marks, PLAIN)
    VALUE(speed, PLAIN)
    VALUE(stride_left, PLAIN)
    VALUE(float_speed, PLAIN)
    VALUE(gravity, PLAIN)
    VALUE(pitch, PLAIN)
    VALUE(roll, PLAIN)
    VALUE(mass, PLAIN)
    VALUE(bounces_left, PLAIN)
    VALUE(weave_xy, PLAIN)
    VALUE(weave_z, PLAIN)
    VALUE(strafes_left, PLAIN)
    VALUE(species, TERM_SYMBOL)
    VALUE(damage_type, TERM_SYMBOL)
    VALUE(pain_threshold, PLAIN)
    VALUE(def_threshold, PLAIN)
    VALUE(poisoned.damage, PLAIN)
    VALUE(poisoned.left, PLAIN)
    VALUE(poisoned.period, PLAIN)
    VALUE(poisoned.type, TERM_SYMBOL)
    VALUE(style, PLAIN)
    VALUE(alpha, PLAIN)
    VALUE(scale_x, PLAIN)
    VALUE(scale_y, PLAIN)
    VALUE(translation, TERM_TRANSLATION)
    VALUE(stencil, PLAIN)
    VALUE(fading, PLAIN)
    VALUE(amount, PLAIN)
    VALUE(tid, PLAIN)
    VALUE(accuracy, PLAIN)
    VALUE(stamina, PLAIN)
    VALUE(score, PLAIN)
    VALUE(special_1, PLAIN)
    VALUE(special_2, PLAIN)
    VALUE(args[0], PLAIN)
    VALUE(args[1], PLAIN)
    VALUE(args[2], PLAIN)
    VALUE(args[3], PLAIN)
    VALUE(args[4], PLAIN)
    VALUE(activation, PLAIN, .since = 2)
};
// clang-format on

_Static_assert(offsetof(values_t, marks)
                       + COUNT_OF(saved_values) * sizeof(int32_t)
                   == sizeof(values_t),
               "each member of values_t needs a row in saved_values");

// No plain value is trusted as an index or a divisor, so any will do.
static void SyncValue(stream_t *stream, values_t *values,
                      const saved_value_t *row)
{
    int32_t *value = (int32_t *)((char *)values + row->offset);
    if (row->kind == PLAIN)
    {
        Stream_Int(stream, value);
    }
    else
    {
        Glossary_Sync(stream, row->kind, value);
    }
}

// Format 1: a bit for each flag of that edition, and then each of its values.
static void SyncAllValues(stream_t *stream, values_t *values)
{
    for (flag_t next = 0; next < FLAG_COUNT;)
    {
        flag_t flags[WORD_BITS];
        int count = 0;
        uint32_t word = 0;
        for (; next < FLAG_COUNT && count < WORD_BITS; next++)
        {
            if (Edition_Has(flag_words[next].since))
            {
                word |= (uint32_t)Values_HasFlag(values, next) << count;
                flags[count++] = next;
            }
        }
        Stream_Unsigned(stream, &word);
        for (int i = 0; stream->reading && i < count; i++)
        {
            Values_SetFlag(values, flags[i], word >> i & 1);
        }
    }
    for (int i = 0; i < COUNT_OF(saved_values); i++)
    {
        if (Edition_Has(saved_values[i].since))
        {
            SyncValue(stream, values, &saved_values[i]);
        }
    }
}

static void SyncOwnFlags(stream_t *stream, values_t *values,
                         const values_t *usual)
{
    bool more = true;
    for (int32_t flag = 0; more; flag++)
    {
        while (!stream->reading && flag < FLAG_COUNT
               && Values_HasFlag(values, flag) == Values_HasFlag(usual, flag))
        {
            flag++;
        }
        more = flag < FLAG_COUNT;
        Stream_Bool(stream, &more);
        if (more)
        {
            bool on = !stream->reading && Values_HasFlag(values, flag);
            int32_t number = stream->reading ? 0 : Flag_Number(flag);
            Glossary_Sync(stream, TERM_FLAG, &number);
            flag = Flag_Numbered(number);
            stream->failed |= flag == FLAG_COUNT;
            flag %= FLAG_COUNT;
            Stream_Bool(stream, &on);
            Values_SetFlag(values, flag, on);
        }
    }
}

// When reading, the values start out as the usual ones.
static void SyncOwnValues(stream_t *stream, values_t *values,
                          const values_t *usual)
{
    SyncOwnFlags(stream, values, usual);
    for (int i = 0; i < COUNT_OF(saved_values); i++)
    {
        const saved_value_t *row = &saved_values[i];
        if (!Edition_Has(row->since))
        {
            continue;
        }
        bool own = memcmp((char *)values + row->offset,
                          (const char *)usual + row->offset, sizeof(int32_t))
                   != 0;
        Stream_Bool(stream, &own);
        if (own)
        {
            SyncValue(stream, values, row);
        }
    }
}

static void SyncSlots(stream_t *stream, slots_t *slots, term_kind_t kind)
{
    int32_t count = slots->count;
    Stream_Range(stream, &count, 0, MOST_SLOTS);
    if (count)
    {
        LIST_RESERVE(slots, count);
    }
    slots->count = count;
    for (int i = 0; i < count; i++)
    {
        slot_t slot = stream->reading ? (slot_t){0} : slots->items[i];
        int32_t whole = (int32_t)(slot.value >> FIX_BITS);
        int32_t fraction = (int32_t)(slot.value & (NUMBER_ONE - 1));
        Glossary_Sync(stream, kind, &slot.key);
        Stream_Int(stream, &slot.index);
        Stream_Int(stream, &whole);
        Stream_Range(stream, &fraction, 0, NUMBER_ONE - 1);
        slot.value = NUMBER(whole) + fraction;
        slots->items[i] = slot;
    }
}

static void SyncObject(stream_t *stream, mobj_t *mobj)
{
    bool present = mobj->extras != NULL;
    Stream_Bool(stream, &present);
    if (!present && !Traits_Of(mobj->type)->is_new)
    {
        return;
    }
    extras_t *extras = Extras_Of(mobj);
    if (Edition_Has(2))
    {
        const values_t usual = Values_Usual(mobj->type);
        SyncOwnValues(stream, &extras->values, &usual);
    }
    else
    {
        SyncAllValues(stream, &extras->values);
    }
    Saved_SyncMobj(stream, &extras->master);
    Saved_SyncMobj(stream, &extras->poisoner);
    SyncSlots(stream, &extras->variables, TERM_VARIABLE);
    SyncSlots(stream, &extras->items, TERM_CLASS);
}

void Extras_Sync(stream_t *stream)
{
    Stream_Random(stream, Actor_Generator());
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        SyncSlots(stream, Extras_PlayerItems(i), TERM_CLASS);
    }
    for (int type = 0; type < num_mobj_types; type++)
    {
        Traits_Of(type)->live = 0;
    }
    for (int i = 0; i < Saved_MobjCount(); i++)
    {
        mobj_t *mobj = Saved_Mobj(i);
        Traits_Of(mobj->type)->live++;
        SyncObject(stream, mobj);
    }
}
