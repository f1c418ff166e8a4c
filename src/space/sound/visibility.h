// All that lies open to one place in straight lines, within a wedge: the
// nearest wall in each direction, and the veils before it.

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
    int32_t start; // from the start of the vista's wedge
    face_t face;
} slice_t;

typedef struct
{
    face_t face;
    bool from_front;
} veil_t;

typedef struct
{
    spot_t eye;
    wedge_t wedge;
    span_t range;          // it is true this far; SPAN_FAR if walls end it all
    LIST(slice_t) slices;  // and one more, which starts where the wedge ends
    LIST(veil_t) veils;    // some may be hidden in part
    LIST(int32_t) blocks;  // it lies within these
    LIST(int32_t) edge_on; // lines that point at the eye
} vista_t;

// Working memory. All zeros but for `barriers` to begin with.
typedef struct
{
    const barriers_t *barriers;
    uint32_t stamp; // of the latest vista
    uint32_t *line_seen, *block_seen;
} viewer_t;

// Fills a vista that is all zeros, or has been filled before.
void Vista_Look(viewer_t *viewer, spot_t eye, wedge_t wedge, span_t range,
                vista_t *vista);
void Vista_Free(vista_t *vista);
void Viewer_Free(viewer_t *viewer);

// Positive on the eye's side.
static inline int64_t Face_Side(const face_t *face, spot_t spot)
{
    return Spot_Cross(face->a, face->b, spot);
}

// For an offset within the wedge.
static inline const slice_t *Vista_SliceAt(const vista_t *vista, int32_t offset)
{
    const slice_t *slice = vista->slices.items;
    for (size_t count = vista->slices.count - 1; count > 1; count -= count / 2)
    {
        const slice_t *middle = slice + count / 2;
        slice = middle->start <= offset ? middle : slice;
    }
    return slice;
}

// Whether the ray with that heading gets as far as a spot that it aims at.
static inline bool Vista_Reaches(const vista_t *vista, heading_t heading,
                                 spot_t spot)
{
    const int32_t offset = Heading_Wrapped(heading - vista->wedge.start);
    return offset < vista->wedge.width
           && Face_Side(&Vista_SliceAt(vista, offset)->face, spot) >= 0;
}

// The veils that such a ray crosses, except those that end on the spot: first
// for the heading itself, and then for the one before, just right of the spot.
void Vista_Tolls(const vista_t *vista, const barriers_t *barriers,
                 const sound_source_t *source, heading_t heading, spot_t spot,
                 toll_t tolls[2]);

// False only if no ray crosses the line or reaches either end of it.
bool Vista_MayTouch(const vista_t *vista, const barrier_t *line);

#endif
