#include "tools/solve/lattice.h"

#include "base/hash.h"
#include "tools/pictures/sheet.h"
#include "tools/solve/memo.h"
#include "woof/level/terrain.h"
#include "woof/remote/inspect.h"
#include "woof/remote/probe.h"

#define TILE_UNITS (TILE_SIDE * NODE_SPACING)
#define WEST_COLUMN ((nodes_t)0x0101010101010101u)
#define EAST_COLUMN (WEST_COLUMN << (TILE_SIDE - 1))

// The pilot does not keep exactly to a line.
#define ELBOW_ROOM FIX(3)
#define LEAST_ROOM (FIX_ONE / 2)
#define FOOTHOLD FIX(4)

#define STRIDE_SAMPLE FIX(8)
#define ANY_HEIGHT (-FIX_MAX)
#define MOVING_HEIGHT_BITS 4 // a moving plane is told apart to 16 units
#define LIGHT_HOLD 70        // tics
#define GROUND_MEMO_BITS 15

typedef struct
{
    box_t box;
    headroom_t first, last; // as the level began, and at the last refresh
    int light;
    int lit_at; // tic
} sector_watch_t;

// Neighbouring sectors whose heights are not those that they began with.
typedef struct
{
    box_t box;
    uint64_t hash;
} moved_sector_t;

static const int across[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int up[DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};

static struct
{
    int west, south;   // map units, of the first node
    int columns, rows; // of tiles
    body_t player;
    bool crouching;
    memo_t grounds;

    box_t *boxes;        // by tile
    nodes_t *nodes;      // by tile
    uint64_t *lightings; // by tile; 0 until it is asked for
    vec2_t *places;      // by node
    int32_t *sectors;    // by node

    sector_watch_t *watches;
    LIST(moved_sector_t) moved;
} lattice;

static const map_t *Map(void)
{
    return Space_Map(Terrain_Space());
}

static headroom_t Heights(const map_sector_t *sector)
{
    return (headroom_t){*sector->floor, *sector->ceiling};
}

// A flier is the body that minds no ledge.
static body_t Body(fix_t room, bool over_ledges)
{
    body_t body = lattice.player;
    body.radius += room;
    body.flies = over_ledges;
    return body;
}

// A step that ends on a teleport line would not count as crossing it.
static bool OnTeleportLine(const body_t *body, vec2_t place)
{
    for (int way = 0; way < DIRECTIONS; way += 2)
    {
        const fix_t x = across[way] * FOOTHOLD, y = up[way] * FOOTHOLD;
        if (Body_TeleportOn(Terrain_Space(), body, Plane_Offset(place, -x, -y),
                            Plane_Offset(place, x, y))
            != MAP_NONE)
        {
            return true;
        }
    }
    return false;
}

static int LightAt(vec2_t place)
{
    const space_t *space = Terrain_Space();
    return Inspect_Light(Space_CellSector(space, Space_CellAt(space, place)));
}

// The pilot stops only about there, so the light must be no brighter beside it.
// Nor should a hairline, which he crosses in no time, stand for a whole square.
static bool HasTrueLight(vec2_t place)
{
    const int own = LightAt(place);
    int darker = 0;
    for (int way = 1; way < DIRECTIONS; way += 2)
    {
        const int x = across[way], y = up[way];
        const int beside =
            LightAt(Plane_Offset(place, x * ELBOW_ROOM, y * ELBOW_ROOM));
        if (beside > own
            || LightAt(Plane_Offset(place, x * LEAST_ROOM, y * LEAST_ROOM))
                   > own)
        {
            return false;
        }
        darker += beside < own;
    }
    return darker < DIRECTIONS / 2;
}

static bool Nudge(vec2_t centre, fix_t room, bool over_ledges, vec2_t *place)
{
    static const int nudges[] = {0, 8, 15};
    body_t body = Body(room, over_ledges);
    body.height = ANY_HEIGHT; // doors open
    for (int i = DIRECTIONS - 1; i < COUNT_OF(nudges) * DIRECTIONS; i++)
    {
        const int turn = i % DIRECTIONS; // the straight ones come first
        const int direction = turn % 4 * 2 + turn / 4;
        const fix_t nudge = FIX(nudges[i / DIRECTIONS]);
        *place = Vec2_Sum(
            centre, (vec2_t){across[direction] * nudge, up[direction] * nudge});
        if (Body_Fits(Terrain_Space(), &body, *place)
            && !OnTeleportLine(&body, *place)
            && (room < ELBOW_ROOM || HasTrueLight(*place)))
        {
            return true;
        }
    }
    return false;
}

bool Lattice_Fit(vec2_t place, vec2_t *fitted)
{
    return Space_Contains(Terrain_Space(), place)
           && (Nudge(place, ELBOW_ROOM, false, fitted)
               || Nudge(place, LEAST_ROOM, false, fitted)
               || Nudge(place, LEAST_ROOM, true, fitted));
}

static vec2_t Centre(int node)
{
    const int tile = Node_Tile(node);
    const int column = tile % lattice.columns * TILE_SIDE + node % TILE_SIDE;
    const int row =
        tile / lattice.columns * TILE_SIDE + node % TILE_NODES / TILE_SIDE;
    return (vec2_t){Fix_FromInt(lattice.west + column * NODE_SPACING),
                    Fix_FromInt(lattice.south + row * NODE_SPACING)};
}

static void WatchSectors(void)
{
    const map_t *map = Map();
    lattice.watches =
        Memory_Allocate(map->sector_count, sizeof(*lattice.watches));
    for (int i = 0; i < map->sector_count; i++)
    {
        lattice.watches[i] =
            (sector_watch_t){.box = {{FIX_MAX, FIX_MAX}, {-FIX_MAX, -FIX_MAX}},
                             .first = Heights(&map->sectors[i]),
                             .last = Heights(&map->sectors[i]),
                             .light = Inspect_Light(i)};
    }
    for (int i = 0; i < map->line_count * 2; i++)
    {
        const map_line_t *line = &map->lines[i / 2];
        const int sector = i % 2 ? line->back : line->front;
        if (sector != MAP_NONE)
        {
            box_t *box = &lattice.watches[sector].box;
            *box = Box_With(Box_With(*box, line->from), line->to);
        }
    }
}

void Lattice_Build(void)
{
    space_t *space = Terrain_Space();
    const box_t whole = Sheet_WholeMap(space);
    lattice.west = (Fix_Round(whole.low.x) & -TILE_UNITS) - TILE_UNITS;
    lattice.south = (Fix_Round(whole.low.y) & -TILE_UNITS) - TILE_UNITS;
    lattice.columns = (Fix_Round(whole.high.x) - lattice.west) / TILE_UNITS + 2;
    lattice.rows = (Fix_Round(whole.high.y) - lattice.south) / TILE_UNITS + 2;
    lattice.player = Terrain_Body(Inspect_Player());
    lattice.player.opens_doors = false;
    lattice.grounds = Memo_New(GROUND_MEMO_BITS, sizeof(tile_ground_t));

    const int tiles = Lattice_TileCount();
    lattice.nodes = Memory_Allocate(tiles, sizeof(nodes_t));
    lattice.lightings = Memory_Allocate(tiles, sizeof(uint64_t));
    lattice.places = Memory_Allocate(tiles, TILE_NODES * sizeof(vec2_t));
    lattice.sectors = Memory_Allocate(tiles, TILE_NODES * sizeof(int32_t));
    lattice.boxes = Memory_Allocate(tiles, sizeof(box_t));
    for (int tile = 0; tile < tiles; tile++)
    {
        const int first = tile * TILE_NODES;
        lattice.boxes[tile] =
            Box_Grown((box_t){Centre(first), Centre(first + TILE_NODES - 1)},
                      FIX(NODE_SPACING / 2));
    }
    for (int node = 0; node < tiles * TILE_NODES; node++)
    {
        const vec2_t centre = Centre(node);
        vec2_t place;
        if (centre.x > whole.low.x && centre.x < whole.high.x
            && centre.y > whole.low.y && centre.y < whole.high.y
            && Lattice_Fit(centre, &place))
        {
            lattice.nodes[Node_Tile(node)] |= Node_Bit(node);
            lattice.places[node] = place;
            lattice.sectors[node] =
                Space_CellSector(space, Space_CellAt(space, place));
        }
    }
    WatchSectors();
}

static bool SameHeights(headroom_t a, headroom_t b)
{
    return a.floor == b.floor && a.ceiling == b.ceiling;
}

// One machine may move hundreds, and every question goes through the list.
static void NoteMoved(moved_sector_t moved)
{
    for (int i = 0; i < lattice.moved.count; i++)
    {
        moved_sector_t *group = &lattice.moved.items[i];
        if (Vec2_BoxDistance(group->box.low, moved.box.low) < FIX(TILE_UNITS)
            && Vec2_BoxDistance(group->box.high, moved.box.high)
                   < FIX(TILE_UNITS))
        {
            group->box =
                Box_With(Box_With(group->box, moved.box.low), moved.box.high);
            group->hash += moved.hash;
            return;
        }
    }
    LIST_PUSH(&lattice.moved, moved);
}

static void NoteHeights(int sector, sector_watch_t *watch, headroom_t now)
{
    if (!SameHeights(now, watch->first))
    {
        const int coarse =
            SameHeights(now, watch->last) ? 0 : FIX_BITS + MOVING_HEIGHT_BITS;
        moved_sector_t moved = {watch->box, (uint64_t)sector};
        Hash_Number(&moved.hash, now.floor >> coarse);
        Hash_Number(&moved.hash, now.ceiling >> coarse);
        NoteMoved(moved);
    }
    watch->last = now;
}

void Lattice_Refresh(void)
{
    const map_t *map = Map();
    const int now = Inspect_LevelTime();
    bool relit = false;
    lattice.player.height = Terrain_Body(Inspect_Player()).height;
    lattice.crouching = Inspect_Body(Inspect_Player()).crouching;
    lattice.moved.count = 0;
    for (int i = 0; i < map->sector_count; i++)
    {
        sector_watch_t *watch = &lattice.watches[i];
        NoteHeights(i, watch, Heights(&map->sectors[i]));
        const int light = Inspect_Light(i);
        if (light >= watch->light || now - watch->lit_at > LIGHT_HOLD)
        {
            relit |= light != watch->light;
            watch->light = light;
            watch->lit_at = now;
        }
    }
    for (int tile = 0; relit && tile < Lattice_TileCount(); tile++)
    {
        lattice.lightings[tile] = 0;
    }
}

bool Lattice_Crouching(void)
{
    return lattice.crouching;
}

int Lattice_TileCount(void)
{
    return lattice.columns * lattice.rows;
}

int Lattice_NextTile(int tile, int direction)
{
    return tile + across[direction] + up[direction] * lattice.columns;
}

nodes_t Lattice_Nodes(int tile)
{
    return lattice.nodes[tile];
}

box_t Lattice_TileBox(int tile)
{
    return lattice.boxes[tile];
}

static nodes_t BesideInRow(const nodes_t *set, int tile, int step)
{
    if (step > 0)
    {
        return (set[tile] >> 1 & ~EAST_COLUMN)
               | (set[tile + 1] << (TILE_SIDE - 1) & EAST_COLUMN);
    }
    return step == 0 ? set[tile]
                     : (set[tile] << 1 & ~WEST_COLUMN)
                           | (set[tile - 1] >> (TILE_SIDE - 1) & WEST_COLUMN);
}

nodes_t Lattice_Beside(const nodes_t *set, int tile, int direction)
{
    const int rest = TILE_NODES - TILE_SIDE;
    const nodes_t own = BesideInRow(set, tile, across[direction]);
    if (up[direction] == 0)
    {
        return own;
    }
    const nodes_t other = BesideInRow(
        set, tile + up[direction] * lattice.columns, across[direction]);
    return up[direction] > 0 ? own >> TILE_SIDE | other << rest
                             : own << TILE_SIDE | other >> rest;
}

static int NodeOf(int column, int row)
{
    const int tile = row / TILE_SIDE * lattice.columns + column / TILE_SIDE;
    return tile * TILE_NODES + row % TILE_SIDE * TILE_SIDE + column % TILE_SIDE;
}

int Lattice_Next(int node, int direction)
{
    const int tile = Node_Tile(node);
    return NodeOf(tile % lattice.columns * TILE_SIDE + node % TILE_SIDE
                      + across[direction],
                  tile / lattice.columns * TILE_SIDE
                      + node % TILE_NODES / TILE_SIDE + up[direction]);
}

bool Lattice_IsInside(int square)
{
    const int column = Node_Tile(square) % lattice.columns;
    const int row = Node_Tile(square) / lattice.columns;
    return column > 0 && row > 0 && column + 1 < lattice.columns
           && row + 1 < lattice.rows;
}

int Lattice_SquareAt(vec2_t place)
{
    const int x = Fix_Round(place.x) - lattice.west + NODE_SPACING / 2;
    const int y = Fix_Round(place.y) - lattice.south + NODE_SPACING / 2;
    if (x < 0 || y < 0 || x >= lattice.columns * TILE_UNITS
        || y >= lattice.rows * TILE_UNITS)
    {
        return NO_NODE;
    }
    const int square = NodeOf(x / NODE_SPACING, y / NODE_SPACING);
    return Lattice_IsInside(square) ? square : NO_NODE;
}

int Lattice_NodeAt(vec2_t place)
{
    const int node = Lattice_SquareAt(place);
    return node != NO_NODE && lattice.nodes[Node_Tile(node)] & Node_Bit(node)
               ? node
               : NO_NODE;
}

static bool HasHeadroom(vec2_t place)
{
    const headroom_t opening = Probe_Opening(place, lattice.player.radius);
    return (int64_t)opening.ceiling - opening.floor >= lattice.player.height;
}

int Lattice_NodeNear(vec2_t place)
{
    int best = NO_NODE;
    int64_t least = INT64_MAX;
    for (int i = 0; i < 9; i++)
    {
        const int node = Lattice_NodeAt(
            Vec2_Sum(place, (vec2_t){FIX((i % 3 - 1) * NODE_SPACING),
                                     FIX((i / 3 - 1) * NODE_SPACING)}));
        if (node == NO_NODE || !HasHeadroom(lattice.places[node]))
        {
            continue;
        }
        // One who leans on a wall can stride nowhere, by the test.
        const vec2_t there = lattice.places[node];
        const int64_t cost = (int64_t)Vec2_Distance(place, there)
                             + (Lattice_CanStride(place, there) ? 0 : FIX_MAX);
        if (cost < least)
        {
            best = node;
            least = cost;
        }
    }
    return best;
}

vec2_t Lattice_Place(int node)
{
    return lattice.places[node];
}

vec3_t Lattice_Feet(int node)
{
    return (vec3_t){lattice.places[node].x, lattice.places[node].y,
                    lattice.watches[lattice.sectors[node]].last.floor};
}

int Lattice_Sector(int node)
{
    return lattice.sectors[node];
}

int Lattice_Light(int sector)
{
    return lattice.watches[sector].light;
}

uint64_t Lattice_Shape(box_t box)
{
    uint64_t sum = 0;
    for (int i = 0; i < lattice.moved.count; i++)
    {
        if (Box_Meets(box, lattice.moved.items[i].box))
        {
            sum += lattice.moved.items[i].hash;
        }
    }
    return sum;
}

uint64_t Lattice_Lighting(int tile)
{
    uint64_t *hash = &lattice.lightings[tile];
    for (nodes_t left = *hash ? 0 : lattice.nodes[tile]; left; left &= left - 1)
    {
        Hash_Byte(hash,
                  (uint8_t)Int_Clamp(
                      Lattice_Light(lattice.sectors[Nodes_First(tile, left)]),
                      0, UINT8_MAX));
    }
    return *hash;
}

static bool NeverClimbs(vec2_t from, vec2_t to, fix_t radius, fix_t most)
{
    const int samples = Vec2_Distance(from, to) / STRIDE_SAMPLE + 1;
    fix_t floor = Probe_Opening(from, radius).floor;
    for (int i = 1; i <= samples; i++)
    {
        const fix_t next =
            Probe_Opening(Vec2_Between(from, to, i, samples), radius).floor;
        if ((int64_t)next - floor > most)
        {
            return false;
        }
        floor = next;
    }
    return true;
}

bool Lattice_HasFall(vec2_t from, vec2_t to)
{
    const body_t walker = Body(LEAST_ROOM, false);
    return !Body_CanWalkNow(Terrain_Space(), &walker, from, to)
           && !NeverClimbs(to, from, walker.radius, LOUD_FALL);
}

bool Lattice_CanStride(vec2_t from, vec2_t to)
{
    const body_t walker = Body(LEAST_ROOM, false);
    const body_t flier = Body(LEAST_ROOM, true);
    return Body_CanWalkNow(Terrain_Space(), &walker, from, to)
           || (Body_CanWalkNow(Terrain_Space(), &flier, from, to)
               && NeverClimbs(from, to, flier.radius, flier.step)
               && NeverClimbs(from, to, flier.radius - FOOTHOLD, flier.step));
}

static tile_ground_t SurveyGround(int tile)
{
    tile_ground_t ground = {0};
    for (nodes_t left = lattice.nodes[tile]; left; left &= left - 1)
    {
        const int node = Nodes_First(tile, left);
        const vec2_t place = lattice.places[node];
        if (!HasHeadroom(place))
        {
            continue;
        }
        ground.room |= Node_Bit(node);
        for (int direction = 0; direction < DIRECTIONS; direction++)
        {
            const int next = Lattice_Next(node, direction);
            if (lattice.nodes[Node_Tile(next)] & Node_Bit(next)
                && Lattice_CanStride(lattice.places[next], place))
            {
                ground.enters[direction] |= Node_Bit(node);
                ground.falls[direction] |=
                    Lattice_HasFall(lattice.places[next], place)
                        ? Node_Bit(node)
                        : 0;
            }
        }
    }
    return ground;
}

tile_ground_t Lattice_Ground(int tile)
{
    uint64_t key =
        Lattice_Shape(Box_Grown(Lattice_TileBox(tile), FIX(2 * NODE_SPACING)));
    Hash_Number(&key, tile + ((int64_t)lattice.player.height << 32));
    bool known;
    tile_ground_t *ground = Memo_Find(&lattice.grounds, key, &known);
    if (!known)
    {
        *ground = SurveyGround(tile);
    }
    return *ground;
}

nodes_t Lattice_Landings(int tile)
{
    const tile_ground_t ground = Lattice_Ground(tile);
    nodes_t landings = 0;
    for (int way = 0; way < DIRECTIONS; way++)
    {
        landings |= ground.falls[way];
    }
    return landings;
}
