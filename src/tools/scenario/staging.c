#include <strings.h>

#include "tools/scenario/commands.h"
#include "woof/core/names.h"
#include "woof/remote/inspect.h"
#include "woof/remote/session.h"
#include "woof/remote/stage.h"
#include "woof/save/saves.h"
#include "woof/stealth/senses.h"

_Static_assert(SCRIPT_MAX_NAME < NAME_SIZE, "a scenario's names must fit");

outcome_t Command_Seed(const command_t *command)
{
    Stage_Seed((uint32_t)command->amount);
    return OUTCOME_PASSED;
}

outcome_t Command_Spawn(const command_t *command)
{
    if (Name_IsAutomatic(command->name) || !strcasecmp(command->name, "all")
        || Name_Find(command->name))
    {
        return Run_Report(command, OUTCOME_FAULTY, "the name '%s' is taken",
                          command->name);
    }
    if (!Stage_Spawn(command->name, command->word, command->place,
                     command->angle, command->flagged))
    {
        return Run_UnknownClass(command, command->word);
    }
    return OUTCOME_PASSED;
}

outcome_t Command_Place(const command_t *command)
{
    struct mobj_s *mobj = Run_Subject(command);
    if (!mobj)
    {
        return OUTCOME_FAULTY;
    }
    Stage_Place(mobj, command->place,
                command->has_angle ? command->angle : Inspect_Body(mobj).angle);
    return OUTCOME_PASSED;
}

outcome_t Command_God(const command_t *command)
{
    (void)command;
    Stage_God();
    return OUTCOME_PASSED;
}

outcome_t Command_Notarget(const command_t *command)
{
    (void)command;
    Stage_ToggleNotarget();
    return OUTCOME_PASSED;
}

outcome_t Command_Noise(const command_t *command)
{
    Senses_ScriptNoise(Inspect_Player(), command->place, (int)command->amount);
    return OUTCOME_PASSED;
}

outcome_t Command_Hurt(const command_t *command)
{
    struct mobj_s *mobj = Run_Subject(command);
    if (!mobj)
    {
        return OUTCOME_FAULTY;
    }
    Stage_Hurt(mobj, (int)command->amount);
    return OUTCOME_PASSED;
}

outcome_t Command_Give(const command_t *command)
{
    const int type = Run_Item(command, command->word);
    if (type == NO_TYPE)
    {
        return OUTCOME_FAULTY;
    }
    Stage_Give(type, (int)command->amount);
    return OUTCOME_PASSED;
}

outcome_t Command_Save(const command_t *command)
{
    Session_NeedGraphics(); // for the thumbnail
    const char *cause = Inspect_LevelEnded() ? "the level has ended"
                                             : Saves_Write(command->word);
    if (cause)
    {
        return Run_Report(command, OUTCOME_FAILED, "cannot save %s: %s",
                          command->word, cause);
    }
    return OUTCOME_PASSED;
}

outcome_t Command_Load(const command_t *command)
{
    const bool refusal_wanted = command->flagged;
    Session_NeedGraphics(); // for the screen's border
    const char *cause = Saves_Load(command->word);
    if (cause)
    {
        return Run_Report(command,
                          refusal_wanted ? OUTCOME_PASSED : OUTCOME_FAILED,
                          "%s is refused: %s", command->word, cause);
    }
    if (refusal_wanted)
    {
        return Run_Report(command, OUTCOME_FAILED,
                          "%s should be refused, but it loaded", command->word);
    }
    return OUTCOME_PASSED;
}
