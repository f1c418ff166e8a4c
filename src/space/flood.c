// Fronts of sound spread from portal to portal, shortest first, each carrying
// its funnel. A portal keeps the fronts that are best at its two ends and its
// middle, and a front goes on only while it could still serve some ear.

#include "space/flood.h"

#include "space/heap.h"
#include "space/internal.h"

#define SAMPLES 3
#define LAYERS 2 // sound-blocking lines crossed: none or one

// A front must be shorter by this part of its length to be worth having.
#define WORTH_HAVING 512

// A crowd is not worth asking one by one.
#define EARS_ASKED 48

typedef struct
{
    funnel_t funnel;
    int32_t portal; // MAP_NONE at the source
    int32_t mark;
    span_t least; // its length is at least this, anywhere on the portal
    span_t loss;
    int32_t doors, blocks;
} front_t;

// The best fronts at a portal, whichever way they cross it.
typedef struct
{
    int32_t portal;
    span_t half_width;
    span_t length[LAYERS][SAMPLES];
    int32_t front[LAYERS][SAMPLES];
} mark_t;

typedef struct
{
    int32_t cell, next;
} seat_t;

typedef struct flood_s
{
    const space_t *space;
    const sound_source_t *source;
    LIST(ear_t) ears;
    LIST(seat_t) seats;    // by ear
    LIST(int32_t) waiting; // ears that a front may yet serve
    LIST(front_t) fronts;
    LIST(mark_t) marks;
    corner_list_t corners;
    heap_t heap;
    span_t farthest; // the largest bound of an ear

    // Never cleared: an entry counts if what it points to points back.
    int32_t *mark_of;   // by portal
    int32_t *first_ear; // by cell
} flood_t;

static bool MakesTheNoise(const map_t *map, const sound_source_t *source,
                          int sector)
{
    return source->from_door && sector != MAP_NONE
           && (sector == source->door_sector
               || (source->door_tag
                   && map->sectors[sector].tag == source->door_tag));
}

bool Flood_EntersShut(const map_t *map, const sound_source_t *source, int from,
                      int to)
{
    const map_sector_t *far = &map->sectors[to];
    const map_sector_t *near = from == MAP_NONE ? far : &map->sectors[from];
    if (Sector_Opening(near, far) > 0
        || (from != MAP_NONE && Sector_Opening(near, near) <= 0))
    {
        return false;
    }
    return !MakesTheNoise(map, source, from) && !MakesTheNoise(map, source, to);
}

void Flood_Begin(space_t *space)
{
    if (!space->flood)
    {
        const int cells = space->map.leaf_count;
        space->flood = Memory_Allocate(1, sizeof(flood_t));
        space->flood->space = space;
        space->flood->mark_of =
            Memory_Allocate(space->first_portal[cells], sizeof(int32_t));
        space->flood->first_ear = Memory_Allocate(cells, sizeof(int32_t));
    }
    flood_t *flood = space->flood;
    flood->ears.count = flood->seats.count = flood->waiting.count = 0;
    flood->fronts.count = flood->marks.count = 0;
    flood->corners.count = flood->heap.count = 0;
    flood->farthest = 0;
}

// Nothing that depends on heights outlasts a noise.
void Flood_SectorMoved(space_t *space, int sector)
{
    (void)space;
    (void)sector;
}

void Flood_Free(flood_t *flood)
{
    if (!flood)
    {
        return;
    }
    LIST_FREE(&flood->ears);
    LIST_FREE(&flood->seats);
    LIST_FREE(&flood->waiting);
    LIST_FREE(&flood->fronts);
    LIST_FREE(&flood->marks);
    LIST_FREE(&flood->corners);
    LIST_FREE(&flood->heap);
    free(flood->mark_of);
    free(flood->first_ear);
    free(flood);
}

static int FirstEar(const flood_t *flood, int cell)
{
    const int ear = flood->first_ear[cell];
    return ear < flood->seats.count && flood->seats.items[ear].cell == cell
               ? ear
               : MAP_NONE;
}

void Flood_AddEar(space_t *space, const ear_t *ear)
{
    flood_t *flood = space->flood;
    const int cell = Space_CellAt(space, ear->place);
    const seat_t seat = {cell, FirstEar(flood, cell)};
    flood->first_ear[cell] = flood->ears.count;
    LIST_PUSH(&flood->waiting, flood->ears.count);
    LIST_PUSH(&flood->seats, seat);
    LIST_PUSH(&flood->ears, *ear);
    flood->farthest = (span_t)Int_Max(flood->farthest, ear->bound);
}

static void ServeEars(flood_t *flood, const front_t *front, int cell)
{
    for (int i = FirstEar(flood, cell); i != MAP_NONE;
         i = flood->seats.items[i].next)
    {
        ear_t *ear = &flood->ears.items[i];
        const corner_t end =
            Funnel_Reach(flood->corners.items, front->funnel, ear->place);
        const span_t length = Span_Hypot(end.length, ear->rise) + front->loss;
        if (length < ear->bound)
        {
            ear->bound = length;
            ear->found = true;
            ear->last_corner = end.parent;
            ear->doors = front->doors;
            ear->blocks = front->blocks;
        }
    }
}

// Whether a front that is `least` long at a portal could serve any ear.
static bool CanServe(flood_t *flood, const portal_t *portal, span_t least)
{
    if (flood->waiting.count > EARS_ASKED)
    {
        return least < flood->farthest;
    }
    const box_t box = Box_Of(portal->left, portal->right);
    for (int i = 0; i < flood->waiting.count; i++)
    {
        const ear_t *ear = &flood->ears.items[flood->waiting.items[i]];
        const int64_t spare = ear->bound - least;
        const int64_t dx =
            Int_Max(0, Int_Max(Span_Between(ear->place.x, box.low.x),
                               Span_Between(box.high.x, ear->place.x)));
        const int64_t dy =
            Int_Max(0, Int_Max(Span_Between(ear->place.y, box.low.y),
                               Span_Between(box.high.y, ear->place.y)));
        if (spare > 0 && dx * dx + dy * dy < spare * spare)
        {
            // The next front is likely to serve the same one.
            const int32_t first = flood->waiting.items[0];
            flood->waiting.items[0] = flood->waiting.items[i];
            flood->waiting.items[i] = first;
            return true;
        }
    }
    return false;
}

static void DismissEars(flood_t *flood, span_t reached)
{
    int kept = 0;
    flood->farthest = 0;
    for (int i = 0; i < flood->waiting.count; i++)
    {
        const span_t bound = flood->ears.items[flood->waiting.items[i]].bound;
        if (bound > reached)
        {
            flood->waiting.items[kept++] = flood->waiting.items[i];
            flood->farthest = (span_t)Int_Max(flood->farthest, bound);
        }
    }
    flood->waiting.count = kept;
}

static int MarkAt(flood_t *flood, int index)
{
    const portal_t *portal = &flood->space->portals[index];
    const int key = (int)Int_Min(index, portal->twin);
    const int known = flood->mark_of[key];
    if (known < flood->marks.count && flood->marks.items[known].portal == key)
    {
        return known;
    }
    const mark_t mark = {.portal = key,
                         .half_width =
                             Plane_Length(portal->left, portal->right) / 2,
                         .length = {{SPAN_FAR, SPAN_FAR, SPAN_FAR},
                                    {SPAN_FAR, SPAN_FAR, SPAN_FAR}}};
    flood->mark_of[key] = flood->marks.count;
    LIST_PUSH(&flood->marks, mark);
    return flood->marks.count - 1;
}

// False if the sound ends here.
static bool PayToCross(const flood_t *flood, const portal_t *portal,
                       front_t *front)
{
    const map_t *map = &flood->space->map;
    const int from = portal->from_sector;
    const int to = portal->to_sector;
    if (from != to && Flood_EntersShut(map, flood->source, from, to))
    {
        front->doors++;
        front->loss += Span_FromFix(flood->source->losses.door);
    }
    if (portal->line != MAP_NONE
        && map->lines[portal->line].flags & LINE_BLOCKS_SOUND)
    {
        front->blocks++;
        front->loss += Span_FromFix(flood->source->losses.block);
    }
    return front->blocks < LAYERS;
}

// Takes the samples at which the next front is best. False if there is none.
static bool Claim(mark_t *mark, int layer, const span_t *lengths, int front)
{
    bool claimed = false;
    for (int i = 0; i < SAMPLES; i++)
    {
        if (lengths[i] + lengths[i] / WORTH_HAVING
            < Int_Min(mark->length[0][i], mark->length[layer][i]))
        {
            mark->length[layer][i] = lengths[i];
            mark->front[layer][i] = front;
            claimed = true;
        }
    }
    return claimed;
}

static void Cross(flood_t *flood, front_t front, int index)
{
    const portal_t *portal = &flood->space->portals[index];
    if (!CanServe(flood, portal, front.least)
        || !PayToCross(flood, portal, &front))
    {
        return;
    }
    const corner_t *corners = flood->corners.items;
    const vec2_t middle = Plane_Along(portal->left, portal->right, WHOLE / 2);
    const corner_t left = Funnel_Reach(corners, front.funnel, portal->left);
    const corner_t right = Funnel_Reach(corners, front.funnel, portal->right);
    const bool flipped = portal->twin < index;
    const span_t lengths[SAMPLES] = {
        front.loss + (flipped ? right : left).length,
        front.loss
            + (left.parent == right.parent
                   ? Funnel_From(corners, left.parent, middle)
                   : Funnel_Reach(corners, front.funnel, middle))
                  .length,
        front.loss + (flipped ? left : right).length};

    front.portal = index;
    front.mark = MarkAt(flood, index);
    mark_t *mark = &flood->marks.items[front.mark];
    if (!Claim(mark, front.blocks, lengths, flood->fronts.count))
    {
        return;
    }
    front.funnel = Funnel_Through(&flood->corners, left, right);
    front.least = (span_t)Int_Max(
        front.least,
        (Int_Min(lengths[0], lengths[2]) + lengths[1] - mark->half_width) / 2);
    if (CanServe(flood, portal, front.least))
    {
        Heap_Push(&flood->heap, front.least, flood->fronts.count);
    }
    LIST_PUSH(&flood->fronts, front);
}

static void Enter(flood_t *flood, front_t front, int cell)
{
    const space_t *space = flood->space;
    ServeEars(flood, &front, cell);
    for (int i = space->first_portal[cell]; i < space->first_portal[cell + 1];
         i++)
    {
        if (space->portals[i].twin != front.portal)
        {
            Cross(flood, front, i);
        }
    }
}

static bool StillBest(const flood_t *flood, int index)
{
    const front_t *front = &flood->fronts.items[index];
    const int32_t *best = flood->marks.items[front->mark].front[front->blocks];
    return best[0] == index || best[1] == index || best[2] == index;
}

static void Spread(flood_t *flood)
{
    // Dismissing costs a pass over the ears, so it waits for as many fronts.
    int until_dismissal = 0;
    while (flood->heap.count && flood->waiting.count)
    {
        if (--until_dismissal < 0)
        {
            DismissEars(flood, Heap_LeastKey(&flood->heap));
            until_dismissal = flood->waiting.count;
        }
        const int index = Heap_Pop(&flood->heap);
        if (StillBest(flood, index))
        {
            const front_t front = flood->fronts.items[index];
            Enter(flood, front, flood->space->portals[front.portal].cell);
        }
    }
}

int Flood_Run(space_t *space, const sound_source_t *source, const ear_t **ears,
              const corner_t **corners)
{
    flood_t *flood = space->flood;
    if (flood->ears.count)
    {
        const vec2_t place = Vec3_Flat(source->place);
        flood->source = source;
        LIST_PUSH(&flood->corners, (corner_t){place, 0, 0});
        Enter(flood, (front_t){.portal = MAP_NONE}, Space_CellAt(space, place));
        Spread(flood);
    }
    *ears = flood->ears.items;
    *corners = flood->corners.items;
    return flood->ears.count;
}
