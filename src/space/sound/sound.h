// How far a noise travels to reach each listener: round corners or straight
// through walls, whichever costs less.

#ifndef SPACE_SOUND_SOUND_H
#define SPACE_SOUND_SOUND_H

#include "space/map/space.h"

// The work that the noises of one tic share, in about the instructions that it
// takes with nothing cached. Once it is spent, ways round corners are
// estimated; once it is spent twice over, noises take only the straight line.
#define SOUND_BUDGET 4000000

// Map units added to a path.
typedef struct
{
    fix_t door;          // for each shut stretch
    fix_t block;         // for the first sound-blocking line; a second ends it
    fix_t wall;          // for each solid wall...
    fix_t wall_per_unit; // ...and each unit of its thickness
} sound_losses_t;

typedef struct
{
    vec3_t place;
    sound_losses_t losses;

    // Doors that make the noise, and so do not muffle it.
    bool from_door;
    int32_t door_sector;
    int32_t door_tag; // all sectors with this tag too, unless it is 0

    // What is left of SOUND_BUDGET, or NULL for exact paths at any cost.
    int32_t *budget;
} sound_source_t;

// Map units. length = straight + corners + doors + walls + blocking.
typedef struct
{
    bool reached; // if not, only `straight` is set
    bool through; // it takes the straight line
    bool in_view; // no wall and no change of floor or ceiling lies on that line
    bool hidden;  // a wall or a shut stretch does; both may be false
    fix_t length; // min(around, through)
    fix_t straight, corners, doors, walls, blocking;
} sound_path_t;

typedef struct
{
    vec3_t place;
    fix_t limit;       // a longer path counts as not reached
    fix_t shade;       // the limit may be taken as this much less behind a wall
    sound_path_t path; // the answer
} sound_listener_t;

// Does now what the first noise on a map would have to do.
void Sound_Prepare(space_t *space);

// The cost grows with the limits, so leave out whoever cannot matter.
void Sound_Spread(space_t *space, const sound_source_t *source,
                  sound_listener_t *listeners, int count);

// Answers one listener and writes its path, from the source on. Returns how
// many points there are, at most `capacity`: 0 if it is not reached. The
// source must have no budget.
int Sound_Trace(space_t *space, const sound_source_t *source,
                sound_listener_t *listener, vec2_t *points, int capacity);

// For the many sounds that reach one ear, which stands as the source: estimates
// the path to one of them, and returns its corner nearest the ear, or else its
// far end. It writes to nothing that Sound_Spread reads. Ways round corners are
// kept from one call to the next, until Sound_ForgetEar.
vec2_t Sound_Listen(space_t *space, const sound_source_t *ear,
                    sound_listener_t *far_end);
void Sound_ForgetEar(space_t *space);

#endif
