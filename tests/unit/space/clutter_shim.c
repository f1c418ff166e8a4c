#include "space/clutter_shim.h"

#include "space/map/internal.h"
#include "space/walk/sweep.h"

#define SECTORS 12
#define LINES 400
#define PROPS 30
#define PROP_RADIUS FIX(10)

struct clutter_s
{
    space_t *space;
    int side;
    fix_t floors[SECTORS], ceiling;
    vec2_t places[PROPS];
    int props[PROPS];
};

static vec2_t Anywhere(const clutter_t *clutter, random_t *dice)
{
    const int x = Random_Between(dice, 0, clutter->side) - clutter->side / 2;
    const int y = Random_Between(dice, 0, clutter->side) - clutter->side / 2;
    return (vec2_t){FIX(x), FIX(y)};
}

static map_line_t AnyLine(const clutter_t *clutter, random_t *dice, int i)
{
    const int reach = i % 16 ? 64 : 700;
    const vec2_t from = Anywhere(clutter, dice);
    const int dx = i % 5 ? Random_Between(dice, -reach, reach) : 0;
    const int dy = i % 7 ? Random_Between(dice, -reach, reach) : 0;
    const int front = Random_Between(dice, 0, SECTORS - 1);
    const int back = Random_Between(dice, 0, SECTORS - 1);

    // The flag makes it count even between equal floors.
    return (map_line_t){from, Plane_Offset(from, FIX(dx), FIX(dy)), front,
                        i % 3 ? back : MAP_NONE, LINE_BLOCKS_SOUND};
}

static void PlaceProp(clutter_t *clutter, random_t *dice, int i)
{
    clutter->places[i] = Anywhere(clutter, dice);
    clutter->props[i] =
        Space_AddProp(clutter->space, clutter->places[i], PROP_RADIUS);
}

clutter_t *Clutter_New(random_t *dice, int side)
{
    clutter_t *clutter = Memory_Allocate(1, sizeof(*clutter));
    clutter->side = side;
    clutter->ceiling = FIX(128);
    const map_t map = {.sectors =
                           Memory_Allocate(SECTORS, sizeof(map_sector_t)),
                       .lines = Memory_Allocate(LINES, sizeof(map_line_t)),
                       .leaves = Memory_Allocate(1, sizeof(map_leaf_t)),
                       .sector_count = SECTORS,
                       .line_count = LINES,
                       .leaf_count = 1};
    for (int i = 0; i < SECTORS; i++)
    {
        clutter->floors[i] = FIX(i / 3 * 12);
        map.sectors[i] = (map_sector_t){.floor = &clutter->floors[i],
                                        .ceiling = &clutter->ceiling};
    }
    for (int i = 0; i < LINES; i++)
    {
        map.lines[i] = AnyLine(clutter, dice, i);
    }
    clutter->space = Space_Build(&map);
    for (int i = 0; i < PROPS; i++)
    {
        PlaceProp(clutter, dice, i);
    }
    return clutter;
}

void Clutter_Free(clutter_t *clutter)
{
    Space_Free(clutter->space);
    free(clutter);
}

space_t *Clutter_Space(const clutter_t *clutter)
{
    return clutter->space;
}

void Clutter_Stir(clutter_t *clutter, random_t *dice)
{
    const int sector = Random_Between(dice, 0, SECTORS / 2);
    clutter->floors[sector] = FIX(Random_Between(dice, 0, 40));
    Space_SectorMoved(clutter->space, sector);
    const int prop = Random_Between(dice, 0, PROPS - 1);
    Space_RemoveProp(clutter->space, clutter->props[prop]);
    PlaceProp(clutter, dice, prop);
}

static bool Crosses(const map_line_t *line, box_t square)
{
    int on_left = 0;
    for (int i = 0; i < 4; i++)
    {
        const vec2_t corner = {i % 2 ? square.low.x : square.high.x,
                               i / 2 ? square.low.y : square.high.y};
        on_left += Plane_Cross(line->from, line->to, corner) > 0;
    }
    return Box_Meets(Box_Of(line->from, line->to), square)
           && (on_left % 4 || Vec2_Equal(line->from, line->to));
}

bool Clutter_HasRoom(const clutter_t *clutter, const body_t *body, vec2_t point)
{
    const box_t square = Box_Grown((box_t){point, point}, body->radius);
    int64_t lowest = INT32_MAX;
    int64_t highest = INT32_MIN;
    for (int i = 0; i < LINES; i++)
    {
        const map_line_t *line = &clutter->space->map.lines[i];
        if (!Crosses(line, square))
        {
            continue;
        }
        if (line->back == MAP_NONE)
        {
            return false;
        }
        const fix_t front = clutter->floors[line->front];
        const fix_t back = clutter->floors[line->back];
        lowest = Int_Min(lowest, Int_Min(front, back));
        highest = Int_Max(highest, Int_Max(front, back));
    }
    for (int i = 0; i < PROPS; i++)
    {
        if (Vec2_BoxDistance(point, clutter->places[i])
            < body->radius + PROP_RADIUS)
        {
            return false;
        }
    }
    return highest - lowest <= body->step;
}

share_t Clutter_FirstWall(const clutter_t *clutter, vec2_t from, vec2_t to)
{
    share_t first = WHOLE + 1;
    for (int i = 0; i < LINES; i++)
    {
        const map_line_t *line = &clutter->space->map.lines[i];
        share_t where;
        bool from_front;
        if (line->back == MAP_NONE
            && Line_Crossing(line, from, to, &where, &from_front) && from_front)
        {
            first = (share_t)Int_Min(first, where);
        }
    }
    return first;
}

share_t Clutter_ClearShare(const clutter_t *clutter, const body_t *body,
                           vec2_t from, vec2_t to)
{
    return Sweep_ClearShare(clutter->space, body, AS_NOW, from, to);
}

bool Clutter_IsFreeAt(const clutter_t *clutter, const body_t *body, vec2_t from,
                      vec2_t to, share_t share)
{
    const stretch_t *stretches;
    const int count =
        Sweep_FreeStretches(clutter->space, body, from, to, &stretches);
    int at = 0;
    while (at < count && stretches[at].end < share)
    {
        at++;
    }
    return at < count && stretches[at].start <= share;
}

uint32_t Clutter_Version(const clutter_t *clutter)
{
    return Grid_Version(clutter->space->grid);
}

bool Clutter_ChangedSince(const clutter_t *clutter, box_t box, uint32_t version)
{
    return Grid_ChangedSince(clutter->space->grid, box, version);
}

int Clutter_SectorsMovedSince(const clutter_t *clutter, uint32_t version,
                              int32_t *sectors)
{
    const change_t *changes;
    const int count =
        Grid_ChangesSince(clutter->space->grid, version, &changes);
    for (int i = 0; i < count; i++)
    {
        sectors[i] = changes[i].sector;
    }
    return count;
}
