#include "space/sound/barriers.h"

#include "space/map/internal.h"

#define FINEST_BLOCK_BITS (SPAN_BITS + 8)
#define BLOCKS_PER_BARRIER 2

// A line is filed in the blocks that it comes this near, to allow for rounding.
#define SLACK (SPAN(1) / 4)

static bool MakesTheNoise(const map_t *map, const sound_source_t *source,
                          int sector)
{
    return sector != MAP_NONE
           && (sector == source->door_sector
               || (source->door_tag
                   && map->sectors[sector].tag == source->door_tag));
}

bool Barriers_IsNoisyDoor(const barriers_t *barriers,
                          const sound_source_t *source, int line)
{
    const map_t *map = barriers->map;
    return MakesTheNoise(map, source, map->lines[line].front)
           || MakesTheNoise(map, source, map->lines[line].back);
}

// A shut stretch is paid for on the way in, also from inside a wall.
static int KindOf(const map_t *map, const map_line_t *line)
{
    const map_sector_t *front = &map->sectors[line->front];
    if (line->back == MAP_NONE)
    {
        return BARRIER_WALL
               | (Sector_Opening(front, front) <= 0) * BARRIER_SHUT_FROM_BACK;
    }
    const map_sector_t *back = &map->sectors[line->back];
    int kind = line->flags & LINE_BLOCKS_SOUND ? BARRIER_BLOCKS : 0;
    if (Sector_Opening(front, back) <= 0)
    {
        kind |= (Sector_Opening(front, front) > 0) * BARRIER_SHUT_FROM_FRONT;
        kind |= (Sector_Opening(back, back) > 0) * BARRIER_SHUT_FROM_BACK;
    }
    return kind;
}

// For a block that the line's box meets.
static bool PassesThrough(const barriers_t *barriers, spot_t a, spot_t b,
                          int column, int row)
{
    const span_t half = 1 << (barriers->bits - 1);
    const spot_t corner = Barriers_BlockCorner(barriers, column, row);
    const spot_t middle = {corner.x + half, corner.y + half};
    return Int_Abs(Spot_Cross(a, b, middle))
           <= (Int_Abs(b.x - a.x) + Int_Abs(b.y - a.y)) * (half + SLACK);
}

static void File(barriers_t *barriers, int line)
{
    const spot_t a = Spot_Of(barriers->map->lines[line].from);
    const spot_t b = Spot_Of(barriers->map->lines[line].to);
    barriers->lines[line] = (sound_barrier_t){.ends = {a, b}, .filed = true};
    if (Spot_Equal(a, b))
    {
        return;
    }
    const int left = Barriers_Column(barriers, Int_Min(a.x, b.x) - SLACK);
    const int right = Barriers_Column(barriers, Int_Max(a.x, b.x) + SLACK);
    const int bottom = Barriers_Row(barriers, Int_Min(a.y, b.y) - SLACK);
    const int top = Barriers_Row(barriers, Int_Max(a.y, b.y) + SLACK);
    const bool slim = left == right || bottom == top;
    for (int row = bottom; row <= top; row++)
    {
        for (int column = left; column <= right; column++)
        {
            if (slim || PassesThrough(barriers, a, b, column, row))
            {
                int32_t *first =
                    &barriers->first_link[row * barriers->columns + column];
                LIST_PUSH(&barriers->links, (barrier_link_t){line, *first});
                *first = barriers->links.count - 1;
            }
        }
    }
}

bool Barriers_Review(barriers_t *barriers, int line)
{
    const int kind = KindOf(barriers->map, &barriers->map->lines[line]);
    if (kind == barriers->lines[line].kind)
    {
        return false;
    }
    if (!barriers->lines[line].filed)
    {
        File(barriers, line);
    }
    barriers->lines[line].kind = (uint8_t)kind;
    return true;
}

// Vertices are mostly at whole units, so the blocks' edges are between them.
static void ChooseBlocks(barriers_t *barriers, box_t bounds, int count)
{
    const spot_t low = Spot_Of(bounds.low);
    const spot_t high = Spot_Of(bounds.high);
    barriers->origin = (spot_t){low.x - SPAN(1) / 2, low.y - SPAN(1) / 2};
    barriers->bits = FINEST_BLOCK_BITS - 1;
    do
    {
        barriers->bits++;
        barriers->columns =
            ((high.x - barriers->origin.x) >> barriers->bits) + 1;
        barriers->rows = ((high.y - barriers->origin.y) >> barriers->bits) + 1;
    } while (barriers->columns * barriers->rows
             > (count + 1) * BLOCKS_PER_BARRIER);
}

// Its sum over the walls' starts equals that over their ends if they all join.
static uint64_t Scrambled(vec2_t point)
{
    const uint64_t both =
        ((uint64_t)(uint32_t)point.x << 32 | (uint32_t)point.y)
        * 0x9e3779b97f4a7c15u;
    return both ^ both >> 29;
}

void Barriers_Build(barriers_t *barriers, const map_t *map, box_t bounds)
{
    *barriers = (barriers_t){
        .map = map,
        .lines = Memory_Allocate(map->line_count, sizeof(sound_barrier_t))};
    int lasting = 0;
    uint64_t unjoined = 0;
    for (int i = 0; i < map->line_count; i++)
    {
        const map_line_t *line = &map->lines[i];
        lasting += line->back == MAP_NONE || line->flags & LINE_BLOCKS_SOUND;
        if (line->back == MAP_NONE)
        {
            unjoined += Scrambled(line->from) - Scrambled(line->to);
        }
    }
    barriers->has_holes = unjoined != 0;
    ChooseBlocks(barriers, bounds, lasting);
    barriers->first_link =
        Memory_Allocate(barriers->columns * barriers->rows, sizeof(int32_t));
    LIST_RESERVE(&barriers->links, lasting * 2);
    LIST_PUSH(&barriers->links, (barrier_link_t){0, 0});
    for (int i = 0; i < map->line_count; i++)
    {
        Barriers_Review(barriers, i);
    }
}

void Barriers_Free(barriers_t *barriers)
{
    free(barriers->lines);
    free(barriers->first_link);
    LIST_FREE(&barriers->links);
}
