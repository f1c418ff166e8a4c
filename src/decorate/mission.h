// A Mission block as it was written. Its texts are in the library's arena.

#ifndef DECORATE_MISSION_H
#define DECORATE_MISSION_H

#include "decorate/class.h"
#include "vocab/missions.h"

typedef struct
{
    objective_t objective;
    const char *class_name; // NULL unless its subject is a class
    position_t position;
} written_objective_t;

typedef struct
{
    const char *class_name; // NULL for None
    int type;
    int amount; // 0 for as many as one pickup gives
    position_t position;
} kit_item_t;

typedef struct
{
    vec2_t place;
    fix_t radius;
    const char *text;
    skills_t skills;
    int after, until; // objectives, from 1; or 0
} mission_hint_t;

// A Thing block.
typedef struct
{
    int thing;
    sense_block_t senses;
    LIST(int) route; // things
    position_t position, route_position;
} thing_change_t;

typedef struct
{
    const char *map;
    position_t position;
    bool left_out; // it has errors, or a later one is for the same map
    bool locked;
    const char *picture; // a lump, or NULL
    position_t picture_position;
    LIST(const char *) briefing;
    LIST(kit_item_t) kit;
    LIST(written_objective_t) objectives;
    LIST(mission_hint_t) hints;
    LIST(thing_change_t) changes;
} mission_t;

void Mission_Free(mission_t *mission);

#endif
