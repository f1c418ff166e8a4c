// The commands of the scenario that the solver writes: carrying one out in the
// game, and writing it down.

#ifndef TOOLS_SOLVE_MOVES_H
#define TOOLS_SOLVE_MOVES_H

#include <stdio.h>

#include "base/geometry.h"
#include "woof/core/names.h"

typedef enum
{
    MOVE_WALK,
    MOVE_RUN,
    MOVE_WAIT,
    MOVE_FACE,
    MOVE_FACE_THING,
    MOVE_PUSH, // holds `forward`
    MOVE_USE,
    MOVE_CROUCH,
    MOVE_STAND,
    MOVE_SELECT,
    MOVE_FIRE,
    MOVE_ALTFIRE,
    MOVE_NOTE // a comment
} move_kind_t;

typedef struct
{
    move_kind_t kind;
    int x, y; // whole map units, so that the text says exactly this
    int tics;
    name_t word; // a thing, a weapon or the comment
} solver_move_t;

solver_move_t Move_To(move_kind_t kind, vec2_t place);
solver_move_t Move_Named(move_kind_t kind, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// False if it could not be done.
bool Move_Play(const solver_move_t *move);

void Move_Write(const solver_move_t *move, FILE *file);

#endif
