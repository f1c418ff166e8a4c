// What each command of a scenario does.

#ifndef TOOLS_SCENARIO_COMMANDS_H
#define TOOLS_SCENARIO_COMMANDS_H

#include "tools/scenario/run.h"

// staging.c: changes from outside the game.
outcome_t Command_Seed(const command_t *command);
outcome_t Command_Spawn(const command_t *command);
outcome_t Command_Place(const command_t *command);
outcome_t Command_God(const command_t *command);
outcome_t Command_Notarget(const command_t *command);
outcome_t Command_Noise(const command_t *command);
outcome_t Command_Hurt(const command_t *command);
outcome_t Command_Give(const command_t *command);
outcome_t Command_Save(const command_t *command);
outcome_t Command_Load(const command_t *command);

// playing.c: the player's controls.
outcome_t Command_Weapon(const command_t *command);
outcome_t Command_Fire(const command_t *command);
outcome_t Command_Use(const command_t *command);
outcome_t Command_Crouch(const command_t *command);
outcome_t Command_Go(const command_t *command);
outcome_t Command_Face(const command_t *command);
outcome_t Command_Turn(const command_t *command);
outcome_t Command_Hold(const command_t *command);
outcome_t Command_Press(const command_t *command);
outcome_t Command_Restart(const command_t *command);
outcome_t Command_Next(const command_t *command);

// checking.c: looking at the game.
outcome_t Command_Show(const command_t *command);
outcome_t Command_Check(const command_t *command);
outcome_t Command_Screenshot(const command_t *command);
outcome_t Command_Sounds(const command_t *command);
outcome_t Command_Automap(const command_t *command);

#endif
