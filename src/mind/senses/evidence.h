// Evidence: signs of the enemy that a monster may see, such as an open door.
// The engine adds each to the level's list as it arises, and withdraws it when
// it is gone. A new kind is a row of the table in evidence.c.

#ifndef MIND_SENSES_EVIDENCE_H
#define MIND_SENSES_EVIDENCE_H

#include "mind/mind.h"

// Saves hold these numbers, so a new one goes last.
typedef enum
{
    EVIDENCE_BODY, // bodies.c keeps its own list, as a corpse may change shape
    EVIDENCE_COMRADE_HIT,
    EVIDENCE_DOOR,
    EVIDENCE_DARK, // felt where the monster stands, and never listed
    EVIDENCE_LAMP_OUT,
    EVIDENCE_LAMP_DOUSED, // the same lamp, kept for one who can light it
    EVIDENCE_THEFT,
    EVIDENCE_KIND_COUNT
} evidence_kind_t;

typedef struct
{
    evidence_kind_t kind;
    struct mobj_s *mobj; // held; NULL if there is only a place to look at
    vec3_t place;        // where it is, if it has no `mobj`; or a shot's origin
    int32_t sector;      // of a door; else 0
    int32_t since;       // tic
} evidence_t;

typedef LIST(evidence_t) evidence_list_t; // oldest first

// Sets `since`. It replaces one of the same kind about the same object or
// place. A long list forgets its oldest.
void Evidence_Add(evidence_list_t *list, const world_t *world,
                  evidence_t evidence);
void Evidence_Remove(evidence_list_t *list, const world_t *world, int index);

// Removes that of a kind which is about an object, if there is any.
void Evidence_Withdraw(evidence_list_t *list, const world_t *world,
                       evidence_kind_t kind, const struct mobj_s *mobj);

// Call once a tic. Drops what has had its time, or whose object is gone.
void Evidence_Expire(evidence_list_t *list, const world_t *world);

// Whether it has the flag for that kind, and is free to mind it now.
bool Evidence_IsMinded(const mind_t *mind, evidence_kind_t kind);

// One view test. If the thing shows, the monster remarks on it, is alerted and
// goes there on an errand, and this is true.
bool Evidence_Notice(mind_t *mind, const world_t *world, evidence_kind_t kind,
                     const target_t *thing);

// One look, at a few of the list. Lasting evidence is found only once.
void Evidence_Look(evidence_list_t *list, mind_t *mind, const world_t *world);

// Call at each of its looks: notices that its own sector has gone dark.
void Evidence_CheckLight(mind_t *mind, const world_t *world);

void Evidence_Sync(stream_t *stream, evidence_list_t *list,
                   const world_t *world, int sector_count);

#endif
