#include "woof/save/world.h"

#include <string.h>

#include "doomstat.h"
#include "info.h"
#include "p_map.h"
#include "p_maputl.h"
#include "p_mobj.h"
#include "p_setup.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_main.h"
#include "r_state.h"
#include "z_zone.h"

#include "woof/core/saved.h"
#include "woof/object/body.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"
#include "woof/object/glossary.h"
#include "woof/save/current.h"
#include "woof/save/hooks.h"

// The level's tallies have counted an object by these.
#define TALLIED_FLAGS (MF_COUNTKILL | MF_COUNTITEM | MF_FRIEND)

// Saves may be loaded on a map that was edited a little. There the numbers of
// blocks, sectors and subsectors mean nothing, and are only read past.
static bool same_map;

void ES_MobjRead(mobj_t *mobj)
{
    if (!Glossary_Changed())
    {
        return;
    }
    // The engine has yet to turn the state's number into a pointer.
    const intptr_t state =
        Glossary_Translate(TERM_STATE, (int)(intptr_t)mobj->state);
    memcpy((void *)&mobj->state, &state, sizeof(state));
    mobj->type = Glossary_Translate(TERM_CLASS, (int)mobj->type);
    mobj->sprite = Glossary_Translate(TERM_SPRITE, (int)mobj->sprite);
    if ((mobj->frame & FF_FRAMEMASK) >= sprites[mobj->sprite].numframes)
    {
        mobj->sprite = SPR_TNT1;
        mobj->frame = 0;
    }
}

// Objects

mobj_t *SavedWorld_SyncRemoved(stream_t *stream, mobj_t *mobj)
{
    if (stream->reading)
    {
        mobj = Z_Calloc(1, sizeof(*mobj), PU_LEVEL, NULL);
    }
    int32_t type = (int32_t)mobj->type;
    Glossary_Sync(stream, TERM_CLASS, &type);
    int32_t *const fields[] = {&mobj->x,      &mobj->y,      &mobj->z,
                               &mobj->radius, &mobj->height, &mobj->health,
                               &mobj->flags,  &mobj->flags2, &mobj->identity};
    for (int i = 0; i < COUNT_OF(fields); i++)
    {
        Stream_Int(stream, fields[i]);
    }
    Stream_Unsigned(stream, &mobj->angle);
    if (stream->reading)
    {
        mobj->type = type;
        mobj->info = &mobjinfo[type];
        mobj->state = &states[S_NULL];
        mobj->subsector = R_PointInSubsector(mobj->x, mobj->y);
        Extras_Removed(mobj);
        P_AddThinker(&mobj->thinker);
        P_RemoveThinker(&mobj->thinker);
    }
    return mobj;
}

// The engine has saved a reference to a live object.
static void SyncIfRemoved(stream_t *stream, mobj_t **reference)
{
    bool removed = *reference && Saved_IsRemoved(*reference);
    Stream_Bool(stream, &removed);
    if (removed)
    {
        Saved_SyncMobj(stream, reference);
    }
}

static void SyncIfUsual(stream_t *stream, int *value, int usual, bool retuned)
{
    bool is_usual = *value == usual;
    Stream_Bool(stream, &is_usual);
    *value = retuned && is_usual ? usual : *value;
}

static void SyncOwnBits(stream_t *stream, int *bits, int usual, int kept,
                        bool retuned)
{
    int32_t own = *bits ^ usual;
    Stream_Int(stream, &own);
    own |= kept;
    *bits = retuned ? (*bits & own) | (usual & ~own) : *bits;
}

// What an object shared with its class, it still shares after a retuning.
static void SyncClassValues(stream_t *stream, mobj_t *mobj)
{
    const bool retuned = stream->reading && Glossary_Changed() && !mobj->player;
    const mobjinfo_t *info = mobj->info;
    int radius = mobj->radius, flags = mobj->flags;
    SyncIfUsual(stream, &radius, info->radius, retuned);
    SyncIfUsual(stream, &mobj->height, info->height, retuned);
    SyncIfUsual(stream, &mobj->health, info->spawnhealth, retuned);
    SyncOwnBits(stream, &flags, info->flags, TALLIED_FLAGS, retuned);
    SyncOwnBits(stream, &mobj->flags2, info->flags2, 0, retuned);
    if (radius != mobj->radius || flags != mobj->flags)
    {
        Actor_Unlink(mobj);
        mobj->radius = radius;
        mobj->flags = flags;
        P_SetThingPosition(mobj);
    }
    if (retuned)
    {
        Class_ShowState(mobj);
    }
}

static void SyncObject(stream_t *stream, mobj_t *mobj)
{
    Glossary_Note(TERM_CLASS, (int)mobj->type);
    Glossary_Note(TERM_STATE, (int)(mobj->state - states));
    Glossary_Note(TERM_SPRITE, (int)mobj->sprite);
    SyncIfRemoved(stream, &mobj->target);
    SyncIfRemoved(stream, &mobj->tracer);
    SyncIfRemoved(stream, &mobj->lastenemy);

    // The engine moves a few things without linking them anew.
    int32_t subsector = (int32_t)(mobj->subsector - subsectors);
    Stream_Range(stream, &subsector, 0,
                 same_map ? numsubsectors - 1 : INT32_MAX);
    mobj->subsector = same_map ? &subsectors[subsector] : mobj->subsector;
}

// Lists

// Ends with a NULL. When reading, it replaces the list.
static void SyncList(stream_t *stream, mobjs_t *list)
{
    const int count = list->count;
    list->count = stream->reading ? 0 : count;
    for (int i = 0; true; i++)
    {
        mobj_t *mobj = !stream->reading && i < count ? list->items[i] : NULL;
        Saved_SyncWeakMobj(stream, &mobj);
        if (!mobj)
        {
            return;
        }
        if (stream->reading)
        {
            LIST_PUSH(list, mobj);
        }
    }
}

static bool IsMobj(const thinker_t *thinker)
{
    return thinker->function.p1 == (actionf_p1)P_MobjThinker;
}

static bool IsSpecial(const thinker_t *thinker)
{
    return !IsMobj(thinker)
           && thinker->function.p1 != (actionf_p1)P_RemoveThinkerDelayed;
}

// The engine loads all objects and then all doors, lifts and lights, each kind
// in its old order. So it is enough to save the object that follows each
// special.
static void SyncThinkers(stream_t *stream)
{
    LIST(thinker_t *) specials = {0};
    mobjs_t followers = {0};
    for (thinker_t *th = thinkercap.next; th != &thinkercap; th = th->next)
    {
        if (IsSpecial(th))
        {
            LIST_PUSH(&specials, th);
        }
        while (IsMobj(th) && followers.count < specials.count)
        {
            LIST_PUSH(&followers, (mobj_t *)th);
        }
    }
    SyncList(stream, &followers);
    for (int i = 0;
         stream->reading && i < Int_Min(followers.count, specials.count); i++)
    {
        thinker_t *special = specials.items[i];
        thinker_t *next = &followers.items[i]->thinker;
        (special->prev->next = special->next)->prev = special->prev;
        (special->prev = next->prev)->next = special;
        (special->next = next)->prev = special;
    }
    LIST_FREE(&specials);
    LIST_FREE(&followers);
}

// The order in which friends and enemies look for each other.
static void SyncSide(stream_t *stream, thinker_t *head, mobjs_t *list)
{
    list->count = 0;
    for (thinker_t *th = head->cnext; th != head; th = th->cnext)
    {
        if (IsMobj(th))
        {
            LIST_PUSH(list, (mobj_t *)th);
        }
    }
    SyncList(stream, list);
    for (int i = 0; stream->reading && i < list->count; i++)
    {
        thinker_t *th = &list->items[i]->thinker;
        (th->cprev->cnext = th->cnext)->cprev = th->cprev;
        (th->cprev = head->cprev)->cnext = th;
        (th->cnext = head)->cprev = th;
    }
}

static void MoveToBlock(mobj_t *mobj, mobj_t **block)
{
    if (mobj->flags & MF_NOBLOCKMAP)
    {
        return;
    }
    if (mobj->bprev && (*mobj->bprev = mobj->bnext))
    {
        mobj->bnext->bprev = mobj->bprev;
    }
    if ((mobj->bnext = *block))
    {
        mobj->bnext->bprev = &mobj->bnext;
    }
    mobj->bprev = block;
    *block = mobj;
}

// The order in which a move, a shot or a blast meets things. Only blocks that
// hold something are listed.
static void SyncBlocks(stream_t *stream, mobjs_t *list)
{
    const int32_t count = bmapwidth * bmapheight;
    for (int32_t block = 0; true; block++)
    {
        while (!stream->reading && block < count && !blocklinks[block])
        {
            block++;
        }
        block = block < count ? block : -1;
        Stream_Range(stream, &block, -1, same_map ? count - 1 : INT32_MAX - 1);
        if (block < 0 || stream->failed)
        {
            return;
        }
        list->count = 0;
        for (mobj_t *mobj = stream->reading ? NULL : blocklinks[block]; mobj;
             mobj = mobj->bnext)
        {
            LIST_PUSH(list, mobj);
        }
        SyncList(stream, list);
        for (int i = list->count - 1; stream->reading && same_map && i >= 0;
             i--)
        {
            MoveToBlock(list->items[i], &blocklinks[block]);
        }
    }
}

// The engine has worked out afresh which sectors each thing touches, and that
// is not always what it had.
static void ForgetTouching(void)
{
    for (int i = 0; i < Saved_MobjCount(); i++)
    {
        mobj_t *mobj = Saved_Mobj(i);
        if (!(mobj->flags & MF_NOSECTOR))
        {
            P_DelSeclist(mobj->touching_sectorlist);
            mobj->touching_sectorlist = NULL;
        }
    }
}

static void TouchFirst(mobj_t *mobj, sector_t *sector)
{
    if (mobj->flags & MF_NOSECTOR)
    {
        return;
    }
    msecnode_t *node = Z_Malloc(sizeof(*node), PU_LEVEL, NULL);
    *node = (msecnode_t){.m_sector = sector,
                         .m_thing = mobj,
                         .m_tnext = mobj->touching_sectorlist,
                         .m_snext = sector->touching_thinglist};
    if (node->m_tnext)
    {
        node->m_tnext->m_tprev = node;
    }
    if (node->m_snext)
    {
        node->m_snext->m_sprev = node;
    }
    mobj->touching_sectorlist = sector->touching_thinglist = node;
}

// The order in which a moving plane meets things, and the locks of stairs.
static void SyncSector(stream_t *stream, sector_t *sector, mobjs_t *list)
{
    list->count = 0;
    for (msecnode_t *node = sector->touching_thinglist; node;
         node = node->m_snext)
    {
        LIST_PUSH(list, node->m_thing);
    }
    SyncList(stream, list);
    for (int i = list->count - 1; stream->reading && same_map && i >= 0; i--)
    {
        TouchFirst(list->items[i], sector);
    }
    Stream_Range(stream, &sector->stairlock, -2, 0);
    Stream_Range(stream, &sector->prevsec, -1, numsectors - 1);
    Stream_Range(stream, &sector->nextsec, -1, numsectors - 1);
    SyncIfRemoved(stream, &sector->soundtarget);
}

void SavedWorld_Sync(stream_t *stream)
{
    uint32_t map = Current_Map().hash;
    Stream_Unsigned(stream, &map);
    same_map = map == Current_Map().hash;

    mobjs_t list = {0};
    SyncThinkers(stream);
    SyncSide(stream, &thinkerclasscap[th_friends], &list);
    SyncSide(stream, &thinkerclasscap[th_enemies], &list);
    SyncBlocks(stream, &list);
    if (stream->reading && same_map)
    {
        ForgetTouching();
    }
    for (int i = 0; i < numsectors; i++)
    {
        SyncSector(stream, &sectors[i], &list);
    }
    LIST_FREE(&list);

    for (int i = 0; i < Saved_MobjCount(); i++)
    {
        SyncObject(stream, Saved_Mobj(i));
        SyncClassValues(stream, Saved_Mobj(i));
    }
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        // Only the dead, who turn to face their killer, still look at it.
        mobj_t *killer = playeringame[i] && players[i].health <= 0
                             ? players[i].attacker
                             : NULL;
        Saved_SyncWeakMobj(stream, &killer);
        players[i].attacker = stream->reading ? killer : players[i].attacker;
    }
}
