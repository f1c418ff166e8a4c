#include "woof/level/specials.h"

#include "doomdata.h"
#include "doomstat.h"
#include "p_spec.h"
#include "r_defs.h"

#include "base/edition.h"
#include "base/memory.h"

#define IS_ONE_OF(line, list) IsOneOf((line)->special, list, COUNT_OF(list))

// Boom's specials start here, and do nothing at vanilla's level.
#define FIRST_BOOM_SPECIAL 142

// The one door of Doom's own that a monster opens by crossing a line.
#define WALKED_DOOR 4

static const int thing_teleports[] = {39, 97, 125, 126, 207, 208, 268, 269};
static const int line_teleports[] = {243, 244, 262, 263, 264, 265, 266, 267};
static const int monster_teleports[] = {125, 126, 264, 265, 266, 267, 268, 269};
static const int switched_teleports[] = {174, 195, 209, 210};
static const int walked_lifts[] = {10, 88};
static const int manual_doors[] = {1, 26, 27, 28, 31, 32, 33, 34, 117, 118};

// Lights, exits, switched teleports, scrollers, and transfers of looks and
// physics.
static const int motionless[] = {
    11,  12,  13,  17,  35,  48,  51,  52,  78,  79,  80,  81,  85,  104,
    124, 138, 139, 153, 154, 156, 157, 169, 170, 171, 172, 173, 174, 189,
    190, 192, 193, 194, 195, 197, 198, 209, 210, 213, 214, 215, 216, 217,
    218, 223, 224, 225, 226, 239, 240, 241, 242, 245, 246, 247, 248, 249,
    250, 251, 252, 253, 254, 255, 260, 261, 271, 272};

static bool IsOneOf(int special, const int *list, int count)
{
    for (int i = 0; i < count; i++)
    {
        if (list[i] == special)
        {
            return true;
        }
    }
    return false;
}

static bool IsGeneralized(const line_t *line, int first, int end)
{
    return !demo_compatibility && line->special >= first && line->special < end;
}

static int Trigger(const line_t *line)
{
    return (line->special & TriggerType) >> TriggerTypeShift;
}

static bool IsPushed(const line_t *line)
{
    return Trigger(line) == PushOnce || Trigger(line) == PushMany;
}

static bool IsWalked(const line_t *line)
{
    return Trigger(line) == WalkOnce || Trigger(line) == WalkMany;
}

// For a generalized door.
static bool OpensForMonsters(const line_t *line)
{
    const int kind = (line->special & DoorKind) >> DoorKindShift;
    return line->special & DoorMonster && !(line->flags & ML_SECRET)
           && (kind == OdCDoor || kind == ODoor);
}

teleport_kind_t Special_Teleport(const line_t *line)
{
    if (demo_compatibility && line->special >= FIRST_BOOM_SPECIAL)
    {
        return TELEPORT_NONE;
    }
    if (IS_ONE_OF(line, switched_teleports) && line->backsector
        && !(line->flags & ML_SECRET)
        && Corrected(CORRECT_SWITCHED_TELEPORTERS))
    {
        return TELEPORT_BY_SWITCH;
    }
    if (IS_ONE_OF(line, thing_teleports))
    {
        return TELEPORT_TO_THING;
    }
    return IS_ONE_OF(line, line_teleports) ? TELEPORT_TO_LINE : TELEPORT_NONE;
}

bool Special_TeleportsMonstersOnly(const line_t *line)
{
    return IS_ONE_OF(line, monster_teleports);
}

bool Special_CallsLift(const line_t *line)
{
    if (IsGeneralized(line, GenLiftBase, GenLockedBase))
    {
        return line->tag && line->special & LiftMonster && IsWalked(line);
    }
    return line->tag && IS_ONE_OF(line, walked_lifts);
}

bool Special_CallsDoor(const line_t *line)
{
    if (!line->tag || !Corrected(CORRECT_CALLED_DOORS))
    {
        return false;
    }
    return IsGeneralized(line, GenDoorBase, GenCeilingBase)
               ? OpensForMonsters(line) && IsWalked(line)
               : line->special == WALKED_DOOR;
}

bool Special_OpensDoor(const line_t *line)
{
    if (!line->backsector || line->flags & ML_SECRET)
    {
        return false;
    }
    if (IsGeneralized(line, GenDoorBase, GenCeilingBase))
    {
        return OpensForMonsters(line) && IsPushed(line);
    }
    return line->special == 1;
}

bool Special_MovesSector(const line_t *line)
{
    return line->special && !IS_ONE_OF(line, thing_teleports)
           && !IS_ONE_OF(line, line_teleports) && !IS_ONE_OF(line, motionless);
}

bool Special_IsManual(const line_t *line)
{
    return line->special >= GenCrusherBase ? IsPushed(line)
                                           : IS_ONE_OF(line, manual_doors);
}

bool Special_IsUsed(const line_t *line)
{
    // The first and last of each run of Doom's and Boom's own.
    static const int runs[][2] = {
        {1, 1},     {7, 7},     {9, 9},     {11, 11},   {14, 15},   {18, 18},
        {20, 21},   {23, 23},   {26, 29},   {31, 34},   {41, 43},   {45, 45},
        {49, 51},   {55, 55},   {60, 71},   {78, 78},   {99, 99},   {101, 103},
        {111, 118}, {122, 123}, {127, 127}, {131, 140}, {158, 196}, {203, 206},
        {209, 211}, {221, 222}, {229, 230}, {233, 234}, {237, 238}, {241, 241},
        {258, 259}};
    for (int i = 0; i < COUNT_OF(runs); i++)
    {
        if (line->special >= runs[i][0] && line->special <= runs[i][1])
        {
            return true;
        }
    }
    return line->special >= GenCrusherBase
           && (IsPushed(line) || Trigger(line) == SwitchOnce
               || Trigger(line) == SwitchMany);
}
