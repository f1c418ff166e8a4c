// Where a guard, as he stands now, would notice a player. The answers come from
// the game's own tests of sight and hearing, put to an imagined player at each
// node, and are kept for the next time that the guard stands about there.

#ifndef TOOLS_SOLVE_DANGER_H
#define TOOLS_SOLVE_DANGER_H

#include "mind/senses/noise.h"
#include "tools/solve/lattice.h"
#include "woof/core/names.h"
#include "woof/remote/probe.h"

#define LONGEST_GLIMPSE 12 // tics for which a bold player lets himself be seen

#define POSE_GRADES 3

// Of one tile.
typedef struct
{
    nodes_t seen;  // at a walk
    nodes_t known; // of those, where even a glimpse would give him away
    nodes_t walk_heard;
    nodes_t run_noticed; // by ear or the motion; below a ledge, the landing
} danger_t;

// A guard made ready for the questions of one moment.
typedef struct
{
    const mind_t *mind;
    // Hashes of what the answers depend on. Where he is counts more roughly
    // for farther tiles.
    uint64_t places[POSE_GRADES], ears, eyes;
    box_t reach; // he notices nothing outside it
} lookout_t;

// Call once, after Lattice_Build.
void Danger_Start(void);

lookout_t Danger_Lookout(const mind_t *mind);
danger_t Danger_On(const lookout_t *lookout, int tile);

// How many tiles this process has had to work out afresh.
int64_t Danger_Work(void);

// Of an Acoustics entry, at its loudness.
noise_t Danger_Noise(int kind, vec3_t place);

// Whether he might hear it.
bool Danger_Hears(const mind_t *mind, const noise_t *noise);
bool Danger_AnyHears(const guard_list_t *guards, const noise_t *noise);

// NULL if he is not among them.
const mind_t *Guards_Find(const guard_list_t *guards, const name_t *name);

#endif
