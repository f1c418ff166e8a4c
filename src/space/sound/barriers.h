// A blockmap of the linedefs that matter to sound. Walls stop it. Dampers let
// it pass at a loss: they are sound-blocking lines, and the edges of sectors
// that are shut, as a closed door is.

#ifndef SPACE_SOUND_BARRIERS_H
#define SPACE_SOUND_BARRIERS_H

#include "base/list.h"
#include "space/map/heading.h"
#include "space/sound/sound.h"

// A path cannot cross so many sound-blocking lines.
#define BLOCKS_THAT_END 2

typedef enum
{
    BARRIER_WALL = 1,
    BARRIER_BLOCKS = 2,
    BARRIER_SHUT_FROM_FRONT = 4,
    BARRIER_SHUT_FROM_BACK = 8,
    BARRIER_SHUT = BARRIER_SHUT_FROM_FRONT | BARRIER_SHUT_FROM_BACK
} barrier_kind_t;

typedef struct
{
    spot_t ends[2]; // from and to
    uint8_t kind;   // 0 while it is no barrier
    bool filed;     // once it has been one, it stays in its blocks
} sound_barrier_t;

typedef struct
{
    int32_t line, next;
} barrier_link_t;

typedef struct
{
    const map_t *map;
    sound_barrier_t *lines;
    bool has_holes; // some wall is missing, so walls can be met from behind

    spot_t origin;
    int bits; // a block's side is 1 << bits spans
    int columns, rows;
    int32_t *first_link; // by block; link 0 ends a chain
    LIST(barrier_link_t) links;
} barriers_t;

// How many shut doors and sound-blocking lines a path has crossed.
typedef struct
{
    int32_t doors, blocks;
} toll_t;

// Keeps the pointer.
void Barriers_Build(barriers_t *barriers, const map_t *map, box_t bounds);
void Barriers_Free(barriers_t *barriers);

// Looks at the heights beside a line again. True if its kind has changed.
bool Barriers_Review(barriers_t *barriers, int line);

// For a source that is a door: whether the line is one of its own.
bool Barriers_IsNoisyDoor(const barriers_t *barriers,
                          const sound_source_t *source, int line);

// Adds the cost of crossing a damper, or of coming out of a wall.
static inline void Barriers_Charge(const barriers_t *barriers,
                                   const sound_source_t *source, int line,
                                   bool from_front, toll_t *toll)
{
    const int kind = barriers->lines[line].kind;
    toll->blocks += (kind & BARRIER_BLOCKS) != 0;
    toll->doors +=
        kind & (from_front ? BARRIER_SHUT_FROM_FRONT : BARRIER_SHUT_FROM_BACK)
        && !(source->from_door && Barriers_IsNoisyDoor(barriers, source, line));
}

// A place off the map is in the nearest block.
static inline int Barriers_Column(const barriers_t *barriers, span_t x)
{
    return (int)Int_Clamp((x - barriers->origin.x) >> barriers->bits, 0,
                          barriers->columns - 1);
}

static inline int Barriers_Row(const barriers_t *barriers, span_t y)
{
    return (int)Int_Clamp((y - barriers->origin.y) >> barriers->bits, 0,
                          barriers->rows - 1);
}

static inline int Barriers_BlockAt(const barriers_t *barriers, spot_t spot)
{
    return Barriers_Row(barriers, spot.y) * barriers->columns
           + Barriers_Column(barriers, spot.x);
}

// The south-west corner of a block.
static inline spot_t Barriers_BlockCorner(const barriers_t *barriers,
                                          int column, int row)
{
    const spot_t corner = {barriers->origin.x + (column << barriers->bits),
                           barriers->origin.y + (row << barriers->bits)};
    return corner;
}

#endif
