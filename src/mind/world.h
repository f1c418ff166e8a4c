// All that a mind may ask of the game. Nothing here changes it.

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

typedef struct
{
    struct mobj_s *mobj;
    vec3_t place; // of its feet
    fix_t radius, height;
} figure_t;

typedef struct
{
    figure_t figure;
    int slot;
    int light;
    bool shadowy; // partly invisible
} target_t;

typedef struct
{
    int32_t now; // tics since the level began
    const acoustics_t *acoustics;
    const patrol_map_t *patrols;
    space_t *(*space)(void);
    bool (*in_sight)(struct mobj_s *looker, struct mobj_s *target);

    // Of a player-sized body with its feet there.
    bool (*place_in_sight)(struct mobj_s *looker, vec3_t place);
    int (*light_at)(vec2_t place);
} world_t;

#endif
