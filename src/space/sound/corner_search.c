// A front is the best path so far to a corner. Fronts go on shortest first,
// each only while it could still shorten the way to some receiver, and each
// serves the receivers that its corner can see.

#include "space/sound/corner_search.h"

#include <assert.h>

#include "base/heap.h"
#include "space/map/internal.h"
#include "space/map/scan.h"
#include "space/sound/corner_graph.h"
#include "space/sound/portal_search.h"

// Fronts are kept apart by the sound-blocking lines that they have crossed.
#define LAYERS BLOCKS_THAT_END
#define FRONTS_PER_CORNER (BEND_COUNT * LAYERS)

// More than a path can lose by rounding. A front that misses a receiver by less
// goes on all the same, so that no receiver's answer depends on which others
// listen.
#define ROUNDING SPAN(1)

// Charges to the budget. None may depend on what the graph has kept, or a
// loaded game would part from the unbroken one; so each view is paid for by its
// legs.
#define FRONT_WORK 20000
#define LEG_WORK 2000
#define SERVE_WORK 400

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

// What the search knows of a corner. A front's number is its label's *
// FRONTS_PER_CORNER + bend * LAYERS + layer.
typedef struct
{
    corner_t *corner;
    span_t least[LAYERS]; // by any path, even one that cannot go on
    front_t fronts[FRONTS_PER_CORNER];
} corner_label_t;

// A front as it sets out.
typedef struct
{
    int32_t number;
    span_t length, loss;
    toll_t toll;
} departure_t;

// Chains the receivers of one block.
typedef struct
{
    int32_t block, next;
} receiver_link_t;

typedef struct
{
    corner_graph_t graph;
    portal_search_t estimate;
    portal_search_t from_ear; // only Sound_Listen's
    const sound_source_t *source;
    int64_t work; // on this noise so far
    span_t door_loss, block_loss;
    receivers_t receivers;
    LIST(receiver_link_t) links; // by receiver
    LIST(corner_label_t) labels;
    heap_t heap;     // a front's spoke stands for its label, to break ties
    span_t farthest; // no receiver's bound is more

    // Never cleared: an entry counts if what it points to points back.
    int32_t *first_receiver; // by block
    int32_t *label_of;       // by spoke
} corner_search_t;

static void SectorMoved(space_t *space, int sector)
{
    corner_search_t *search = space->sound.state;
    const grid_t *grid = space->grid;
    for (int side = grid->first_side[sector]; side;
         side = grid->next_side[side])
    {
        CornerGraph_Review(&search->graph, (side - 1) / 2);
    }
}

static void Release(void *state)
{
    corner_search_t *search = state;
    CornerGraph_Free(&search->graph);
    PortalSearch_Free(&search->estimate);
    PortalSearch_Free(&search->from_ear);
    LIST_FREE(&search->receivers.all);
    LIST_FREE(&search->links);
    LIST_FREE(&search->receivers.waiting);
    LIST_FREE(&search->labels);
    LIST_FREE(&search->heap);
    free(search->first_receiver);
    free(search->label_of);
    free(search);
}

void Sound_Prepare(space_t *space)
{
    if (space->sound.state)
    {
        return;
    }
    corner_search_t *search = Memory_Allocate(1, sizeof(corner_search_t));
    space->sound = (attachment_t){search, Release, SectorMoved};
    CornerGraph_Build(&search->graph, &space->map, space->bounds);
    const barriers_t *barriers = &search->graph.barriers;
    search->first_receiver =
        Memory_Allocate(barriers->columns * barriers->rows, sizeof(int32_t));
    search->label_of =
        Memory_Allocate(space->map.line_count * 2, sizeof(int32_t));
}

void CornerSearch_Begin(space_t *space, const sound_source_t *source)
{
    Sound_Prepare(space);
    corner_search_t *search = space->sound.state;
    CornerGraph_Tidy(&search->graph);
    search->receivers.all.count = search->links.count =
        search->receivers.waiting.count = 0;
    search->labels.count = search->heap.count = 0;
    search->farthest = 0;
    search->source = source;
    search->work = 0;
    search->door_loss = Span_FromFix(source->losses.door);
    search->block_loss = Span_FromFix(source->losses.block);
}

const barriers_t *CornerSearch_Barriers(const space_t *space)
{
    const corner_search_t *search = space->sound.state;
    return &search->graph.barriers;
}

portal_search_t *CornerSearch_FromEar(space_t *space)
{
    Sound_Prepare(space);
    corner_search_t *search = space->sound.state;
    return &search->from_ear;
}

void CornerSearch_AddReceiver(space_t *space, const receiver_t *receiver)
{
    corner_search_t *search = space->sound.state;
    LIST_PUSH(&search->receivers.all, *receiver);
    search->farthest = (span_t)Int_Max(search->farthest, receiver->bound);
}

static int FirstReceiver(const corner_search_t *search, int block)
{
    const int receiver = search->first_receiver[block];
    return receiver < search->links.count
                   && search->links.items[receiver].block == block
               ? receiver
               : MAP_NONE;
}

// False if the sound ends there.
static bool Pay(const corner_search_t *search, toll_t toll, departure_t *way)
{
    const int64_t loss = (int64_t)toll.doors * search->door_loss
                         + (int64_t)toll.blocks * search->block_loss;
    if (way->length + loss >= search->farthest)
    {
        return false;
    }
    way->toll.doors += toll.doors;
    way->toll.blocks += toll.blocks;
    way->loss += (span_t)loss;
    way->length += (span_t)loss;
    return way->toll.blocks < LAYERS;
}

// For a receiver that the ray from a front reaches.
static void Serve(const corner_search_t *search, departure_t way, span_t leg,
                  toll_t toll, receiver_t *receiver)
{
    way.length += leg;
    if (Pay(search, toll, &way)
        && Receiver_Offer(receiver, way.length, way.loss, way.toll))
    {
        receiver->last_front = way.number;
    }
}

static toll_t TollTo(const corner_search_t *search,
                     const vis_polygon_t *polygon, heading_t heading, int side,
                     spot_t place)
{
    toll_t tolls[2];
    VisPolygon_Tolls(polygon, &search->graph.barriers, search->source, heading,
                     place, tolls);
    return tolls[side];
}

// A receiver straight ahead belongs to the wedge of either bend.
static void ServeInView(corner_search_t *search, const departure_t *way,
                        const vis_polygon_t *polygon, bend_t bend)
{
    for (int i = 0; i < polygon->blocks.count; i++)
    {
        for (int n = FirstReceiver(search, polygon->blocks.items[i]);
             n != MAP_NONE; n = search->links.items[n].next)
        {
            receiver_t *receiver = &search->receivers.all.items[n];
            if (!Receiver_Wants(receiver, polygon->eye, way->length))
            {
                continue;
            }
            const heading_t heading = Heading_Of(polygon->eye, receiver->place)
                                      - (bend == BEND_RIGHT);
            if (VisPolygon_Reaches(polygon, heading, receiver->place))
            {
                search->work += SERVE_WORK;
                Serve(search, *way, Spot_Length(polygon->eye, receiver->place),
                      TollTo(search, polygon, heading, 0, receiver->place),
                      receiver);
            }
        }
    }
}

static corner_label_t *LabelAt(corner_search_t *search, corner_t *corner)
{
    int32_t *known = &search->label_of[corner->spokes[BEND_RIGHT]];
    if (*known >= search->labels.count
        || search->labels.items[*known].corner != corner)
    {
        *known = search->labels.count;
        LIST_RESERVE(&search->labels, search->labels.count + 1);
        corner_label_t *label = &search->labels.items[search->labels.count++];
        label->corner = corner;
        label->least[0] = label->least[1] = SPAN_FAR;
        for (int i = 0; i < FRONTS_PER_CORNER; i++)
        {
            label->fronts[i].length = SPAN_FAR;
        }
    }
    return &search->labels.items[*known];
}

// Whatever lies beyond a corner is nearer by way of the shortest path to it,
// even if that must cut the corner. The margin is for rounding.
static bool IsOutdone(const corner_label_t *label, int layer, span_t length)
{
    return length - length / 1024 - SPAN(1) / 4 > label->least[layer];
}

static inline void Arrive(corner_search_t *search, const departure_t *way,
                          corner_t *corner, int bends)
{
    corner_label_t *label = LabelAt(search, corner);
    const int layer = way->toll.blocks;
    if (IsOutdone(label, layer, way->length))
    {
        return;
    }
    for (int i = layer; i < LAYERS; i++)
    {
        label->least[i] = (span_t)Int_Min(label->least[i], way->length);
    }
    for (int bend = 0; bend < BEND_COUNT; bend++)
    {
        const int slot = bend * LAYERS + layer;
        if (bends >> bend & 1 && way->length < label->fronts[slot].length)
        {
            label->fronts[slot] =
                (front_t){way->length, way->loss, way->toll.doors, way->number};
            Heap_Push(&search->heap, way->length,
                      corner->spokes[BEND_RIGHT] * FRONTS_PER_CORNER + slot);
        }
    }
}

static void FollowLegs(corner_search_t *search, const departure_t *from,
                       const corner_view_t *view)
{
    for (int i = 0; i < view->legs.count; i++)
    {
        const corner_leg_t *leg = &view->legs.items[i];
        departure_t way = *from;
        way.length += leg->length;
        toll_t toll = {leg->doors, leg->blocks};
        if (toll.doors && search->source->from_door)
        {
            toll = TollTo(search, &view->polygon,
                          Heading_Of(view->polygon.eye, leg->to->place),
                          leg->side, leg->to->place);
        }
        if (toll.doors || toll.blocks ? Pay(search, toll, &way)
                                      : way.length < search->farthest)
        {
            search->work += LEG_WORK;
            Arrive(search, &way, leg->to, leg->bends);
        }
    }
}

// Bending left is going anticlockwise round the vertex, which takes a line that
// starts there from its front.
static void CrossSpoke(corner_search_t *search, departure_t way,
                       const corner_t *corner, bend_t bend)
{
    const int spoke = corner->spokes[bend];
    toll_t toll = {0, 0};
    Barriers_Charge(&search->graph.barriers, search->source, spoke / 2,
                    (spoke % 2 == 0) == (bend == BEND_LEFT), &toll);
    if (Pay(search, toll, &way))
    {
        Arrive(search, &way, corner->beyond[bend], 1 << bend);
    }
}

static void Advance(corner_search_t *search)
{
    const span_t length = Heap_LeastKey(&search->heap);
    const int entry = Heap_Pop(&search->heap);
    const int index = search->label_of[entry / FRONTS_PER_CORNER];
    const int slot = entry % FRONTS_PER_CORNER;
    const bend_t bend = slot / LAYERS;
    const corner_label_t *label = &search->labels.items[index];
    const front_t *front = &label->fronts[slot];
    corner_t *corner = label->corner;
    if (front->length != length || IsOutdone(label, slot % LAYERS, length)
        || !Receivers_Want(&search->receivers, corner->place, length, ROUNDING))
    {
        return;
    }
    const departure_t way = {index * FRONTS_PER_CORNER + slot,
                             length,
                             front->loss,
                             {front->doors, slot % LAYERS}};
    search->work += FRONT_WORK;
    if (corner->beyond[bend])
    {
        CrossSpoke(search, way, corner, bend);
    }
    const corner_view_t *view = CornerGraph_FromCorner(
        &search->graph, corner, bend, search->farthest - length);
    if (view)
    {
        ServeInView(search, &way, &view->polygon, bend);
        FollowLegs(search, &way, view);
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

static void TryDirect(corner_search_t *search, const departure_t *way,
                      const vis_polygon_t *polygon, receiver_t *receiver)
{
    const bool true_source = way->length == 0;
    const heading_t heading = Heading_Of(polygon->eye, receiver->place);
    if (!VisPolygon_Reaches(polygon, heading, receiver->place))
    {
        receiver->direct = true_source ? DIRECT_WALLED : DIRECT_UNSURE;
        receiver->bound -= true_source ? receiver->shade : 0;
        return;
    }
    const toll_t toll = TollTo(search, polygon, heading, 0, receiver->place);
    if (toll.doors || toll.blocks || !true_source)
    {
        receiver->direct = DIRECT_UNSURE;
        Serve(search, *way, Spot_Length(polygon->eye, receiver->place), toll,
              receiver);
    }
}

// Files by block the receivers that wait for a way round.
static void FileReceivers(corner_search_t *search, spot_t source)
{
    search->farthest = 0;
    for (int i = 0; i < search->receivers.all.count; i++)
    {
        const receiver_t *receiver = &search->receivers.all.items[i];
        receiver_link_t link = {MAP_NONE, MAP_NONE};
        if (receiver->direct != DIRECT_CLEAR
            && Receiver_Wants(receiver, source, 0))
        {
            link.block =
                Barriers_BlockAt(&search->graph.barriers, receiver->place);
            link.next = FirstReceiver(search, link.block);
            search->first_receiver[link.block] = i;
            search->farthest =
                (span_t)Int_Max(search->farthest, receiver->bound);
            LIST_PUSH(&search->receivers.waiting, i);
        }
        LIST_PUSH(&search->links, link);
    }
}

int CornerSearch_Run(space_t *space, const receiver_t **receivers)
{
    corner_search_t *search = space->sound.state;
    *receivers = search->receivers.all.items;
    int32_t *budget = search->source->budget;
    if (search->receivers.all.count == 0
        || (budget && *budget <= -SOUND_BUDGET))
    {
        return search->receivers.all.count;
    }
    const vec2_t place = Vec3_Flat(search->source->place);
    const spot_t eye = Spot_Of(InTheOpen(space, place));
    const departure_t way = {.number = MAP_NONE,
                             .length = Spot_Length(Spot_Of(place), eye)};
    const corner_view_t *view =
        CornerGraph_FromSource(&search->graph, eye, search->farthest);
    for (int i = 0; i < search->receivers.all.count; i++)
    {
        TryDirect(search, &way, &view->polygon,
                  &search->receivers.all.items[i]);
    }
    FileReceivers(search, eye);
    FollowLegs(search, &way, view);
    while (search->heap.count && search->receivers.waiting.count)
    {
        if (budget && search->work >= *budget)
        {
            search->work += PortalSearch_Run(
                &search->estimate, space, &search->graph.barriers,
                search->source, Spot_Place(eye), &search->receivers);
            break;
        }
        Advance(search);
    }
    if (budget)
    {
        *budget = (int32_t)Int_Max(*budget - search->work, -SOUND_BUDGET);
    }
    return search->receivers.all.count;
}

int CornerSearch_Corners(const space_t *space, const receiver_t *receiver,
                         vec2_t *points, int capacity)
{
    const corner_search_t *search = space->sound.state;
    assert(receiver->found);
    int count = 0;
    for (int at = receiver->last_front; at != MAP_NONE && count < capacity;)
    {
        const corner_label_t *label =
            &search->labels.items[at / FRONTS_PER_CORNER];
        const vec2_t place = Spot_Place(label->corner->place);
        if (count == 0 || !Vec2_Equal(place, points[count - 1]))
        {
            points[count++] = place;
        }
        at = label->fronts[at % FRONTS_PER_CORNER].from;
    }
    for (int i = 0; i < count / 2; i++)
    {
        const vec2_t other = points[count - 1 - i];
        points[count - 1 - i] = points[i];
        points[i] = other;
    }
    return count;
}
