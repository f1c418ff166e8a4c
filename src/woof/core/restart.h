// A game of another edition needs other rules from the moment that the mods
// are read, and perhaps other bundled files. So the program starts itself
// again for it, with the same command line.

#ifndef WOOF_CORE_RESTART_H
#define WOOF_CORE_RESTART_H

#include <stdio.h>

#include "formats/stamp.h"

// Call before anything changes the command line.
void Restart_Start(void);

// Leaves a value for the next run, which finds it with Restart_Passed: NULL if
// there is none.
void Restart_Pass(const char *name, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
const char *Restart_Passed(const char *name);
int Restart_PassedNumber(const char *name, int index, int otherwise);

// The same for an open file, which goes on where it was. Restart_PassFile gives
// back the file, and passes nothing for NULL.
FILE *Restart_PassFile(const char *name, FILE *file);
FILE *Restart_PassedFile(const char *name, const char *mode);

// Says so in one line, which begins with `reason`. With `same_start` the next
// run begins its game as the command line says; if not, that is left to it.
_Noreturn void Restart_As(const stamp_t *stamp, bool same_start,
                          const char *reason);

// Asks a trial run of that edition, and waits for it. The trial finds the
// question with Restart_Passed("QUESTION").
bool Restart_Ask(const stamp_t *stamp, const char *question,
                 refusal_t *refusal);

// Ends a trial run. NULL means yes.
_Noreturn void Restart_Answer(const refusal_t *refusal);

#endif
