#include "woof/core/names.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "doomstat.h"
#include "p_mobj.h"
#include "p_tick.h"

#include "base/arena.h"
#include "base/list.h"
#include "base/names.h"
#include "woof/core/hooks.h"
#include "woof/core/lifecycle.h"
#include "woof/core/saved.h"

// An identity is -1 - N for thingN, and 1 + N for actorN.
#define THING_IDENTITY(n) (-1 - (n))
#define ACTOR_IDENTITY(n) (1 + (n))
#define MAX_NUMBER 999999999

typedef struct
{
    int32_t identity;
    name_t name; // empty once another object has taken it
} given_t;

typedef struct
{
    int32_t identity;
    mobj_t *mobj; // NULL once it is removed
} indexed_t;

static struct
{
    int32_t actor_count;
    LIST(given_t) given; // in order of identity
    names_t bearers;     // for each name, its latest place in `given`
    arena_t spellings;   // the keys of `bearers`

    // The objects in order of identity. It is made by the first search for one,
    // so a game with no scenario does not keep it up.
    LIST(indexed_t) index;
    bool indexed;
} level;

static int spawning_thing = -1;

void ES_SpawningThing(int index)
{
    spawning_thing = index;
}

// For given_t and indexed_t, which both start with the identity.
static int CompareIdentities(const void *a, const void *b)
{
    const int32_t left = *(const int32_t *)a;
    const int32_t right = *(const int32_t *)b;
    return (left > right) - (left < right);
}

static void ForgetNames(void)
{
    level.given.count = 0;
    level.indexed = false;
    Names_Free(&level.bearers);
    Arena_Free(&level.spellings);
}

static void LevelStarting(void)
{
    ForgetNames();
    level.actor_count = 0;
}

static void MakeIndex(void)
{
    level.index.count = 0;
    LIST_RESERVE(&level.index, 1);
    for (thinker_t *th = thinkercap.next; th != &thinkercap; th = th->next)
    {
        if (th->function.p1 == (actionf_p1)P_MobjThinker)
        {
            mobj_t *mobj = (mobj_t *)th;
            LIST_PUSH(&level.index, (indexed_t){mobj->identity, mobj});
        }
    }
    qsort(level.index.items, level.index.count, sizeof(indexed_t),
          CompareIdentities);
    level.indexed = true;
}

static indexed_t *Indexed(int32_t identity)
{
    assert(level.indexed);
    return bsearch(&identity, level.index.items, level.index.count,
                   sizeof(indexed_t), CompareIdentities);
}

// If the object would be out of order, the index is dropped and made again.
static void AddToIndex(mobj_t *mobj)
{
    level.indexed =
        level.indexed && level.index.count > 0
        && level.index.items[level.index.count - 1].identity < mobj->identity;
    if (level.indexed)
    {
        LIST_PUSH(&level.index, (indexed_t){mobj->identity, mobj});
    }
}

static void RemoveFromIndex(mobj_t *mobj)
{
    indexed_t *entry = level.indexed ? Indexed(mobj->identity) : NULL;
    level.indexed = entry && entry->mobj == mobj;
    if (level.indexed)
    {
        entry->mobj = NULL;
    }
}

static void Identify(mobj_t *mobj)
{
    if (spawning_thing >= 0)
    {
        mobj->identity = THING_IDENTITY(spawning_thing);
        spawning_thing = -1;
    }
    else
    {
        mobj->identity = ACTOR_IDENTITY(level.actor_count);
        level.actor_count += level.actor_count < MAX_NUMBER;
    }
    AddToIndex(mobj);
}

void Names_Start(void)
{
    static const lifecycle_t part = {.level_starting = LevelStarting,
                                     .mobj_spawned = Identify,
                                     .mobj_removed = RemoveFromIndex};
    Lifecycle_Join(&part);
}

static const given_t *GivenTo(const mobj_t *mobj)
{
    const given_t key = {.identity = mobj->identity};
    return level.given.count == 0
               ? NULL
               : bsearch(&key, level.given.items, level.given.count,
                         sizeof(key), CompareIdentities);
}

static given_t *GivenAs(const char *name)
{
    const int place = Names_Get(&level.bearers, name);
    return place == NAME_ABSENT ? NULL : &level.given.items[place];
}

static void AddGiven(const given_t *entry)
{
    const char *text = entry->name.text;
    if (*text)
    {
        Names_Set(&level.bearers,
                  Arena_String(&level.spellings, text, strlen(text)),
                  level.given.count);
    }
    LIST_PUSH(&level.given, *entry);
}

int Name_ThingNumber(const mobj_t *mobj)
{
    return mobj->identity == 0  ? spawning_thing
           : mobj->identity < 0 ? -1 - mobj->identity
                                : -1;
}

name_t Name_Of(const mobj_t *mobj)
{
    name_t name = {"player"};
    const given_t *entry = GivenTo(mobj);
    if (mobj->player && mobj->player->mo == mobj)
    {
        const int number = (int)(mobj->player - players) + 1;
        if (number > 1)
        {
            snprintf(name.text, NAME_SIZE, "player%d", number);
        }
    }
    else if (entry && entry->name.text[0])
    {
        name = entry->name;
    }
    else if (mobj->identity < 0)
    {
        snprintf(name.text, NAME_SIZE, "thing%d", -1 - mobj->identity);
    }
    else
    {
        snprintf(name.text, NAME_SIZE, "actor%d", mobj->identity - 1);
    }
    return name;
}

// The N of a name that is the prefix and then N; otherwise -1.
static int NumberAfter(const char *prefix, const char *name)
{
    const size_t length = strlen(prefix);
    if (strncasecmp(name, prefix, length) != 0
        || !isdigit((unsigned char)name[length]))
    {
        return -1;
    }
    char *end;
    const long number = strtol(name + length, &end, 10);
    return *end || number > MAX_NUMBER ? -1 : (int)number;
}

// From 0; negative if it is no player's name.
static int PlayerNamed(const char *name)
{
    const int number =
        !strcasecmp(name, "player") ? 1 : NumberAfter("player", name);
    return number <= MAXPLAYERS ? number - 1 : -1;
}

// 0 if there is none.
static int IdentityNamed(const char *name)
{
    const int thing = NumberAfter("thing", name);
    const int actor = NumberAfter("actor", name);
    if (thing >= 0 || actor >= 0)
    {
        return thing >= 0 ? THING_IDENTITY(thing) : ACTOR_IDENTITY(actor);
    }
    const given_t *entry = GivenAs(name);
    return entry ? entry->identity : 0;
}

mobj_t *Name_Find(const char *name)
{
    const int player = PlayerNamed(name);
    if (player >= 0)
    {
        return playeringame[player] ? players[player].mo : NULL;
    }
    const int identity = IdentityNamed(name);
    if (!identity)
    {
        return NULL;
    }
    if (!level.indexed)
    {
        MakeIndex();
    }
    const indexed_t *entry = Indexed(identity);
    return entry ? entry->mobj : NULL;
}

bool Name_IsAutomatic(const char *name)
{
    return PlayerNamed(name) >= 0 || NumberAfter("thing", name) >= 0
           || NumberAfter("actor", name) >= 0;
}

bool Name_IsKnown(const char *name)
{
    return Name_IsAutomatic(name) || GivenAs(name);
}

void Name_Give(mobj_t *mobj, const char *name)
{
    given_t *earlier = GivenAs(name);
    if (earlier)
    {
        earlier->name.text[0] = '\0';
    }
    given_t entry = {.identity = mobj->identity};
    snprintf(entry.name.text, NAME_SIZE, "%s", name);
    AddGiven(&entry);
}

static void SyncGiven(stream_t *stream, given_t *entry)
{
    int32_t length = (int32_t)strlen(entry->name.text);
    Stream_Int(stream, &entry->identity);
    Stream_Range(stream, &length, 0, NAME_SIZE - 1);
    Stream_Bytes(stream, entry->name.text, length);
}

void Names_Sync(stream_t *stream)
{
    Stream_Range(stream, &level.actor_count, 0, MAX_NUMBER);
    for (int i = 0; i < Saved_MobjCount(); i++)
    {
        Stream_Range(stream, &Saved_Mobj(i)->identity,
                     THING_IDENTITY(MAX_NUMBER), ACTOR_IDENTITY(MAX_NUMBER));
    }

    int32_t count = level.given.count;
    Stream_Count(stream, &count);
    if (stream->reading)
    {
        ForgetNames();
    }
    for (int i = 0; i < count && !stream->failed; i++)
    {
        given_t entry = stream->reading ? (given_t){0} : level.given.items[i];
        SyncGiven(stream, &entry);
        if (stream->reading)
        {
            AddGiven(&entry);
        }
    }
}

void Names_Renumber(void)
{
    LevelStarting();
    for (int i = 0; i < Saved_MobjCount(); i++)
    {
        Identify(Saved_Mobj(i));
    }
}
