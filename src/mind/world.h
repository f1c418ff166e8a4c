// All that the monsters' rules may ask of the engine, as callbacks, so that the
// rules can be tested without it. None of them changes play.

#ifndef MIND_WORLD_H
#define MIND_WORLD_H

#include "mind/conduct/patrol.h"
#include "mind/events.h"
#include "space/map/space.h"
#include "vocab/acoustics.h"

#define TICS_A_SECOND 35
#define NO_SECTOR (-1)

// A time long before any level began, and one after any will end.
#define NEVER (-(1 << 24))
#define FOR_EVER (1 << 30)

// A mind keeps track of each player, and of one of their friends at a time.
#define PLAYER_SLOTS 4
#define FRIEND_SLOT PLAYER_SLOTS
#define ENEMY_SLOTS (PLAYER_SLOTS + 1)

typedef struct mind_s mind_t;
typedef LIST(mind_t *) mind_list_t;

// Where a map object stands, and its size.
typedef struct
{
    struct mobj_s *mobj;
    vec3_t place; // of its feet
    fix_t radius, height;
} figure_t;

// Something to look at.
typedef struct
{
    figure_t figure;
    int slot;        // of an enemy
    int light;       // on its sprite, 0 to 255
    bool shadowy;    // partly invisible
    vec2_t velocity; // map units a tic
} target_t;

// What has become of an object that may be a corpse.
typedef struct
{
    bool exists;
    bool dead;
    bool still; // its frame lasts for ever
    bool drawn;
    vec2_t place;
} corpse_t;

// The sector that something stands in, and its light.
typedef struct
{
    int32_t sector;
    int32_t level; // 0 to 255
} lighting_t;

// Something with a Noise_Mask.
typedef struct
{
    vec3_t place;
    int32_t loudness;
    fix_t radius;
} masker_t;

#define MOST_MASKERS 4

typedef struct
{
    int32_t now; // tics since the level began
    const acoustics_t *acoustics;
    const patrol_map_t *patrols;
    int32_t patrols_unlinked;    // so many of the first may yet get a new link
    vec3_t starts[PLAYER_SLOTS]; // where players begin
    int start_count;
    space_t *(*space)(void);
    bool (*in_sight)(struct mobj_s *looker, struct mobj_s *target);

    // Of a player-sized body with its feet there.
    bool (*place_in_sight)(struct mobj_s *looker, vec3_t place);
    bool (*in_sight_from)(struct mobj_s *looker, vec2_t from, vec3_t place);
    int (*light_at)(vec2_t place);
    lighting_t (*lighting_of)(const struct mobj_s *mobj);
    bool (*flickers)(int sector); // by a strobe, glow or other lighting effect
    target_t (*target_of)(struct mobj_s *mobj);
    corpse_t (*corpse_of)(const struct mobj_s *mobj); // which may be NULL

    // Fills `near` with the minds within a box, in order of spawning. Returns
    // the work that it took; see HEARING_WORK_A_TIC.
    int (*minds_near)(vec2_t place, fix_t range, mind_list_t *near);

    // Whether it can walk the straight line, and stray by `slack` from it, with
    // no risk of working a line, meeting a mover or blocking a teleporter.
    bool (*is_safe_walk)(struct mobj_s *mobj, vec2_t from, vec2_t to,
                         fix_t slack);

    // The nearest of its Flee_To class by the walk, or NULL.
    struct mobj_s *(*refuge_of)(const mind_t *mind);

    // Writes those that would take the most in the open, and returns how many.
    int (*maskers_near)(vec2_t place, masker_t maskers[MOST_MASKERS]);

    // P_SetTarget, which keeps a removed object from being freed; and the
    // saving of a pointer that is kept so.
    void (*hold)(struct mobj_s **reference, struct mobj_s *mobj);
    void (*sync_held)(stream_t *stream, struct mobj_s **reference);
} world_t;

#endif
