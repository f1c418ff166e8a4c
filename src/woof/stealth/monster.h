// A monster with senses: its mind, and what ties that to its mobj_t.

#ifndef WOOF_STEALTH_MONSTER_H
#define WOOF_STEALTH_MONSTER_H

#include "p_mobj.h"

#include "mind/mind.h"
#include "woof/level/walker.h"
#include "woof/object/body.h"

// The pose of a monster whose states have gone their own way.
#define NO_POSE 0

typedef struct monster_s
{
    mobj_t *mobj;
    mobj_t *quarry; // the friend in FRIEND_SLOT; counted

    // Until the next Target_Reconcile; counted.
    mobj_t *glimpsed; // whom stock's search for targets last tested
    mobj_t *attacker; // the enemy who has wounded it

    bool posing;         // Pose_Adjust is changing its state; not saved
    bool awaits_welcome; // it is among the newcomers; not saved
    bool welcomed;       // Monsters_Welcome has settled it
    bool settled;        // it has its post
    bool closeted;       // it is stock until it leaves its closet
    bool silent;         // from A_LookEx
    int32_t see_state;   // from A_LookEx; 0 for See
    int32_t pose;        // the first state of the label that it was last put in
    int32_t look_state;  // where it last called a look action
    int32_t made_way_at; // tic; see Closet_MakeWay
    vec2_t last_place;   // while closeted
    mobj_t *given;       // its target as the senses last left it; counted
    mind_t mind;

    mobj_t *stand_in;
    fix_t post_height;
    walker_t walker;

    int32_t aimed_at;
    vec3_t aim_offset; // shared by that tic's shots

    // Of the wound that `attacker` gave.
    bool surprised; // not saved
    vec3_t attacked_from;

    struct overrides_s
        *overrides; // owned; NULL while its senses are its class's
    int32_t list_index;
    int32_t faculties; // of the senses that its mind was last fitted to
} monster_t;

// Ties a new mind to the object, and unties it again.
monster_t *Monster_New(mobj_t *mobj, const senses_t *senses, int32_t serial,
                       random_t dice);
void Monster_Free(monster_t *monster);

// NULL for a monster that acts as in stock: one without senses, a friend, a
// dormant one, or one still in its closet. Brings `mind.self` up to date.
monster_t *Monster_Of(const mobj_t *mobj);

void Monster_Refresh(monster_t *monster);

// Gives a newly spawned monster its post, and finds if it is in a closet.
void Monster_Settle(monster_t *monster);

// Fits its mind to its senses, if sets, +PATROL or Squad have come or gone.
// True if Squad has.
bool Monster_Retune(monster_t *monster);

// Whether it is to act as in stock until it has teleported out.
bool Monster_IsInCloset(const monster_t *monster);

void Monster_Sync(stream_t *stream, monster_t *monster);

static inline bool Mobj_IsAlive(const mobj_t *mobj)
{
    return mobj && mobj->health > 0 && (mobj->flags & MF_SHOOTABLE);
}

static inline bool Mobj_Exists(const mobj_t *mobj)
{
    return mobj->thinker.function.p1 == (actionf_p1)P_MobjThinker;
}

#endif
