// The visibility graph of a map's corners: the places where a shortest path can
// bend, and the straight legs between them. Each corner's view is worked out
// when a noise first needs it, and kept until a door in it opens or shuts. What
// is kept makes no difference to any answer.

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
    uint8_t side : 1;  // as VisPolygon_Tolls has them
    uint8_t bends : 2; // a bit for each in which a taut path can go on
} corner_leg_t;

// What lies ahead of a source, or of a path that bends round a corner.
typedef struct
{
    vis_polygon_t polygon;
    LIST(corner_leg_t) legs;
    spot_t low, high; // of the polygon's blocks
    bool stale;
} corner_view_t;

// The gap between two neighbouring barriers at a vertex. A spoke is one end of
// a line: its number * 2, and 1 more for the end that it runs to.
struct corner_s
{
    spot_t place;
    wedge_t gap;
    int32_t before, after;        // more headings free of walls, each way
    int32_t spokes[BEND_COUNT];   // where the gap ends, and where it starts
    corner_t *beyond[BEND_COUNT]; // those spokes, if they are dampers
    corner_view_t *views[BEND_COUNT];
};

#define RECENT_SOURCES 8

typedef struct
{
    corner_view_t view;
    uint64_t used_at; // 0 if never
    uint32_t changes;
} recent_t;

typedef struct
{
    barriers_t barriers;
    vis_scratch_t scratch;
    corner_view_t latest;
    LIST(struct spoke_s) spokes;

    arena_t arena;              // holds the vertices and the kept views
    size_t spent;               // bytes
    struct vertex_s **vertices; // by spoke
    LIST(corner_view_t *) kept;
    uint32_t changes; // counts the times that anything has been forgotten

    recent_t recent[RECENT_SOURCES];
    uint64_t sources; // so far
} corner_graph_t;

// `graph` must be all zeros, and must not move afterwards.
void CornerGraph_Build(corner_graph_t *graph, const map_t *map, box_t bounds);
void CornerGraph_Free(corner_graph_t *graph);

// Call when a sector beside the line has moved.
void CornerGraph_Review(corner_graph_t *graph, int line);

// Forgets every corner if they take too much memory.
void CornerGraph_Tidy(corner_graph_t *graph);

// A view lasts until the next, and has the legs within the range at least.
const corner_view_t *CornerGraph_FromSource(corner_graph_t *graph, spot_t place,
                                            span_t range);

// NULL if that bend leads only to the next gap.
const corner_view_t *CornerGraph_FromCorner(corner_graph_t *graph,
                                            corner_t *corner, bend_t bend,
                                            span_t range);

#endif
