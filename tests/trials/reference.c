#include "reference.h"

#include <math.h>
#include <string.h>

#include "doomdata.h"
#include "m_bbox.h"
#include "r_defs.h"
#include "r_state.h"

#include "trials.h"

#define TILE 128.0
#define TILES 512 // to a side: all of Doom's plane
#define NUDGE 0.02

typedef struct
{
    int to, doors, blocks;
    double length;
} edge_t;

// A point just off a vertex, between two of its lines.
typedef struct
{
    point_t place;
    bool linked;
    LIST(edge_t) edges;
    double length[2], loss[2]; // by sound-blocking lines crossed
    bool done[2];
} corner_t;

typedef struct
{
    point_t place;
    double angle;
    bool wall;
} spoke_t;

static LIST(int) tiles[TILES][TILES];
static LIST(corner_t) corners;
static LIST(int) visited; // by line
static int visit;
static corner_t source;

static point_t At(const vertex_t *vertex)
{
    return (point_t){Units(vertex->x), Units(vertex->y)};
}

static double Side(point_t a, point_t b, point_t p)
{
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static double Distance(point_t a, point_t b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static int Tile(double coordinate)
{
    return (int)fmin(fmax(coordinate / TILE + TILES / 2.0, 0), TILES - 1);
}

static bool IsShut(const sector_t *a, const sector_t *b)
{
    return fmin(a->ceilingheight, b->ceilingheight)
           <= fmax(a->floorheight, b->floorheight);
}

static bool Matters(const line_t *line)
{
    return !line->backsector || line->flags & ML_SOUNDBLOCK
           || IsShut(line->frontsector, line->backsector);
}

// The share of the way from a to b at which it crosses the line, or -1.
static double Crossing(const line_t *line, point_t a, point_t b,
                       bool *from_front)
{
    const double start = Side(At(line->v1), At(line->v2), a);
    const double end = Side(At(line->v1), At(line->v2), b);
    *from_front = start <= 0;
    return (start > 0) != (end > 0)
                   && (Side(a, b, At(line->v1)) > 0)
                          != (Side(a, b, At(line->v2)) > 0)
               ? start / (start - end)
               : -1;
}

static bool EntersShut(const line_t *line, bool from_front)
{
    const sector_t *near = from_front ? line->frontsector : line->backsector;
    return IsShut(line->frontsector, line->backsector) && !IsShut(near, near);
}

static bool PassTile(point_t in, point_t a, point_t b, edge_t *edge)
{
    const int x = Tile(in.x);
    const int y = Tile(in.y);
    for (int i = 0; i < tiles[x][y].count; i++)
    {
        const int index = tiles[x][y].items[i];
        const line_t *line = &lines[index];
        bool from_front;
        if (visited.items[index] != visit
            && Crossing(line, a, b, &from_front) >= 0)
        {
            if (!line->backsector)
            {
                return false;
            }
            edge->doors += EntersShut(line, from_front);
            edge->blocks += (line->flags & ML_SOUNDBLOCK) != 0;
        }
        visited.items[index] = visit;
    }
    return true;
}

// Lines are filed half a tile wide, so samples a tile apart miss none.
static bool Joins(point_t a, point_t b, edge_t *edge)
{
    *edge = (edge_t){.length = Distance(a, b)};
    const int samples = (int)(edge->length / TILE) + 1;
    visit++;
    for (int i = 0; i < samples && edge->length <= REFERENCE_RANGE; i++)
    {
        const double t = (i + 0.5) / samples;
        if (!PassTile((point_t){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t},
                      a, b, edge))
        {
            return false;
        }
    }
    return edge->length <= REFERENCE_RANGE && edge->blocks < 2;
}

static void FileLine(int index)
{
    const fixed_t *box = lines[index].bbox;
    const double margin = TILE / 2 + 1;
    for (int x = Tile(Units(box[BOXLEFT]) - margin);
         x <= Tile(Units(box[BOXRIGHT]) + margin); x++)
    {
        for (int y = Tile(Units(box[BOXBOTTOM]) - margin);
             y <= Tile(Units(box[BOXTOP]) + margin); y++)
        {
            LIST_PUSH(&tiles[x][y], index);
        }
    }
}

static int BySpoke(const void *left, const void *right)
{
    const spoke_t *a = left;
    const spoke_t *b = right;
    const double order = a->place.x != b->place.x   ? a->place.x - b->place.x
                         : a->place.y != b->place.y ? a->place.y - b->place.y
                                                    : a->angle - b->angle;
    return (order > 0) - (order < 0);
}

// Where only walls meet, a path can bend only in a gap of over half a turn.
static void AddCorners(const spoke_t *spokes, int count)
{
    bool only_walls = true;
    for (int i = 0; i < count; i++)
    {
        only_walls &= spokes[i].wall;
    }
    for (int i = 0; i < count; i++)
    {
        const double gap =
            (i + 1 < count ? spokes[i + 1].angle : spokes[0].angle + 2 * M_PI)
            - spokes[i].angle;
        if (gap > (only_walls ? M_PI + 1e-9 : 1e-9))
        {
            const double angle = spokes[i].angle + gap / 2 + 1e-3 * gap;
            const point_t place = {spokes[i].place.x + NUDGE * cos(angle),
                                   spokes[i].place.y + NUDGE * sin(angle)};
            LIST_PUSH(&corners, (corner_t){.place = place});
        }
    }
}

static void Forget(void)
{
    for (int i = 0; i < TILES * TILES; i++)
    {
        tiles[i / TILES][i % TILES].count = 0;
    }
    for (int i = 0; i < corners.count; i++)
    {
        LIST_FREE(&corners.items[i].edges);
    }
    corners.count = 0;
    LIST_RESERVE(&visited, numlines);
    memset(visited.items, 0, numlines * sizeof(int));
}

void Reference_Build(void)
{
    Forget();
    spoke_t *spokes = Memory_Allocate(numlines * 2, sizeof(spoke_t));
    int count = 0;
    for (int i = 0; i < numlines; i++)
    {
        const line_t *line = &lines[i];
        if (Matters(line) && (line->dx || line->dy))
        {
            FileLine(i);
            spokes[count++] = (spoke_t){At(line->v1), atan2(line->dy, line->dx),
                                        !line->backsector};
            spokes[count++] = (spoke_t){
                At(line->v2), atan2(-line->dy, -line->dx), !line->backsector};
        }
    }
    qsort(spokes, count, sizeof(spoke_t), BySpoke);
    for (int first = 0, end = 0; first < count; first = end)
    {
        while (end < count
               && Distance(spokes[first].place, spokes[end].place) == 0)
        {
            end++;
        }
        AddCorners(&spokes[first], end - first);
    }
    free(spokes);
}

static double Loss(const edge_t *edge)
{
    return edge->doors * REFERENCE_DOOR + edge->blocks * REFERENCE_BLOCK;
}

static void Settle(corner_t *corner, int layer)
{
    for (int i = 0; i < corners.count && !corner->linked; i++)
    {
        edge_t edge;
        if (Joins(corner->place, corners.items[i].place, &edge))
        {
            edge.to = i;
            LIST_PUSH(&corner->edges, edge);
        }
    }
    corner->linked = corner->done[layer] = true;
    for (int i = 0; i < corner->edges.count; i++)
    {
        const edge_t *edge = &corner->edges.items[i];
        corner_t *next = &corners.items[edge->to];
        const int reached = layer + edge->blocks;
        const double length = corner->length[layer] + edge->length + Loss(edge);
        if (reached < 2 && length < next->length[reached])
        {
            next->length[reached] = length;
            next->loss[reached] = corner->loss[layer] + Loss(edge);
        }
    }
}

void Reference_Spread(point_t place)
{
    for (int i = 0; i < corners.count * 2; i++)
    {
        corners.items[i / 2].length[i % 2] = INFINITY;
        corners.items[i / 2].done[i % 2] = false;
    }
    LIST_FREE(&source.edges);
    source = (corner_t){.place = place, .length = {0, INFINITY}};
    corner_t *nearest = &source;
    for (int layer = 0; nearest;)
    {
        Settle(nearest, layer);
        nearest = NULL;
        double least = REFERENCE_RANGE;
        for (int i = 0; i < corners.count * 2; i++)
        {
            corner_t *corner = &corners.items[i / 2];
            if (corner->length[i % 2] < least && !corner->done[i % 2])
            {
                nearest = corner;
                layer = i % 2;
                least = corner->length[layer];
            }
        }
    }
}

static double LastLeg(const corner_t *corner, point_t to, double rise,
                      double best)
{
    const double leg = Distance(corner->place, to);
    for (int layer = 0; layer < 2; layer++)
    {
        edge_t edge;
        if (corner->length[layer] + leg < fmin(best, REFERENCE_RANGE)
            && Joins(corner->place, to, &edge) && layer + edge.blocks < 2)
        {
            const double flat =
                corner->length[layer] - corner->loss[layer] + leg;
            best = fmin(best,
                        hypot(flat, rise) + corner->loss[layer] + Loss(&edge));
        }
    }
    return best;
}

double Reference_Around(point_t to, double rise)
{
    double best = LastLeg(&source, to, rise, INFINITY);
    for (int i = 0; i < corners.count; i++)
    {
        best = LastLeg(&corners.items[i], to, rise, best);
    }
    return best;
}

double Reference_Through(point_t to, double rise)
{
    const double flat = Distance(source.place, to);
    double length = hypot(flat, rise);
    int blocks = 0;
    for (const line_t *line = lines; line < lines + numlines; line++)
    {
        bool from_front;
        const double t = Crossing(line, source.place, to, &from_front);
        if (t < 0)
        {
            continue;
        }
        if (line->backsector)
        {
            length += EntersShut(line, from_front) * REFERENCE_DOOR;
            blocks += (line->flags & ML_SOUNDBLOCK) != 0;
        }
        else if (from_front)
        {
            length += REFERENCE_WALL - t * flat * REFERENCE_WALL_PER_UNIT;
        }
        else
        {
            length +=
                t * flat * REFERENCE_WALL_PER_UNIT
                + IsShut(line->frontsector, line->frontsector) * REFERENCE_DOOR;
        }
    }
    return blocks < 2 ? length + blocks * REFERENCE_BLOCK : INFINITY;
}
