// What the engine's line specials mean to a monster.

#ifndef WOOF_LEVEL_SPECIALS_H
#define WOOF_LEVEL_SPECIALS_H

#include "space/map/map.h"

struct line_s;

typedef enum
{
    TELEPORT_NONE,
    TELEPORT_TO_THING,
    TELEPORT_TO_LINE,
    TELEPORT_BY_SWITCH // to a thing, for a monster that pushes the line
} teleport_kind_t;

// For a monster that crosses the line.
teleport_kind_t Special_Teleport(const struct line_s *line);
bool Special_TeleportsMonstersOnly(const struct line_s *line);
bool Special_CallsLift(const struct line_s *line);
bool Special_CallsDoor(const struct line_s *line);

// For a monster that pushes it.
bool Special_OpensDoor(const struct line_s *line);

// Whether it may move a floor or a ceiling, for anyone: of the sectors with its
// tag, or else of the one behind it.
bool Special_MovesSector(const struct line_s *line);
bool Special_IsManual(const struct line_s *line);

// Whether the use key works it: a switch, or a door that is pushed.
bool Special_IsUsed(const struct line_s *line);

#endif
