#include "manual/writing.h"

#include <stdarg.h>
#include <string.h>

#include "base/memory.h"
#include "manual/writers.h"

#define LINE_WIDTH 78
#define WORD_SIZE 128

void Wrap_Add(word_wrap_t *wrap, const char *format, ...)
{
    char word[WORD_SIZE];
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(word, sizeof(word), format, values);
    va_end(values);

    if (wrap->column == 0)
    {
        fputs(wrap->heading, wrap->out);
        wrap->column = fprintf(wrap->out, "%s", wrap->indent);
    }
    else if (wrap->column + length >= LINE_WIDTH)
    {
        fprintf(wrap->out, "%s\n", wrap->joint);
        wrap->column = fprintf(wrap->out, "%s", wrap->indent);
    }
    else
    {
        wrap->column += fprintf(wrap->out, "%s ", wrap->joint);
    }
    wrap->column += fprintf(wrap->out, "%s", word);
}

void Wrap_End(word_wrap_t *wrap)
{
    if (wrap->column > 0)
    {
        fputc('\n', wrap->out);
    }
    wrap->column = 0;
}

void Write_PageTop(FILE *out, const char *title, const char *introduction)
{
    fprintf(out, "<!-- " GENERATED_NOTICE " -->\n# %s\n\n%s\n", title,
            introduction);
}

void Write_TableTop(FILE *out, const char *columns)
{
    fprintf(out, "\n| %s |\n|---|", columns);
    for (const char *bar = strchr(columns, '|'); bar;
         bar = strchr(bar + 1, '|'))
    {
        fputs("---|", out);
    }
    fputc('\n', out);
}

void Write_Quoted(FILE *out, const char *text)
{
    fputc('"', out);
    for (; *text; text++)
    {
        fprintf(out, "%s%c", *text == '"' ? "\\" : "", *text);
    }
    fputc('"', out);
}

static void WriteDefault(FILE *out, const char *initial, const char *quote)
{
    fputs(*initial ? " = " : "", out);
    for (; *initial; initial++)
    {
        if (*initial == '\'')
        {
            fputs(quote, out);
        }
        else
        {
            fputc(*initial, out);
        }
    }
}

void Write_Call(FILE *out, const action_word_t *action, const char *quote)
{
    parameter_t parameters[MOST_PARAMETERS];
    const int count = Action_Parameters(action, parameters);
    fputs(action->name, out);
    for (int i = 0; i < count; i++)
    {
        const parameter_t *parameter = &parameters[i];
        fprintf(out, "%s%s %s", i ? ", " : "(", parameter->type,
                parameter->name);
        WriteDefault(out, parameter->initial, quote);
        fputs(parameter->repeats ? ", ..." : "", out);
    }
    fputs(count ? ")" : "", out);
}
