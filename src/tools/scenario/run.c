#include "tools/scenario/run.h"

#include <stdarg.h>
#include <stdio.h>

#include "tools/scenario/commands.h"
#include "woof/core/lifecycle.h"
#include "woof/core/names.h"
#include "woof/core/restart.h"
#include "woof/object/classes.h"
#include "woof/object/definitions.h"
#include "woof/remote/inspect.h"
#include "woof/remote/session.h"
#include "woof/remote/stage.h"

#define DEFAULT_SEED 1

static const struct
{
    outcome_t (*carry_out)(const command_t *command);
    bool spoils_demo;
} verbs[VERB_COUNT] = {
    [VERB_SEED] = {Command_Seed, true},
    [VERB_SPAWN] = {Command_Spawn, true},
    [VERB_PLACE] = {Command_Place, true},
    [VERB_GOD] = {Command_God, true},
    [VERB_NOTARGET] = {Command_Notarget, true},
    [VERB_WEAPON] = {Command_Weapon, true},
    [VERB_SELECT] = {Command_Weapon, false},
    [VERB_FIRE] = {Command_Fire, false},
    [VERB_ALTFIRE] = {Command_Fire, false},
    [VERB_GIVE] = {Command_Give, true},
    [VERB_USE] = {Command_Use, false},
    [VERB_CROUCH] = {Command_Crouch, false},
    [VERB_WALK] = {Command_Go, false},
    [VERB_RUN] = {Command_Go, false},
    [VERB_DASH] = {Command_Go, false},
    [VERB_FACE] = {Command_Face, false},
    [VERB_TURN] = {Command_Turn, false},
    [VERB_HOLD] = {Command_Hold, false},
    [VERB_PRESS] = {Command_Press, false},
    [VERB_NOISE] = {Command_Noise, true},
    [VERB_HURT] = {Command_Hurt, true},
    [VERB_WAIT] = {Command_Hold, false},
    [VERB_SHOW] = {Command_Show, false},
    [VERB_EXPECT] = {Command_Check, false},
    [VERB_UNTIL] = {Command_Check, false},
    [VERB_ALWAYS] = {Command_Check, false},
    [VERB_SAVE] = {Command_Save, false},
    [VERB_LOAD] = {Command_Load, true},
    [VERB_RESTART] = {Command_Restart, false},
    [VERB_NEXT] = {Command_Next, false},
    [VERB_SCREENSHOT] = {Command_Screenshot, false},
    [VERB_SOUNDS] = {Command_Sounds, false},
    [VERB_AUTOMAP] = {Command_Automap, false},
};

static const char *script_path;

outcome_t Run_Report(const command_t *command, outcome_t outcome,
                     const char *format, ...)
{
    static const char *const labels[] = {"warning", "failed", "error"};
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    fprintf(stderr, "%s:%d: %s: ", script_path, command->line, labels[outcome]);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return outcome;
}

outcome_t Run_UnknownName(const command_t *command)
{
    return Run_Report(command, OUTCOME_FAULTY, "nothing is named '%s'",
                      command->name);
}

int Run_Item(const command_t *command, const char *name)
{
    const int type = Class_Find(name);
    if (Inspect_IsItem(type))
    {
        return type;
    }
    if (!Inspect_IsItem(Class_Find("Clip")))
    {
        Run_Report(command, OUTCOME_FAULTY,
                   "items need a mod with definitions");
    }
    else if (type == NO_TYPE)
    {
        Run_UnknownClass(command, name);
    }
    else
    {
        Run_Report(command, OUTCOME_FAULTY, "'%s' is no item", name);
    }
    return NO_TYPE;
}

outcome_t Run_UnknownClass(const command_t *command, const char *name)
{
    const class_t *class = Library_Find(loaded.library, name);
    if (class && class->left_out)
    {
        return Run_Report(command, OUTCOME_FAULTY,
                          "the class '%s' was left out (%s); -check says why",
                          class->name, class->left_out);
    }
    const char *best = Class_Nearest(name);
    if (best)
    {
        return Run_Report(command, OUTCOME_FAULTY,
                          "unknown class '%s'; did you mean '%s'?", name, best);
    }
    return Run_Report(command, OUTCOME_FAULTY, "unknown class '%s'", name);
}

struct mobj_s *Run_Subject(const command_t *command)
{
    struct mobj_s *mobj = Name_Find(command->name);
    if (!mobj && Name_IsKnown(command->name))
    {
        Run_Report(command, OUTCOME_FAULTY, "'%s' is not in the level",
                   command->name);
    }
    else if (!mobj)
    {
        Run_UnknownName(command);
    }
    return mobj;
}

// A save of another edition restarts the program at its `load`. The save brings
// all of the game, so only the scenario's own settings are made again.
static int Resume(const script_t *script, outcome_t *worst)
{
    const int next = (int)Int_Clamp(Restart_PassedNumber("PROGRESS", 0, 0), 0,
                                    script->commands.count);
    *worst = Restart_PassedNumber("PROGRESS", 1, OUTCOME_PASSED);
    Lifecycle_SetSeed((uint32_t)Restart_PassedNumber("PROGRESS", 2, 0));
    for (int i = 0; i < next; i++)
    {
        if (script->commands.items[i].verb == VERB_SOUNDS)
        {
            Command_Sounds(&script->commands.items[i]);
        }
    }
    return next;
}

outcome_t Run_Script(const char *path, const script_t *script)
{
    const command_t *commands = script->commands.items;
    const bool seeded =
        script->commands.count > 0 && commands[0].verb == VERB_SEED;
    script_path = path;
    // Peers have agreed on a seed, and not all of them may have a script.
    if (seeded || !Inspect_Networked())
    {
        Stage_Seed(seeded ? (uint32_t)commands[0].amount : DEFAULT_SEED);
    }
    Session_StartLevel();

    outcome_t worst = OUTCOME_PASSED;
    bool warned = false;
    const int first =
        Restart_Passed("PROGRESS") ? Resume(script, &worst) : seeded;
    for (int i = first; i < script->commands.count && worst != OUTCOME_FAULTY;
         i++)
    {
        const command_t *command = &commands[i];
        if (verbs[command->verb].spoils_demo && Inspect_Recording() && !warned)
        {
            warned = true;
            Run_Report(command, OUTCOME_PASSED,
                       "a demo cannot record this command, so it will not "
                       "play back the same");
        }
        if (command->verb == VERB_LOAD)
        {
            Restart_Pass("PROGRESS", "%d %d %d", i, worst,
                         (int)Lifecycle_Seed());
        }
        const outcome_t outcome = verbs[command->verb].carry_out(command);
        worst = outcome > worst ? outcome : worst;
    }
    return worst;
}
