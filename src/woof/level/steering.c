#include "woof/level/steering.h"

#include "space/map/plane.h"

// Blocked steps after which it dodges the other way.
#define SIDE_BLOCKS 12

step_result_t Steer_To(const walk_t *walk, vec2_t place, bam_t direction,
                       bool pushes)
{
    const step_result_t result = Step_To(walk->mobj, place, pushes);
    if (result == STEP_TELEPORTED)
    {
        walk->walker->planned = false;
    }
    else if (result != STEP_BLOCKED)
    {
        Step_Face(walk->mobj, direction);
    }
    return result;
}

bool Steer_Toward(const walk_t *walk, bam_t direction)
{
    const vec2_t place =
        direction % BAM_45
            ? Vec2_Moved(Walk_Here(walk), direction, walk->stride)
            : Step_Compass(Walk_Here(walk), direction, walk->stride);
    return Body_TeleportOn(walk->space, &walk->body, Walk_Here(walk), place)
               == MAP_NONE
           && Steer_To(walk, place, direction, false) != STEP_BLOCKED;
}

bool Steer_SkirtsTeleport(const walk_t *walk, vec2_t place)
{
    const walker_t *walker = walk->walker;
    const int index =
        walker->next > Route_LastShortCut(&walker->route)
            ? MAP_NONE
            : Body_TeleportOn(walk->space, &walk->body, Walk_Here(walk), place);
    if (index == MAP_NONE)
    {
        return false;
    }
    const map_line_t *line = &Space_Map(walk->space)->lines[index];
    const bam_t along = Vec2_Bearing(line->from, line->to);
    const bam_t aslant = BAM_45 / 8; // to stay in front
    Steer_Toward(walk, Plane_Nearest(line->from, line->to, place) > WHOLE / 2
                           ? along - aslant
                           : along + BAM_180 + aslant);
    return true;
}

void Steer_Dodge(const walk_t *walk, bam_t wanted)
{
    walker_t *walker = walk->walker;
    if (walker->blocked++ == 0)
    {
        walker->keeps_left = wanted % BAM_90 >= BAM_45;
    }
    walker->keeps_left ^= walker->blocked % SIDE_BLOCKS == 0;
    walker->look_ahead = 0;
    const bam_t turn = walker->keeps_left ? BAM_45 : -BAM_45;
    bam_t direction =
        (walker->keeps_left ? wanted : wanted + BAM_45 - 1) / BAM_45 * BAM_45;
    for (int tries = 0; tries < COMPASS_POINTS / 2; tries++)
    {
        direction += turn;
        if (Steer_Toward(walk, direction))
        {
            walker->dodging =
                (int32_t)Int_Min(walker->blocked / 8, LONGEST_DODGE);
            return;
        }
    }
    walker->keeps_left = !walker->keeps_left;
}
