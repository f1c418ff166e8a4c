#include "tools/trace/trace.h"

#include "base/text.h"
#include "mind/events.h"
#include "tools/tools.h"
#include "tools/trace/checksums.h"
#include "tools/trace/output.h"
#include "woof/core/names.h"
#include "woof/remote/inspect.h"
#include "woof/stealth/senses.h"

static FILE *trace;

trace_line_t Trace_BeginShown(const char *event)
{
    const trace_line_t line = {trace ? trace : stdout};
    fprintf(line.file, "{\"tic\": %d, \"event\": \"%s\"", Inspect_LevelTime(),
            event);
    return line;
}

void Trace_Add(trace_line_t *line, const char *key, value_t value)
{
    char text[VALUE_SIZE];
    Value_Format(&value, text);
    fprintf(line->file, ", \"%s\": ", key);
    if (value.kind == VALUE_WORD)
    {
        Text_WriteJson(line->file, text);
    }
    else
    {
        fputs(text, line->file);
    }
}

void Trace_End(trace_line_t *line)
{
    fputs("}\n", line->file);
}

static value_t Named(struct mobj_s *mobj)
{
    struct mobj_s *real = mobj ? Senses_Real(mobj) : NULL;
    return real ? Value_Word(Name_Of(real).text) : Value_Word(NULL);
}

static value_t Worded(const cause_t *cause)
{
    static char text[CAUSE_SIZE];
    Cause_Describe(cause, text);
    return Value_Word(text);
}

// Its own mind takes a knockout for a death.
static void AddMode(trace_line_t *line, const sense_event_t *event)
{
    const bool out = Senses_Mode(event->who) == MODE_UNCONSCIOUS;
    const cause_t blow = Cause_Of(CAUSE_KNOCKED_OUT);
    Trace_Add(line, "mode",
              Value_Word(mode_names[out ? MODE_UNCONSCIOUS : event->mode]));
    Trace_Add(line, "cause", Worded(out ? &blow : event->cause));
}

static void AddDetails(trace_line_t *line, const sense_event_t *event)
{
    const vec2_t place = event->place;
    switch (event->kind)
    {
        case EVENT_NOISE:
            Trace_Add(line, "kind", Value_Word(event->text));
            Trace_Add(line, "x", Value_Fix(place.x));
            Trace_Add(line, "y", Value_Fix(place.y));
            Trace_Add(line, "loudness", Value_Int(event->loudness));
            Trace_Add(line, "source", Named(event->source));
            break;
        case EVENT_HEARD:
            Trace_Add(line, "source", Named(event->source));
            Trace_Add(line, "via", Value_Word(event->text));
            Trace_Add(line, "distance", Value_Fix(event->distance));
            Trace_Add(line, "guess", Value_Place(place.x, place.y));
            Trace_Add(line, "count", Value_Int(event->count));
            break;
        case EVENT_SEEN:
        case EVENT_LOST:
            Trace_Add(line, "visibility", Value_Fix(event->visibility));
            Trace_Add(line, "source", Named(event->source));
            break;
        case EVENT_MODE:
            AddMode(line, event);
            break;
        case EVENT_SHOT:
            Trace_Add(line, "error", Value_Fix(event->distance));
            break;
        case EVENT_TAKEDOWN:
        case EVENT_BODY_FOUND:
            Trace_Add(line, "source", Named(event->source));
            break;
        case EVENT_BARK:
            Trace_Add(line, "kind", Value_Word(bark_words[event->bark].name));
            Trace_Add(line, "text", Value_Word(event->text));
            break;
        case EVENT_REMARK:
            break;
    }
}

static void Observe(const sense_event_t *event)
{
    static const char *const names[] = {
        [EVENT_NOISE] = "noise",       [EVENT_HEARD] = "heard",
        [EVENT_SEEN] = "seen",         [EVENT_LOST] = "lost",
        [EVENT_MODE] = "mode",         [EVENT_SHOT] = "shot",
        [EVENT_TAKEDOWN] = "takedown", [EVENT_BODY_FOUND] = "body",
        [EVENT_BARK] = "bark",
    };
    if (event->kind == EVENT_REMARK)
    {
        return;
    }
    trace_line_t line = Trace_BeginShown(names[event->kind]);
    if (event->kind != EVENT_NOISE)
    {
        Trace_Add(&line, "who", Named(event->who));
    }
    AddDetails(&line, event);
    Trace_End(&line);
}

void Trace_Start(void)
{
    if (Option_Given(OPTION_TRACE))
    {
        trace = Output_Open(OPTION_TRACE);
        Events_Observe(Observe);
    }
    Checksums_Start();
}
