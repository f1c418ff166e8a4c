// Errors, warnings and notes about a mod, each with its file and line, as a
// compiler gives them. All zeros is an empty list.

#ifndef DECORATE_DIAGNOSTICS_H
#define DECORATE_DIAGNOSTICS_H

#include <stdbool.h>
#include <stdio.h>

#include "base/arena.h"
#include "base/list.h"

typedef struct
{
    const char *name; // as messages show it
    const char *text; // from Text_Decode
    int mod;          // the host's number for the WAD, pk3 or folder
    int order;        // of reading
} source_t;

typedef struct
{
    const source_t *source; // NULL for no place
    int line;               // from 1
    int offset;             // bytes into the text
} position_t;

typedef enum
{
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR,
    SEVERITY_COUNT
} severity_t;

typedef struct
{
    severity_t severity;
    position_t position;
    const char *text;
    int order; // of finding
} finding_t;

// Of each severity. Further ones are only counted.
#define MOST_FINDINGS 10000

typedef struct diagnostics_s
{
    LIST(finding_t) findings;
    int count[SEVERITY_COUNT];
    bool muted; // drops every finding, uncounted
    int hints;  // searches for a nearest name so far
    arena_t arena;
} diagnostics_t;

// A modder's text goes in as an argument, never as the format.
void Diagnostics_Add(diagnostics_t *diagnostics, severity_t severity,
                     position_t position, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// Whether to search for a nearest name. Hints stop after some hundreds, so
// that typos cannot make loading slow.
bool Diagnostics_WantHint(diagnostics_t *diagnostics);

// The same, for a search among as many names as a mod likes.
bool Diagnostics_WantHintAmong(diagnostics_t *diagnostics, int names);

// The format and values of "unknown KIND 'NAME'; did you mean 'NEAREST'?" The
// nearest may be NULL.
#define UNKNOWN_NAME(kind, name, nearest)                                      \
    (nearest) ? "unknown %s '%s'; did you mean '%s'?" : "unknown %s '%s'%s",   \
        kind, name, (nearest) ? (nearest) : ""

void Diagnostics_Unknown(diagnostics_t *diagnostics, severity_t severity,
                         position_t position, const char *kind,
                         const char *name, const char *nearest);

// By file, then by place in the file.
void Diagnostics_Sort(diagnostics_t *diagnostics);

void Diagnostics_Free(diagnostics_t *diagnostics);

// Writes "file:line:column: error: text" as snprintf would.
void Finding_Format(const finding_t *finding, char *line, size_t size);

// That line, then the source line with a caret under the place.
void Finding_Print(const finding_t *finding, FILE *file);

#endif
