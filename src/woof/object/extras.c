#include "woof/object/extras.h"

#include "doomstat.h"
#include "p_map.h"
#include "p_maputl.h"
#include "p_tick.h"
#include "woof/core/lifecycle.h"
#include "woof/object/flags.h"
#include "woof/object/hooks.h"

typedef LIST(extras_t *) extras_list_t;

static extras_list_t in_use, retired;
static extras_t tombstone; // what every removed object points to
static slots_t player_items[MAXPLAYERS];
static random_t generator;
static bool any_doomed;

static slot_t *FindSlot(const slots_t *slots, int key, int index)
{
    for (int i = 0; i < slots->count; i++)
    {
        if (slots->items[i].key == key && slots->items[i].index == index)
        {
            return &slots->items[i];
        }
    }
    return NULL;
}

number_t Slots_Get(const slots_t *slots, int key, int index)
{
    const slot_t *slot = FindSlot(slots, key, index);
    return slot ? slot->value : 0;
}

void Slots_Set(slots_t *slots, int key, int index, number_t value)
{
    slot_t *slot = FindSlot(slots, key, index);
    if (slot)
    {
        slot->value = value;
    }
    else if (value && slots->count < MOST_SLOTS)
    {
        LIST_PUSH(slots, (slot_t){key, index, value});
    }
}

static void Empty(extras_t *extras)
{
    LIST_FREE(&extras->variables);
    LIST_FREE(&extras->items);
    *extras = (extras_t){0};
}

static void FreeAll(extras_list_t *list)
{
    for (int i = 0; i < list->count; i++)
    {
        Empty(list->items[i]);
        free(list->items[i]);
    }
    list->count = 0;
}

values_t Values_Usual(int type)
{
    values_t values = Traits_Of(type)->initial;
    const fix_t fast_speed = Traits_Of(type)->fast_speed;
    if (fast_speed != UNSET && (fastparm || gameskill == sk_nightmare))
    {
        values.speed = fast_speed;
    }
    return values;
}

extras_t *Extras_Of(mobj_t *mobj)
{
    if (mobj->extras == &tombstone)
    {
        Empty(&tombstone);
    }
    else if (!mobj->extras)
    {
        extras_t *extras = Memory_Allocate(1, sizeof(*extras));
        extras->values = Values_Usual(mobj->type);
        extras->listed = in_use.count;
        LIST_PUSH(&in_use, extras);
        mobj->extras = extras;
    }
    return mobj->extras;
}

values_t *Values_Edit(mobj_t *mobj)
{
    return &Extras_Of(mobj)->values;
}

const values_t *Values_Of(const mobj_t *mobj)
{
    return mobj->extras && mobj->extras != &tombstone
               ? &mobj->extras->values
               : &Traits_Of(mobj->type)->initial;
}

slots_t *Extras_PlayerItems(int player)
{
    return &player_items[player];
}

slots_t *Extras_Items(mobj_t *mobj)
{
    return mobj->player ? &player_items[mobj->player - players]
                        : &Extras_Of(mobj)->items;
}

random_t *Actor_Generator(void)
{
    return &generator;
}

int Actor_Roll(void)
{
    return Random_Between(&generator, 0, 255);
}

int Actor_Spread(void)
{
    const int first = Actor_Roll();
    return first - Actor_Roll();
}

bool ES_IsRemoved(const mobj_t *mobj)
{
    return mobj->extras == &tombstone;
}

bool Actor_IsGone(const mobj_t *mobj)
{
    return mobj->thinker.function.p1 == (actionf_p1)P_RemoveThinkerDelayed
           || (mobj->extras && mobj->extras->values.marks & MARK_DOOMED);
}

void Actor_Doom(mobj_t *mobj)
{
    if (mobj->player || Actor_IsGone(mobj))
    {
        return;
    }
    Flags_Set(mobj, FLAG_COUNTKILL, false);
    Flags_Set(mobj, FLAG_COUNTITEM, false);
    mobj->flags &= ~(MF_SOLID | MF_SHOOTABLE | MF_SPECIAL | MF_CORPSE);
    Values_Edit(mobj)->marks |= MARK_DOOMED;
    any_doomed = true;
}

void Actor_SetHealth(mobj_t *mobj, int64_t health)
{
    mobj->health = (int)Int_Clamp(health, -MOST_HEALTH, MOST_HEALTH);
    if (mobj->player)
    {
        mobj->player->health = mobj->health;
    }
}

void Actor_Unlink(mobj_t *mobj)
{
    P_UnsetThingPosition(mobj);
    P_DelSeclist(sector_list);
    sector_list = NULL;
}

static mobj_t *NextThinking(const mobj_t *mobj)
{
    thinker_t *thinker = mobj ? mobj->thinker.next : thinkercap.next;
    while (thinker != &thinkercap
           && thinker->function.p1 != (actionf_p1)P_MobjThinker)
    {
        thinker = thinker->next;
    }
    return thinker == &thinkercap ? NULL : (mobj_t *)thinker;
}

mobj_t *Actor_Next(const mobj_t *mobj)
{
    mobj_t *next = NextThinking(mobj);
    while (next && Actor_IsGone(next))
    {
        next = NextThinking(next);
    }
    return next;
}

void Extras_LevelEnding(void)
{
    FreeAll(&in_use);
    FreeAll(&retired);
    Empty(&tombstone);
}

void Extras_LevelStarting(void)
{
    generator = Random_Split(Lifecycle_Generator());
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        if (players[i].playerstate == PST_REBORN)
        {
            player_items[i].count = 0;
        }
    }
}

void Extras_Removed(mobj_t *mobj)
{
    extras_t *extras = mobj->extras;
    mobj->extras = &tombstone;
    if (!extras)
    {
        return;
    }
    P_SetTarget(&extras->master, NULL);
    P_SetTarget(&extras->poisoner, NULL);
    extras_t *last = in_use.items[--in_use.count];
    last->listed = extras->listed;
    in_use.items[last->listed] = last;
    LIST_PUSH(&retired, extras);
}

void Extras_TicEnded(void)
{
    for (mobj_t *mobj = any_doomed ? NextThinking(NULL) : NULL; mobj;
         mobj = NextThinking(mobj))
    {
        if (Actor_IsGone(mobj))
        {
            P_RemoveMobj(mobj);
        }
    }
    any_doomed = false;
    FreeAll(&retired);
}
