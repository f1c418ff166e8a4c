// The places where a shortest path can bend, and the straight legs between
// them. Each is worked out when a noise first needs it, and kept until a veil
// in its view changes. What is kept makes no difference to any answer.

#ifndef SPACE_SOUND_CORNER_GRAPH_H
#define SPACE_SOUND_CORNER_GRAPH_H

#include "base/arena.h"
#include "space/sound/visibility.h"

// The way that a path bends round a corner.
typedef enum
{
    BEND_LEFT,
    BEND_RIGHT,
    BEND_COUNT
} bend_t;

typedef struct corner_s corner_t;

typedef struct
{
    corner_t *to;
    span_t length;
    uint16_t doors; // unless a door makes the noise
    uint8_t blocks;
    uint8_t side : 1;  // as Vista_Tolls has them
    uint8_t bends : 2; // a bit for each in which a taut path can go on
} leg_t;

// What lies ahead of a source, or of a path that bends round a corner.
typedef struct
{
    vista_t vista;
    LIST(leg_t) legs;
    spot_t low, high; // of the vista's blocks
    bool stale;
} outlook_t;

// The gap between two neighbouring barriers at a vertex. A spoke is one end of
// a line: its number * 2, and 1 more for the end that it runs to.
struct corner_s
{
    spot_t place;
    wedge_t gap;
    int32_t before, after;        // how much more is free of walls, each way
    int32_t spokes[BEND_COUNT];   // where the gap ends, and where it starts
    corner_t *beyond[BEND_COUNT]; // those spokes, if they are veils
    outlook_t *outlooks[BEND_COUNT];
};

#define RECENT_SOURCES 8

typedef struct
{
    outlook_t outlook;
    uint64_t used_at; // 0 if never
    uint32_t changes;
} recent_t;

typedef struct
{
    barriers_t barriers;
    viewer_t viewer;
    outlook_t latest;
    LIST(struct spoke_s) spokes;

    arena_t arena; // holds the vertices and the kept outlooks
    size_t spent;
    struct vertex_s **vertices; // by spoke
    LIST(outlook_t *) kept;
    uint32_t changes; // counts the times that anything has been forgotten

    recent_t recent[RECENT_SOURCES];
    uint64_t sources; // so far
} web_t;

// `web` must be all zeros, and must not move afterwards.
void Web_Build(web_t *web, const map_t *map, box_t bounds);
void Web_Free(web_t *web);

// Call when a sector beside the line has moved.
void Web_Review(web_t *web, int line);

// Forgets every corner if they take too much memory.
void Web_Tidy(web_t *web);

// An outlook lasts until the next, and has the legs within the range at least.
const outlook_t *Web_FromSource(web_t *web, spot_t place, span_t range);

// NULL if that bend leads only to the next gap.
const outlook_t *Web_Round(web_t *web, corner_t *corner, bend_t bend,
                           span_t range);

#endif
