// The corpses of a level that no monster has found yet, for +NOTICE_CORPSES.

#ifndef MIND_SENSES_BODIES_H
#define MIND_SENSES_BODIES_H

#include "mind/mind.h"

// How likely a newly spawned thing is to be what is left of a monster.
typedef enum
{
    REMAINS_NONE,
    REMAINS_LOOPING, // its states never end
    REMAINS_STILL,   // they come to rest
    REMAINS_CORPSE,  // it has +CORPSE
    REMAINS_COUNT
} remains_t;

// One death. Both objects are held.
typedef struct
{
    struct mobj_s *mobj;
    int32_t died_at;
    vec2_t place; // where it died

    // What counts as its body if `mobj` vanishes, as gore mods have it.
    struct mobj_s *remains;
    remains_t likelihood;
} death_t;

typedef LIST(death_t) body_list_t; // oldest first

void Bodies_Add(body_list_t *bodies, const world_t *world, struct mobj_s *mobj);

// Whether it is among those still to be found.
bool Bodies_Has(const body_list_t *bodies, const struct mobj_s *mobj);

// Takes a new thing as the remains of the nearest death, if none is likelier.
void Bodies_NoteSpawn(body_list_t *bodies, const world_t *world,
                      struct mobj_s *mobj, remains_t likelihood);

// One look, at a few of them. It goes to the first that it sees, which nobody
// will then find again.
void Bodies_Look(body_list_t *bodies, mind_t *mind, const world_t *world);

void Bodies_Sync(stream_t *stream, body_list_t *bodies, const world_t *world);

#endif
