// A walker's single steps: straight on, aside when something is in the way, and
// out of its way to call a lift.

#ifndef SPACE_WALK_STEERING_H
#define SPACE_WALK_STEERING_H

#include "space/walk/detour.h"
#include "space/walk/walk.h"

#define LONGEST_DODGE 6 // steps
#define COMPASS_POINTS 8

// How far a monster goes out of its way to call a lift or a door.
#define CALL_RANGE FIX(256)

typedef enum
{
    STEP_MOVED,
    STEP_TELEPORTED,
    STEP_FLOATED,  // up or down, to get through an opening
    STEP_BLOCKED,  // by a thing, a wall or a low ceiling
    STEP_TOO_STEEP // only the floor's height is wrong
} step_result_t;

// All that a walk needs of the game.
typedef struct
{
    vec2_t (*place)(const struct mobj_s *mobj);
    bam_t (*heading)(const struct mobj_s *mobj); // of its last step

    // Through the game's own collision. If it `pushes`, a door is opened.
    step_result_t (*step)(struct mobj_s *mobj, vec2_t place, bool pushes);
    void (*face)(struct mobj_s *mobj, bam_t direction);

    // Writes the boxes of the nearest monsters, and returns how many.
    int (*bystanders)(const struct mobj_s *mobj,
                      box_t boxes[DETOUR_BYSTANDERS]);

    bool (*is_moving)(int sector);

    // The lines with a sector's tag. Start after MAP_NONE, which also ends
    // them.
    int (*next_tagged_line)(int sector, int after);

    // The walk's space, once it has caught up with pushed barrels.
    space_t *(*fresh_space)(void);
} walk_game_t;

// All that one step needs.
struct walk_step_s
{
    walker_t *walker;
    const walk_game_t *game;
    struct mobj_s *mobj; // only ever handed to the game
    space_t *space;
    body_t body;
    fix_t stride; // the length of a step
};

static inline bool Step_Succeeded(step_result_t result)
{
    return result < STEP_BLOCKED;
}

// The nearest compass point, numbered as Doom's movedir is.
static inline int Angle_Octant(bam_t direction)
{
    return (int)((direction + BAM_45 / 2) / BAM_45);
}

static inline vec2_t Walk_Here(const walk_step_t *walk)
{
    return walk->game->place(walk->mobj);
}

// Steps to a place that lies in that direction. A teleport ends the route.
step_result_t Steer_To(const walk_step_t *walk, vec2_t place, bam_t direction,
                       bool pushes);

// One stride. False if it is blocked, or would be teleported.
bool Steer_Toward(const walk_step_t *walk, bam_t direction);

// If a step to the place would use a teleport line that the route does not mean
// to, it sidles along the line to pass its end, and the result is true.
bool Steer_SkirtsTeleport(const walk_step_t *walk, vec2_t place);

// Slides along what is in the way, always to one side until that is shut too.
// The longer it has been held up, the farther it goes before trying again.
void Steer_Dodge(const walk_step_t *walk, bam_t wanted);

// Whether a door or lift that it would touch at a place is on the move.
bool Steer_AwaitsMover(const walk_step_t *walk, vec2_t place);

// A short walk over a line that calls such a mover. False if there is none.
bool Steer_PlanCall(const walk_step_t *walk, vec2_t place, route_t *route);

// Whether the box is on its route, within so far ahead.
bool Steer_IsInTheWay(const walk_step_t *walk, box_t box, span_t within);

// Finds where it could stand to let the other pass.
bool Steer_FindAside(const walk_step_t *walk, const walk_step_t *other,
                     vec2_t *aside);

#endif
