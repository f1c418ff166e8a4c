#include "space/sound/portal_search.h"

#include "space/map/internal.h"

#define PORTAL_WORK 400

// A search from an ear goes no farther once it has passed so many portals.
#define MOST_ARRIVALS 4000

// The sound that enters a cell by one portal. It fans out from its last bend,
// the apex, between the rays through `left` and `right`.
typedef struct beam_s
{
    spot_t apex, left, right;
    span_t length; // as far as the apex, with all of `loss`
    span_t loss;
    toll_t toll;
    spot_t nearest;        // point of the entry
    const portal_t *entry; // NULL in the first cell
    bool bent;
    spot_t first_bend;
} beam_t;

// A beam that has come into a cell, kept for receivers that are not yet known.
typedef struct arrival_s
{
    beam_t beam;
    int32_t earlier; // in the same cell: an index + 1, or 0
} arrival_t;

typedef struct cell_note_s
{
    uint32_t stamp;         // the rest holds only for that search
    int32_t first_receiver; // an index + 1, or 0
    int32_t last_arrival;   // likewise

    // To its edge, by the best beam with no more sound-blocking lines crossed.
    span_t least[BLOCKS_THAT_END];
} cell_note_t;

static cell_note_t *NoteOn(portal_search_t *search, int cell)
{
    cell_note_t *note = &search->cells[cell];
    if (note->stamp != search->stamp)
    {
        *note = (cell_note_t){search->stamp, 0, 0, {SPAN_FAR, SPAN_FAR}};
    }
    return note;
}

// Bends the beam until it meets some of a segment in its cell. After two bends
// its apex is on the cell's edge, from where all of the cell is in view.
static void AimAt(beam_t *beam, spot_t left, spot_t right)
{
    for (int bends = 0; bends < 2 && beam->entry; bends++)
    {
        const bool to_left = Spot_Cross(beam->apex, beam->left, left) > 0
                             && Spot_Cross(beam->apex, beam->left, right) > 0;
        if (!to_left
            && (Spot_Cross(beam->apex, beam->right, left) >= 0
                || Spot_Cross(beam->apex, beam->right, right) >= 0))
        {
            return;
        }
        const spot_t corner = to_left ? beam->left : beam->right;
        beam->length += Spot_Length(beam->apex, corner);
        beam->apex = corner;
        beam->first_bend = beam->bent ? beam->first_bend : corner;
        beam->bent = true;
        beam->left = Spot_Of(beam->entry->left);
        beam->right = Spot_Of(beam->entry->right);
    }
}

// False if the sound ends at the portal.
static bool Pass(beam_t *beam, const portal_t *portal,
                 const barriers_t *barriers, const sound_source_t *source)
{
    const spot_t left = Spot_Of(portal->left);
    const spot_t right = Spot_Of(portal->right);
    AimAt(beam, left, right);
    if (Spot_Cross(beam->apex, beam->left, left) <= 0)
    {
        beam->left = left;
    }
    if (Spot_Cross(beam->apex, beam->right, right) >= 0)
    {
        beam->right = right;
    }
    beam->entry = portal;
    beam->nearest = Spot_Of(Plane_Along(
        portal->left, portal->right,
        Plane_Nearest(portal->left, portal->right, Spot_Place(beam->apex))));

    toll_t toll = {0, 0};
    if (portal->line != MAP_NONE)
    {
        Barriers_Charge(barriers, source, portal->line, portal->leaves_front,
                        &toll);
    }
    const span_t loss = toll.doors * Span_FromFix(source->losses.door)
                        + toll.blocks * Span_FromFix(source->losses.block);
    beam->length += loss;
    beam->loss += loss;
    beam->toll.doors += toll.doors;
    beam->toll.blocks += toll.blocks;
    return beam->toll.blocks < BLOCKS_THAT_END;
}

// For a place in its cell.
static span_t LengthTo(beam_t beam, spot_t place)
{
    AimAt(&beam, place, place);
    return beam.length + Spot_Length(beam.apex, place);
}

static void FileReceivers(portal_search_t *search, const space_t *space,
                          const receivers_t *receivers)
{
    LIST_RESERVE(&search->next_receiver, receivers->all.count);
    for (int i = 0; i < receivers->waiting.count; i++)
    {
        const int index = receivers->waiting.items[i];
        const vec2_t place = Spot_Place(receivers->all.items[index].place);
        const int cell = Space_CellAt(space, place);
        if (Cell_Contains(space, cell, place))
        {
            cell_note_t *note = NoteOn(search, cell);
            search->next_receiver.items[index] = note->first_receiver;
            note->first_receiver = index + 1;
        }
    }
}

// Every beam serves the cell's receivers, but only the best goes on from it.
// With no receivers, it is kept for those to come.
static void Enter(portal_search_t *search, const beam_t *beam, int cell,
                  receivers_t *receivers)
{
    cell_note_t *note = NoteOn(search, cell);
    if (!receivers)
    {
        LIST_PUSH(&search->arrivals, (arrival_t){*beam, note->last_arrival});
        note->last_arrival = search->arrivals.count;
    }
    for (int n = note->first_receiver; n && receivers;
         n = search->next_receiver.items[n - 1])
    {
        receiver_t *receiver = &receivers->all.items[n - 1];
        Receiver_Offer(receiver, LengthTo(*beam, receiver->place), beam->loss,
                       beam->toll);
    }
    const span_t length = LengthTo(*beam, beam->nearest);
    if (length < note->least[beam->toll.blocks])
    {
        for (int i = beam->toll.blocks; i < BLOCKS_THAT_END; i++)
        {
            note->least[i] = (span_t)Int_Min(note->least[i], length);
        }
        Heap_Push(&search->heap, length, search->beams.count);
        LIST_PUSH(&search->beams, *beam);
    }
}

static void Begin(portal_search_t *search, const space_t *space, vec2_t source,
                  vec2_t start, receivers_t *receivers)
{
    if (!search->cells)
    {
        search->cells =
            Memory_Allocate(space->map.leaf_count, sizeof(cell_note_t));
    }
    search->stamp++;
    search->beams.count = search->arrivals.count = search->heap.count = 0;
    if (receivers)
    {
        FileReceivers(search, space, receivers);
    }
    search->first_cell = Space_CellAt(space, start);
    const spot_t apex = Spot_Of(start);
    Enter(search,
          &(beam_t){apex, apex, apex, .nearest = apex,
                    .length = Plane_Length(source, start)},
          search->first_cell, receivers);
}

// Sends the shortest beam on through its cell. Returns the work that it took.
static int Advance(portal_search_t *search, const space_t *space,
                   const barriers_t *barriers, const sound_source_t *source,
                   receivers_t *receivers)
{
    const span_t length = Heap_LeastKey(&search->heap);
    const beam_t beam = search->beams.items[Heap_Pop(&search->heap)];
    const int cell = beam.entry ? beam.entry->cell : search->first_cell;
    const int layer = beam.toll.blocks;
    if (length > NoteOn(search, cell)->least[layer]
        || (receivers
            && !Receivers_Want(
                receivers, beam.nearest, length,
                beam.entry ? Plane_Length(beam.entry->left, beam.entry->right)
                           : 0)))
    {
        return 0;
    }

    // No later beam may better this one, or a cell could be searched twice.
    for (int i = layer; i < BLOCKS_THAT_END; i++)
    {
        NoteOn(search, cell)->least[i] = -1;
    }
    const portal_t *portals;
    const int count = Space_Portals(space, cell, &portals);
    for (int i = 0; i < count; i++)
    {
        beam_t next = beam;
        if (NoteOn(search, portals[i].cell)->least[layer] > length
            && Pass(&next, &portals[i], barriers, source))
        {
            Enter(search, &next, portals[i].cell, receivers);
        }
    }
    return count * PORTAL_WORK;
}

int64_t PortalSearch_Run(portal_search_t *search, const space_t *space,
                         const barriers_t *barriers,
                         const sound_source_t *source, vec2_t start,
                         receivers_t *receivers)
{
    Begin(search, space, Vec3_Flat(source->place), start, receivers);
    int64_t work = 0;
    while (search->heap.count && receivers->waiting.count)
    {
        work += Advance(search, space, barriers, source, receivers);
    }
    return work;
}

void PortalSearch_Forget(portal_search_t *search)
{
    search->arrivals.count = 0;
}

void PortalSearch_Extend(portal_search_t *search, const space_t *space,
                         const barriers_t *barriers,
                         const sound_source_t *source, receiver_t *receiver,
                         vec2_t *first_bend)
{
    if (search->arrivals.count == 0)
    {
        const vec2_t start = Vec3_Flat(source->place);
        Begin(search, space, start, start, NULL);
    }
    const cell_note_t *note =
        NoteOn(search, Space_CellAt(space, Spot_Place(receiver->place)));
    for (int tried = 0;; Advance(search, space, barriers, source, NULL))
    {
        for (int n = note->last_arrival; n > tried;
             n = search->arrivals.items[n - 1].earlier)
        {
            beam_t beam = search->arrivals.items[n - 1].beam;
            AimAt(&beam, receiver->place, receiver->place);
            const span_t length =
                beam.length + Spot_Length(beam.apex, receiver->place);
            if (Receiver_Offer(receiver, length, beam.loss, beam.toll))
            {
                *first_bend =
                    Spot_Place(beam.bent ? beam.first_bend : receiver->place);
            }
        }
        tried = note->last_arrival;
        if (!search->heap.count || search->arrivals.count >= MOST_ARRIVALS
            || Heap_LeastKey(&search->heap) >= receiver->bound)
        {
            return;
        }
    }
}

void PortalSearch_Free(portal_search_t *search)
{
    LIST_FREE(&search->beams);
    LIST_FREE(&search->arrivals);
    LIST_FREE(&search->next_receiver);
    LIST_FREE(&search->heap);
    free(search->cells);
}
