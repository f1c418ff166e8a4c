// The visibility polygon of a point: all that a straight line from it can
// reach, within a wedge of directions. Like the renderer's list of solid segs,
// it holds the nearest wall in each direction, and also the dampers in front of
// those.

#ifndef SPACE_SOUND_VISIBILITY_H
#define SPACE_SOUND_VISIBILITY_H

#include "space/sound/barriers.h"

// A line as the eye has it: anticlockwise from a to b.
typedef struct
{
    spot_t a, b;
    wedge_t wedge;
    int32_t line;
} face_t;

// A face, from `start` to the next slice's. With no wall, a and b are equal.
typedef struct
{
    int32_t start; // from the start of the polygon's wedge
    face_t face;
} slice_t;

typedef struct
{
    face_t face;
    bool from_front;
} damper_t;

typedef struct
{
    spot_t eye;
    wedge_t wedge;
    span_t range;           // it is true this far; SPAN_FAR if walls end it all
    LIST(slice_t) slices;   // and one more, which starts where the wedge ends
    LIST(damper_t) dampers; // some may be hidden in part
    LIST(int32_t) blocks;   // it lies within these
    LIST(int32_t) edge_on;  // lines that point at the eye
} vis_polygon_t;

// Working memory. All zeros but for `barriers` to begin with.
typedef struct
{
    const barriers_t *barriers;
    uint32_t stamp; // of the latest polygon
    uint32_t *line_seen, *block_seen;
} vis_scratch_t;

// Fills a polygon that is all zeros, or has been filled before.
void VisPolygon_Find(vis_scratch_t *scratch, spot_t eye, wedge_t wedge,
                     span_t range, vis_polygon_t *polygon);
void VisPolygon_Free(vis_polygon_t *polygon);
void VisScratch_Free(vis_scratch_t *scratch);

// Positive on the eye's side.
static inline int64_t Face_Side(const face_t *face, spot_t spot)
{
    return Spot_Cross(face->a, face->b, spot);
}

// For an offset within the wedge.
static inline const slice_t *VisPolygon_SliceAt(const vis_polygon_t *polygon,
                                                int32_t offset)
{
    const slice_t *slice = polygon->slices.items;
    for (size_t count = polygon->slices.count - 1; count > 1;
         count -= count / 2)
    {
        const slice_t *middle = slice + count / 2;
        slice = middle->start <= offset ? middle : slice;
    }
    return slice;
}

// Whether the ray with that heading gets as far as a spot that it aims at.
static inline bool VisPolygon_Reaches(const vis_polygon_t *polygon,
                                      heading_t heading, spot_t spot)
{
    const int32_t offset = Heading_Wrapped(heading - polygon->wedge.start);
    return offset < polygon->wedge.width
           && Face_Side(&VisPolygon_SliceAt(polygon, offset)->face, spot) >= 0;
}

// The dampers that such a ray crosses, except those that end on the spot: first
// for the heading itself, and then for the one before, just right of the spot.
void VisPolygon_Tolls(const vis_polygon_t *polygon, const barriers_t *barriers,
                      const sound_source_t *source, heading_t heading,
                      spot_t spot, toll_t tolls[2]);

// False only if no ray crosses the line or reaches either end of it.
bool VisPolygon_MayTouch(const vis_polygon_t *polygon,
                         const sound_barrier_t *line);

#endif
