// P_RadiusAttack as ZDoom has it, with height, damage types and options; and
// the quakes of A_Quake.

#ifndef WOOF_ACTOR_BLAST_H
#define WOOF_ACTOR_BLAST_H

#include "base/stream.h"
#include "p_mobj.h"

typedef struct
{
    mobj_t *spot, *source; // the second may be NULL
    int damage;            // at the centre; below 0 it pulls
    fix_t reach, core;     // units; the damage is whole within the core
    int type;              // a name
    int species;           // a name; if not 0, only those are touched
    bool hurts_source, spares_allies, round;
    bool harmless, no_thrust, lifts;
} blast_t;

// What a plain A_Explode of this object does.
blast_t Blast_Usual(mobj_t *spot);

// Returns how many it hurt.
int Blast_SetOff(const blast_t *blast);

typedef struct
{
    vec2_t place;
    int32_t left;     // tics
    fix_t reach;      // units
    vec2_t intensity; // east and north; it pushes by half of this in a tic
    bool harmless;
} quake_t;

void Quakes_Start(quake_t quake);
void Quakes_Run(void);
void Quakes_Clear(void);
void Quakes_Sync(stream_t *stream);

#endif
