#include "space/sound/portal_search.h"

#include "space/map/internal.h"

#define PORTAL_WORK 300

// The sound that enters a cell by one portal. It fans out from its last bend,
// the apex, between the rays through `left` and `right`.
typedef struct beam_s
{
    vec2_t apex, left, right;
    span_t length; // as far as the apex, with all of `loss`
    span_t loss;
    toll_t toll;
    const portal_t *entry; // NULL in the first cell
} beam_t;

typedef struct cell_note_s
{
    uint32_t stamp;         // the rest holds only for that search
    int32_t first_receiver; // an index + 1, or 0
    int32_t least_blocks;   // of the beams that have been through the cell
} cell_note_t;

static cell_note_t *NoteOn(portal_search_t *search, int cell)
{
    cell_note_t *note = &search->cells[cell];
    if (note->stamp != search->stamp)
    {
        *note = (cell_note_t){search->stamp, 0, BLOCKS_THAT_END};
    }
    return note;
}

// Bends the beam until it meets some of a segment in its cell. After two bends
// its apex is on the cell's edge, from where all of the cell is in view.
static void AimAt(beam_t *beam, vec2_t left, vec2_t right)
{
    for (int bends = 0; bends < 2 && beam->entry; bends++)
    {
        const bool to_left = Plane_Cross(beam->apex, beam->left, left) > 0
                             && Plane_Cross(beam->apex, beam->left, right) > 0;
        if (!to_left
            && (Plane_Cross(beam->apex, beam->right, left) >= 0
                || Plane_Cross(beam->apex, beam->right, right) >= 0))
        {
            return;
        }
        const vec2_t corner = to_left ? beam->left : beam->right;
        beam->length += Plane_Length(beam->apex, corner);
        beam->apex = corner;
        beam->left = beam->entry->left;
        beam->right = beam->entry->right;
    }
}

// False if the sound ends at the portal.
static bool Pass(beam_t *beam, const portal_t *portal,
                 const barriers_t *barriers, const sound_source_t *source)
{
    AimAt(beam, portal->left, portal->right);
    if (Plane_Cross(beam->apex, beam->left, portal->left) <= 0)
    {
        beam->left = portal->left;
    }
    if (Plane_Cross(beam->apex, beam->right, portal->right) >= 0)
    {
        beam->right = portal->right;
    }
    beam->entry = portal;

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

// To the nearest point of the portal that it has just passed.
static span_t LengthToEntry(const beam_t *beam)
{
    const vec2_t left = beam->entry->left;
    const vec2_t right = beam->entry->right;
    const vec2_t nearest =
        Plane_Along(left, right, Plane_Nearest(left, right, beam->apex));
    beam_t aimed = *beam;
    AimAt(&aimed, nearest, nearest);
    return aimed.length + Plane_Length(aimed.apex, nearest);
}

static void Serve(beam_t beam, receiver_t *receiver)
{
    const vec2_t place = Spot_Place(receiver->place);
    AimAt(&beam, place, place);
    Receiver_Offer(receiver, beam.length + Plane_Length(beam.apex, place),
                   beam.loss, beam.toll);
}

static void FileReceivers(portal_search_t *search, const space_t *space,
                          const receiver_t *receivers, int count)
{
    LIST_RESERVE(&search->next_receiver, count);
    for (int i = 0; i < count; i++)
    {
        const vec2_t place = Spot_Place(receivers[i].place);
        const int cell = Space_CellAt(space, place);
        if (Cell_Contains(space, cell, place))
        {
            cell_note_t *note = NoteOn(search, cell);
            search->next_receiver.items[i] = note->first_receiver;
            note->first_receiver = i + 1;
        }
    }
}

static span_t Wanted(const receiver_t *receiver)
{
    return receiver->direct == DIRECT_CLEAR ? 0 : receiver->bound;
}

static void Push(portal_search_t *search, span_t key, const beam_t *beam)
{
    Heap_Push(&search->heap, key, search->beams.count);
    LIST_PUSH(&search->beams, *beam);
}

int64_t PortalSearch_Run(portal_search_t *search, const space_t *space,
                         const barriers_t *barriers,
                         const sound_source_t *source, vec2_t start,
                         receiver_t *receivers, int count)
{
    if (!search->cells)
    {
        search->cells =
            Memory_Allocate(space->map.leaf_count, sizeof(cell_note_t));
    }
    search->stamp++;
    search->beams.count = search->heap.count = 0;
    FileReceivers(search, space, receivers, count);
    Push(search, 0,
         &(beam_t){start, start, start,
                   .length = Plane_Length(Vec3_Flat(source->place), start)});

    int64_t work = 0;
    for (int waiting = 0; search->heap.count && waiting < count;)
    {
        if (Wanted(&receivers[waiting]) <= Heap_LeastKey(&search->heap))
        {
            waiting++;
            continue;
        }
        const beam_t beam = search->beams.items[Heap_Pop(&search->heap)];
        const int cell =
            beam.entry ? beam.entry->cell : Space_CellAt(space, start);
        cell_note_t *note = NoteOn(search, cell);
        for (int n = note->first_receiver; n;
             n = search->next_receiver.items[n - 1])
        {
            if (Wanted(&receivers[n - 1]))
            {
                Serve(beam, &receivers[n - 1]);
            }
        }
        if (beam.toll.blocks >= note->least_blocks)
        {
            continue;
        }
        note->least_blocks = beam.toll.blocks;

        const portal_t *portal;
        for (int left = Space_Portals(space, cell, &portal); left > 0;
             left--, portal++)
        {
            beam_t next = beam;
            work += PORTAL_WORK;
            if (beam.toll.blocks < NoteOn(search, portal->cell)->least_blocks
                && Pass(&next, portal, barriers, source))
            {
                Push(search, LengthToEntry(&next), &next);
            }
        }
    }
    return work;
}

void PortalSearch_Free(portal_search_t *search)
{
    LIST_FREE(&search->beams);
    LIST_FREE(&search->next_receiver);
    LIST_FREE(&search->heap);
    free(search->cells);
}
