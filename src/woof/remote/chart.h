// What the pictures need to know of a level that has just been loaded.

#ifndef WOOF_REMOTE_CHART_H
#define WOOF_REMOTE_CHART_H

#include "mind/mind.h"

typedef struct
{
    int type;
    vec3_t place;
    bam_t facing;
    const mind_t *mind; // NULL if it acts as in stock
} charted_t;

typedef LIST(charted_t) charted_list_t;

// The living monsters. The list is the caller's.
charted_list_t Chart_Monsters(void);

const world_t *Chart_World(void);

// What lights a player in that sector.
int Chart_Light(int sector);

// Whether a monster of a man's height, standing there, sees that place.
bool Chart_InSight(vec3_t feet, vec3_t place);

#endif
