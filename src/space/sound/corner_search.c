// Fronts of sound spread from corner to corner, shortest first. A front goes on
// only while it could still serve some ear, and serves those in its view.

#include "space/sound/corner_search.h"

#include "base/heap.h"
#include "space/map/internal.h"
#include "space/map/scan.h"
#include "space/sound/corner_graph.h"

// Fronts are kept apart by the sound-blocking lines that they have crossed.
#define LAYERS BLOCKS_THAT_END
#define FRONTS_PER_CORNER (BEND_COUNT * LAYERS)

// A crowd is not worth asking one by one.
#define EARS_ASKED 64

// More than a path can lose by rounding. A front that misses an ear by less
// goes on all the same, so that no ear's answer depends on which others listen.
#define ROUNDING SPAN(1)

// A source in the void is moved this far into the open.
#define INSIDE (SPAN(1) / 4)

// The best path so far that can bend one way round a corner.
typedef struct
{
    span_t length; // with its losses
    span_t loss;
    int32_t doors;
    int32_t from; // the front before; MAP_NONE after the source
} front_t;

// A front's number is its mark's * FRONTS_PER_CORNER + bend * LAYERS + layer.
typedef struct
{
    corner_t *corner;
    span_t least[LAYERS]; // by any path, even one that cannot go on
    front_t fronts[FRONTS_PER_CORNER];
} mark_t;

// A front as it sets out.
typedef struct
{
    int32_t number;
    span_t length, loss;
    toll_t toll;
} walk_t;

typedef struct
{
    int32_t block, next;
} seat_t;

typedef struct flood_s
{
    web_t web;
    echoes_t echoes;
    const sound_source_t *source;
    span_t door_loss, block_loss;
    LIST(ear_t) ears;
    LIST(seat_t) seats;    // by ear
    LIST(int32_t) waiting; // ears that a front may yet serve
    LIST(mark_t) marks;
    heap_t heap;     // a front's spoke stands for its mark, to break ties
    span_t farthest; // no ear's bound is more

    // Never cleared: an entry counts if what it points to points back.
    int32_t *first_ear; // by block
    int32_t *mark_of;   // by spoke
} flood_t;

echoes_t *Flood_Begin(space_t *space, const sound_source_t *source)
{
    flood_t *flood = space->flood;
    if (!flood)
    {
        flood = space->flood = Memory_Allocate(1, sizeof(flood_t));
        Web_Build(&flood->web, &space->map, space->bounds);
        const barriers_t *barriers = &flood->web.barriers;
        flood->first_ear = Memory_Allocate(barriers->columns * barriers->rows,
                                           sizeof(int32_t));
        flood->mark_of =
            Memory_Allocate(space->map.line_count * 2, sizeof(int32_t));
    }
    Web_Tidy(&flood->web);
    flood->ears.count = flood->seats.count = flood->waiting.count = 0;
    flood->marks.count = flood->heap.count = 0;
    flood->farthest = 0;
    flood->source = source;
    flood->door_loss = Span_FromFix(source->losses.door);
    flood->block_loss = Span_FromFix(source->losses.block);
    Echoes_Begin(&flood->echoes, source, flood->web.changes);
    return &flood->echoes;
}

void Flood_SectorMoved(space_t *space, int sector)
{
    const grid_t *grid = space->grid;
    for (int side = space->flood ? grid->first_side[sector] : 0; side;
         side = grid->next_side[side])
    {
        Web_Review(&space->flood->web, (side - 1) / 2);
    }
}

void Flood_Free(flood_t *flood)
{
    if (!flood)
    {
        return;
    }
    Web_Free(&flood->web);
    LIST_FREE(&flood->ears);
    LIST_FREE(&flood->seats);
    LIST_FREE(&flood->waiting);
    LIST_FREE(&flood->marks);
    LIST_FREE(&flood->heap);
    free(flood->first_ear);
    free(flood->mark_of);
    free(flood);
}

const barriers_t *Flood_Barriers(const space_t *space)
{
    return &space->flood->web.barriers;
}

void Flood_AddEar(space_t *space, const ear_t *ear)
{
    flood_t *flood = space->flood;
    LIST_PUSH(&flood->ears, *ear);
    flood->farthest = (span_t)Int_Max(flood->farthest, ear->bound);
}

static int FirstEar(const flood_t *flood, int block)
{
    const int ear = flood->first_ear[block];
    return ear < flood->seats.count && flood->seats.items[ear].block == block
               ? ear
               : MAP_NONE;
}

// False if the sound ends there.
static bool Pay(const flood_t *flood, toll_t toll, walk_t *walk)
{
    const int64_t loss = (int64_t)toll.doors * flood->door_loss
                         + (int64_t)toll.blocks * flood->block_loss;
    if (walk->length + loss >= flood->farthest)
    {
        return false;
    }
    walk->toll.doors += toll.doors;
    walk->toll.blocks += toll.blocks;
    walk->loss += (span_t)loss;
    walk->length += (span_t)loss;
    return walk->toll.blocks < LAYERS;
}

static bool CouldServe(const ear_t *ear, spot_t place, span_t length)
{
    const int64_t spare = ear->bound - length;
    const int64_t dx = ear->place.x - place.x;
    const int64_t dy = ear->place.y - place.y;
    return spare > 0 && dx * dx + dy * dy < spare * spare;
}

// For an ear that the ray from a front reaches.
static void Serve(const flood_t *flood, walk_t walk, span_t leg, toll_t toll,
                  ear_t *ear)
{
    walk.length += leg;
    if (Pay(flood, toll, &walk))
    {
        const span_t length =
            Span_Hypot(walk.length - walk.loss, ear->rise) + walk.loss;
        if (length < ear->bound)
        {
            ear->bound = length;
            ear->found = true;
            ear->last_front = walk.number;
            ear->toll = walk.toll;
        }
    }
}

static toll_t TollTo(const flood_t *flood, const vista_t *vista,
                     heading_t heading, int side, spot_t place)
{
    toll_t tolls[2];
    Vista_Tolls(vista, &flood->web.barriers, flood->source, heading, place,
                tolls);
    return tolls[side];
}

// An ear straight ahead belongs to the wedge of either bend.
static void ServeInView(flood_t *flood, const walk_t *walk,
                        const vista_t *vista, bend_t bend)
{
    for (int i = 0; i < vista->blocks.count; i++)
    {
        for (int n = FirstEar(flood, vista->blocks.items[i]); n != MAP_NONE;
             n = flood->seats.items[n].next)
        {
            ear_t *ear = &flood->ears.items[n];
            if (!CouldServe(ear, vista->eye, walk->length))
            {
                continue;
            }
            const heading_t heading =
                Heading_Of(vista->eye, ear->place) - (bend == BEND_RIGHT);
            if (Vista_Reaches(vista, heading, ear->place))
            {
                Serve(flood, *walk, Spot_Length(vista->eye, ear->place),
                      TollTo(flood, vista, heading, 0, ear->place), ear);
            }
        }
    }
}

// Also dismisses the ears that it finds past help: no later front is shorter.
static bool CouldServeAny(flood_t *flood, spot_t place, span_t length)
{
    int32_t *waiting = flood->waiting.items;
    for (int i = 0; i < flood->waiting.count;)
    {
        const int32_t number = waiting[i];
        const ear_t *ear = &flood->ears.items[number];
        if (ear->bound <= length)
        {
            waiting[i] = waiting[--flood->waiting.count];
        }
        else if (i == EARS_ASKED || CouldServe(ear, place, length - ROUNDING))
        {
            // The next front is likely to serve the same one.
            waiting[i] = waiting[0];
            waiting[0] = number;
            return true;
        }
        else
        {
            i++;
        }
    }
    return false;
}

static mark_t *MarkAt(flood_t *flood, corner_t *corner)
{
    int32_t *known = &flood->mark_of[corner->spokes[BEND_RIGHT]];
    if (*known >= flood->marks.count
        || flood->marks.items[*known].corner != corner)
    {
        *known = flood->marks.count;
        LIST_RESERVE(&flood->marks, flood->marks.count + 1);
        mark_t *mark = &flood->marks.items[flood->marks.count++];
        mark->corner = corner;
        mark->least[0] = mark->least[1] = SPAN_FAR;
        for (int i = 0; i < FRONTS_PER_CORNER; i++)
        {
            mark->fronts[i].length = SPAN_FAR;
        }
    }
    return &flood->marks.items[*known];
}

// Whatever lies beyond a corner is nearer by way of the shortest path to it,
// even if that must cut the corner. The margin is for rounding.
static bool IsOutdone(const mark_t *mark, int layer, span_t length)
{
    return length - length / 1024 - SPAN(1) / 4 > mark->least[layer];
}

static inline void Arrive(flood_t *flood, const walk_t *walk, corner_t *corner,
                          int bends)
{
    mark_t *mark = MarkAt(flood, corner);
    const int layer = walk->toll.blocks;
    if (IsOutdone(mark, layer, walk->length))
    {
        return;
    }
    for (int i = layer; i < LAYERS; i++)
    {
        mark->least[i] = (span_t)Int_Min(mark->least[i], walk->length);
    }
    for (int bend = 0; bend < BEND_COUNT; bend++)
    {
        const int slot = bend * LAYERS + layer;
        if (bends >> bend & 1 && walk->length < mark->fronts[slot].length)
        {
            mark->fronts[slot] = (front_t){walk->length, walk->loss,
                                           walk->toll.doors, walk->number};
            Heap_Push(&flood->heap, walk->length,
                      corner->spokes[BEND_RIGHT] * FRONTS_PER_CORNER + slot);
        }
    }
}

static void FollowLegs(flood_t *flood, const walk_t *from,
                       const outlook_t *outlook)
{
    for (int i = 0; i < outlook->legs.count; i++)
    {
        const leg_t *leg = &outlook->legs.items[i];
        walk_t walk = *from;
        walk.length += leg->length;
        toll_t toll = {leg->doors, leg->blocks};
        if (toll.doors && flood->source->from_door)
        {
            toll = TollTo(flood, &outlook->vista,
                          Heading_Of(outlook->vista.eye, leg->to->place),
                          leg->side, leg->to->place);
        }
        if (toll.doors || toll.blocks ? Pay(flood, toll, &walk)
                                      : walk.length < flood->farthest)
        {
            Arrive(flood, &walk, leg->to, leg->bends);
        }
    }
}

// Bending left is going anticlockwise round the vertex, which takes a line that
// starts there from its front.
static void CrossSpoke(flood_t *flood, walk_t walk, const corner_t *corner,
                       bend_t bend)
{
    const int spoke = corner->spokes[bend];
    toll_t toll = {0, 0};
    Barriers_Charge(&flood->web.barriers, flood->source, spoke / 2,
                    (spoke % 2 == 0) == (bend == BEND_LEFT), &toll);
    if (Pay(flood, toll, &walk))
    {
        Arrive(flood, &walk, corner->beyond[bend], 1 << bend);
    }
}

static void Advance(flood_t *flood)
{
    const span_t length = Heap_LeastKey(&flood->heap);
    const int entry = Heap_Pop(&flood->heap);
    const int index = flood->mark_of[entry / FRONTS_PER_CORNER];
    const int slot = entry % FRONTS_PER_CORNER;
    const bend_t bend = slot / LAYERS;
    const mark_t *mark = &flood->marks.items[index];
    const front_t *front = &mark->fronts[slot];
    corner_t *corner = mark->corner;
    if (front->length != length || IsOutdone(mark, slot % LAYERS, length)
        || !CouldServeAny(flood, corner->place, length))
    {
        return;
    }
    const walk_t walk = {index * FRONTS_PER_CORNER + slot,
                         length,
                         front->loss,
                         {front->doors, slot % LAYERS}};
    if (corner->beyond[bend])
    {
        CrossSpoke(flood, walk, corner, bend);
    }
    const outlook_t *outlook =
        Web_Round(&flood->web, corner, bend, flood->farthest - length);
    if (outlook)
    {
        ServeInView(flood, &walk, &outlook->vista, bend);
        FollowLegs(flood, &walk, outlook);
    }
}

// From the void, the first place in the open on the way to the cell's middle.
static vec2_t InTheOpen(const space_t *space, vec2_t place)
{
    const map_t *map = &space->map;
    const int cell = Space_CellAt(space, place);
    if (Cell_Contains(space, cell, place))
    {
        return place;
    }

    // On a wall's very face, the cell may be the one beyond the wall.
    for (int i = 0; i < 4; i++)
    {
        const fix_t step = Span_ToFix(i % 2 ? INSIDE : -INSIDE);
        const vec2_t near = Plane_Offset(place, i / 2 * step, !(i / 2) * step);
        if (Space_Contains(space, near))
        {
            return near;
        }
    }
    const vec2_t middle = Space_CellCentre(space, cell);
    share_t inside = 0;
    for (int i = 0; i < map->leaves[cell].edge_count; i++)
    {
        const map_line_t *line =
            &map->lines[map->edges[map->leaves[cell].first_edge + i]];
        const int64_t behind = Plane_Cross(line->from, line->to, place);
        if (line->back == MAP_NONE && behind > 0)
        {
            inside = (share_t)Int_Max(
                inside,
                Plane_Zero(behind, Plane_Cross(line->from, line->to, middle)));
        }
    }
    return Plane_Toward(Plane_Along(place, middle, inside), middle, INSIDE);
}

static void TryBeeline(flood_t *flood, const walk_t *walk, const vista_t *vista,
                       ear_t *ear)
{
    const bool true_source = walk->length == 0;
    const heading_t heading = Heading_Of(vista->eye, ear->place);
    if (!Vista_Reaches(vista, heading, ear->place))
    {
        ear->beeline = true_source ? BEELINE_WALLED : BEELINE_VEILED;
        ear->bound -= true_source ? ear->shade : 0;
        return;
    }
    const toll_t toll = TollTo(flood, vista, heading, 0, ear->place);
    if (toll.doors || toll.blocks || !true_source)
    {
        ear->beeline = BEELINE_VEILED;
        Serve(flood, *walk, Spot_Length(vista->eye, ear->place), toll, ear);
    }
}

// Files by block the ears that wait for a way round.
static void SeatEars(flood_t *flood, spot_t source)
{
    flood->farthest = 0;
    for (int i = 0; i < flood->ears.count; i++)
    {
        const ear_t *ear = &flood->ears.items[i];
        seat_t seat = {MAP_NONE, MAP_NONE};
        if (ear->beeline != BEELINE_CLEAR && CouldServe(ear, source, 0))
        {
            seat.block = Barriers_BlockAt(&flood->web.barriers, ear->place);
            seat.next = FirstEar(flood, seat.block);
            flood->first_ear[seat.block] = i;
            flood->farthest = (span_t)Int_Max(flood->farthest, ear->bound);
            LIST_PUSH(&flood->waiting, i);
        }
        LIST_PUSH(&flood->seats, seat);
    }
}

int Flood_Run(space_t *space, const ear_t **ears)
{
    flood_t *flood = space->flood;
    *ears = flood->ears.items;
    if (flood->ears.count == 0)
    {
        return 0;
    }
    const vec2_t place = Vec3_Flat(flood->source->place);
    const spot_t eye = Spot_Of(InTheOpen(space, place));
    const walk_t walk = {.number = MAP_NONE,
                         .length = Spot_Length(Spot_Of(place), eye)};
    const outlook_t *outlook =
        Web_FromSource(&flood->web, eye, flood->farthest);
    for (int i = 0; i < flood->ears.count; i++)
    {
        TryBeeline(flood, &walk, &outlook->vista, &flood->ears.items[i]);
    }
    SeatEars(flood, eye);
    FollowLegs(flood, &walk, outlook);
    while (flood->heap.count && flood->waiting.count)
    {
        Advance(flood);
    }
    return flood->ears.count;
}

int Flood_Corners(const space_t *space, const ear_t *ear, vec2_t *points,
                  int capacity)
{
    int count = 0;
    for (int at = ear->last_front; at != MAP_NONE && count < capacity;)
    {
        const mark_t *mark = &space->flood->marks.items[at / FRONTS_PER_CORNER];
        const vec2_t place = Spot_Place(mark->corner->place);
        if (count == 0 || !Vec2_Equal(place, points[count - 1]))
        {
            points[count++] = place;
        }
        at = mark->fronts[at % FRONTS_PER_CORNER].from;
    }
    for (int i = 0; i < count / 2; i++)
    {
        const vec2_t other = points[count - 1 - i];
        points[count - 1 - i] = points[i];
        points[i] = other;
    }
    return count;
}
