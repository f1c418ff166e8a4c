#include <errno.h>
#include <string.h>
#include <strings.h>

#include "tools/scenario/commands.h"
#include "tools/scenario/facts.h"
#include "tools/trace/trace.h"
#include "woof/core/names.h"
#include "woof/remote/controls.h"
#include "woof/remote/inspect.h"
#include "woof/remote/screen.h"

outcome_t Command_Show(const command_t *command)
{
    if (Name_IsKnown(command->name))
    {
        Facts_Show(command->name, Name_Find(command->name));
    }
    else if (!strcasecmp(command->name, "all"))
    {
        Facts_ShowAll();
    }
    else if (!strcasecmp(command->name, "map"))
    {
        Facts_ShowMap();
    }
    else
    {
        return Run_UnknownName(command);
    }
    return OUTCOME_PASSED;
}

static value_t Actual(const command_t *command)
{
    const field_t field = command->condition.field;
    if (field == FIELD_ITEM && Name_Find(command->name))
    {
        return Value_Int(
            Inspect_Item(Name_Find(command->name), command->condition.item));
    }
    if (field >= FIRST_CLASS_FIELD)
    {
        return Value_Int(
            Inspect_Count(command->name, field == FIELD_CLASS_LIVING));
    }
    return field >= FIRST_MAP_FIELD
               ? Facts_OfMap(field)
               : Facts_OfObject(Name_Find(command->name), field);
}

// A misspelt name must not make a != pass.
static outcome_t CheckSubject(const command_t *command)
{
    const field_t field = command->condition.field;
    const char *class_name = field == FIELD_CLASS ? command->condition.word
                             : field >= FIRST_CLASS_FIELD ? command->name
                                                          : NULL;
    if (class_name && Inspect_Count(class_name, false) < 0)
    {
        return Run_UnknownClass(command, class_name);
    }
    if (field == FIELD_ITEM
        && Run_Item(command, command->condition.item) == NO_TYPE)
    {
        return OUTCOME_FAULTY;
    }
    if (field >= FIRST_MAP_FIELD)
    {
        return OUTCOME_PASSED;
    }
    if (!Name_IsKnown(command->name))
    {
        return Run_UnknownName(command);
    }
    const bool may_be_absent = field == FIELD_EXISTS
                               || command->verb == VERB_UNTIL
                               || !Name_IsAutomatic(command->name);
    return may_be_absent || Run_Subject(command) ? OUTCOME_PASSED
                                                 : OUTCOME_FAULTY;
}

static outcome_t ReportMismatch(const command_t *command, const value_t *wanted,
                                const value_t *actual)
{
    const condition_t *condition = &command->condition;
    const char *field = field_rows[condition->field].name;
    const bool field_first = condition->field >= FIRST_CLASS_FIELD;
    char wanted_text[VALUE_SIZE];
    char actual_text[VALUE_SIZE];
    Value_Format(wanted, wanted_text);
    Value_Format(actual, actual_text);
    return Run_Report(command, OUTCOME_FAILED,
                      "expected %s %s%s %s %s, but it is %s at tic %d",
                      field_first ? field : command->name,
                      field_first ? command->name : field,
                      condition->item ? condition->item : "",
                      comparison_signs[condition->comparison], wanted_text,
                      actual_text, Inspect_LevelTime());
}

// `expect` looks once. `until` and `always` look before each of their tics
// and after the last, and stop as soon as the answer is certain.
outcome_t Command_Check(const command_t *command)
{
    if (CheckSubject(command) != OUTCOME_PASSED)
    {
        return OUTCOME_FAULTY;
    }
    const value_t wanted = Condition_Wanted(&command->condition);
    for (int64_t tic = 0;; tic++)
    {
        const value_t actual = Actual(command);
        const bool holds =
            Value_Compare(&actual, command->condition.comparison, &wanted);
        if (tic == command->amount || holds == (command->verb == VERB_UNTIL))
        {
            return holds ? OUTCOME_PASSED
                         : ReportMismatch(command, &wanted, &actual);
        }
        Controls_Step((controls_t){0});
    }
}

outcome_t Command_Screenshot(const command_t *command)
{
    if (!Screen_Capture(command->word))
    {
        return Run_Report(command, OUTCOME_FAULTY, "cannot write %s: %s",
                          command->word, strerror(errno));
    }
    return OUTCOME_PASSED;
}

static void ShowSound(const struct mobj_s *maker, const char *name)
{
    trace_line_t line = Trace_BeginShown("sound");
    Trace_Add(&line, "who",
              maker ? Value_Word(Name_Of(maker).text) : Value_Word(NULL));
    Trace_Add(&line, "name", Value_Word(name));
    Trace_End(&line);
}

outcome_t Command_Sounds(const command_t *command)
{
    Inspect_ObserveSounds(command->flagged ? ShowSound : NULL);
    return OUTCOME_PASSED;
}

outcome_t Command_Automap(const command_t *command)
{
    Screen_ShowAutomap(command->flagged);
    return OUTCOME_PASSED;
}
