#include "decorate/diagnostics.h"

#include <stdarg.h>
#include <string.h>

#define LONGEST_TEXT 400
#define LAST_COLUMN 65535 // counting further would make long lines slow
#define MOST_HINTS 500
#define NAMES_IN_A_HINT 1000
#define EXCERPT_REACH 100 // bytes shown on either side of the caret

static const char *const severity_names[SEVERITY_COUNT] = {"note", "warning",
                                                           "error"};

static bool IsContinuation(char byte)
{
    return (byte & 0xc0) == 0x80;
}

// Keeps a message to one line of whole characters.
static size_t Tidy(char *text)
{
    size_t length = 0;
    for (; text[length]; length++)
    {
        text[length] = (unsigned char)text[length] < ' ' ? ' ' : text[length];
    }
    if (length > LONGEST_TEXT)
    {
        for (length = LONGEST_TEXT; length && IsContinuation(text[length]);)
        {
            length--;
        }
    }
    return length;
}

void Diagnostics_Add(diagnostics_t *diagnostics, severity_t severity,
                     position_t position, const char *format, ...)
{
    if (diagnostics->muted || ++diagnostics->count[severity] > MOST_FINDINGS)
    {
        return;
    }
    char text[LONGEST_TEXT + 2];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof(text), format, values);
    va_end(values);

    const finding_t finding = {
        severity, position, Arena_String(&diagnostics->arena, text, Tidy(text)),
        diagnostics->findings.count};
    LIST_PUSH(&diagnostics->findings, finding);
}

bool Diagnostics_WantHint(diagnostics_t *diagnostics)
{
    return Diagnostics_WantHintAmong(diagnostics, 0);
}

bool Diagnostics_WantHintAmong(diagnostics_t *diagnostics, int names)
{
    const bool wanted = !diagnostics->muted && diagnostics->hints < MOST_HINTS;
    diagnostics->hints += wanted ? 1 + names / NAMES_IN_A_HINT : 0;
    return wanted;
}

void Diagnostics_Unknown(diagnostics_t *diagnostics, severity_t severity,
                         position_t position, const char *kind,
                         const char *name, const char *nearest)
{
    Diagnostics_Add(diagnostics, severity, position,
                    UNKNOWN_NAME(kind, name, nearest));
}

static int CompareFindings(const void *left, const void *right)
{
    const finding_t *a = left, *b = right;
    const int a_file = a->position.source ? a->position.source->order : -1;
    const int b_file = b->position.source ? b->position.source->order : -1;
    if (a_file != b_file)
    {
        return a_file - b_file;
    }
    return a->position.offset != b->position.offset
               ? a->position.offset - b->position.offset
               : a->order - b->order;
}

void Diagnostics_Sort(diagnostics_t *diagnostics)
{
    if (diagnostics->findings.count)
    {
        qsort(diagnostics->findings.items, diagnostics->findings.count,
              sizeof(finding_t), CompareFindings);
    }
}

void Diagnostics_Free(diagnostics_t *diagnostics)
{
    LIST_FREE(&diagnostics->findings);
    Arena_Free(&diagnostics->arena);
    *diagnostics = (diagnostics_t){0};
}

// In characters, from 1.
static int Column(position_t position)
{
    const char *text = position.source->text;
    int column = 1;
    for (int at = position.offset;
         at > 0 && text[at - 1] != '\n' && column < LAST_COLUMN; at--)
    {
        column += !IsContinuation(text[at - 1]);
    }
    return column;
}

void Finding_Format(const finding_t *finding, char *line, size_t size)
{
    const position_t position = finding->position;
    const char *severity = severity_names[finding->severity];
    if (position.source)
    {
        snprintf(line, size, "%s:%d:%d: %s: %s", position.source->name,
                 position.line, Column(position), severity, finding->text);
    }
    else
    {
        snprintf(line, size, "earshot: %s: %s", severity, finding->text);
    }
}

static void PrintExcerpt(position_t position, FILE *file)
{
    const char *text = position.source->text;
    const char *caret = text + position.offset;
    const char *start = caret, *end = caret;
    while (start > text && start[-1] != '\n'
           && (caret - start < EXCERPT_REACH || IsContinuation(*start)))
    {
        start--;
    }
    while (*end && *end != '\n'
           && (end - caret < EXCERPT_REACH || IsContinuation(*end)))
    {
        end++;
    }
    if (start == end)
    {
        return;
    }
    fprintf(file, "%6d | ", position.line);
    for (const char *at = start; at < end; at++)
    {
        fputc((unsigned char)*at < ' ' && *at != '\t' ? ' ' : *at, file);
    }
    fputs("\n       | ", file);
    for (const char *at = start; at < caret; at++)
    {
        if (!IsContinuation(*at))
        {
            fputc(*at == '\t' ? '\t' : ' ', file);
        }
    }
    fputs("^\n", file);
}

void Finding_Print(const finding_t *finding, FILE *file)
{
    char line[8192];
    Finding_Format(finding, line, sizeof(line));
    fprintf(file, "%s\n", line);
    if (finding->position.source)
    {
        PrintExcerpt(finding->position, file);
    }
}
