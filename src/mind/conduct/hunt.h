// +CHASE_HUNT: an occupancy map, after Damian Isla's "Third Eye Crime". Each
// square holds the likelihood that the enemy is there. It spreads from where he
// was last known, and is wiped wherever a hunter could see him now.

#ifndef MIND_CONDUCT_HUNT_H
#define MIND_CONDUCT_HUNT_H

#include "mind/mind.h"

// In squares of the search's lattice.
#define HUNT_REACH 16
#define HUNT_SIDE (2 * HUNT_REACH + 1)
#define HUNT_SQUARES (HUNT_SIDE * HUNT_SIDE)

#define FULL_LIKELIHOOD 4096

typedef struct
{
    uint16_t likelihood;
    uint16_t prior; // the likelihood when it was first reached; 0 until then
    uint8_t open;   // a bit for each side with a way out: east, north and so on
    uint8_t known;  // a bit for each side that has been tried
} hunt_square_t;

// A squad's map.
struct hunt_s
{
    square_t corner;
    int32_t radius;  // squares
    int32_t news_at; // the time of the belief that it started from
    int32_t used_at;
    bool leans;
    bam_t heading;

    // The spread is a breadth-first search, a ring for each step of his.
    int32_t spread_until; // the tic that it has caught up with
    int32_t seeped_at;
    int32_t head, ring_end, tail;
    uint16_t queue[HUNT_SQUARES];
    hunt_square_t squares[HUNT_SQUARES];
};

// Joins its squad's hunt, or starts one if its news is newer.
void Hunt_Begin(mind_t *mind, const world_t *world);

// Call at each of its looks. A hunter moves the map on and wipes what it sees,
// and may turn `self.facing`. A map that nobody uses is freed. For `work`, see
// HEARING_WORK_A_TIC.
void Hunt_OnLook(mind_t *mind, const world_t *world, int *work);

// Sets search.spot to a peak that no other hunter is making for. False if there
// is none that it can walk to.
bool Hunt_PickSpot(mind_t *mind, const world_t *world);

// It has got as near to its spot as it can.
void Hunt_LeaveSpot(mind_t *mind);

vec2_t Hunt_Place(const hunt_t *hunt, int index);

void Hunt_Sync(stream_t *stream, group_t *group);

#endif
