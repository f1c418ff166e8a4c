// Patrol routes: how PatrolPoint things link up, and a guard's progress along
// them, which is its beat.

#ifndef MIND_CONDUCT_PATROL_H
#define MIND_CONDUCT_PATROL_H

#include "base/list.h"
#include "base/stream.h"

#define NO_POINT (-1)
#define PATROL_JOIN_RANGE FIX(128)

typedef struct
{
    vec2_t place;
    bam_t facing;
    bool pauses;
    bool own;     // of one guard's route: no other point or guard is led to it
    int32_t next; // set by Patrol_Link
    int32_t
        walled_off; // the nearest that a wall kept from being next; not saved
} patrol_point_t;

typedef LIST(patrol_point_t) patrol_map_t;

typedef struct
{
    int32_t first; // NO_POINT if it has no route
    int32_t point; // the one that it is making for
    bool backwards;
} beat_t;

typedef bool patrol_way_t(vec2_t from, vec2_t to);

// Leads a point to the nearest one within 30 degrees of its facing to which
// there is a way.
void Patrol_LinkOne(patrol_map_t *map, int index, patrol_way_t *has_way);
void Patrol_Link(patrol_map_t *map, patrol_way_t *has_way); // all of them

// Starts at the nearest point within PATROL_JOIN_RANGE.
beat_t Patrol_Join(const patrol_map_t *map, vec2_t post);

static inline bool Patrol_IsOwn(const patrol_map_t *map, const beat_t *beat)
{
    return beat->first != NO_POINT && map->items[beat->first].own;
}

// A route that ends is walked back to its first point, and out again.
void Patrol_Advance(const patrol_map_t *map, beat_t *beat);

void Patrol_SyncMap(stream_t *stream, patrol_map_t *map);
void Patrol_SyncBeat(stream_t *stream, const patrol_map_t *map, beat_t *beat);

#endif
