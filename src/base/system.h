// All that differs between operating systems. Each has its files in system/,
// and cmake/Libraries.cmake chooses them. Paths are UTF-8. On failure, errno
// says why.

#ifndef BASE_SYSTEM_H
#define BASE_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>

#include "base/arena.h"

// ---- Files

// The characters that end a folder's name in a path. '/' always is one.
extern const char system_separators[];

// Where the bundled mods are installed, from the program's folder.
extern const char system_mods_folder[];

// Lets a mod's thousands of files be open at once, and keeps the standard
// streams from changing line ends.
void System_Start(void);

// Absolute, with no links, and with '/' between its parts. NULL if there is no
// such file. Release with free.
char *System_RealPath(const char *path);

bool System_IsLink(const char *path);

// In one step, and in place of any file that has the new name.
bool System_Rename(const char *from, const char *to);

// Returns when what was flushed is on the disk.
bool System_Sync(FILE *file);

// From now on, no whole line waits in the buffer.
void System_FlushLines(FILE *file);

// A file with no name, to write and read, that vanishes when it is closed.
FILE *System_Scratch(void);

// ---- Programs
//
// A command is a list of words that ends with NULL. A program that is started
// gets this one's environment and open files.

void System_SetVariable(const char *name, const char *value);

// The number by which a program that is started can take up an open file.
int System_FileNumber(FILE *file);
FILE *System_InheritedFile(int number, const char *mode);

// Runs the command to its end, and gives its exit status, or -1. Its errors are
// dropped, as is its output if that is NULL.
int System_Run(char *const *command, FILE *input, FILE *output);

// The command takes this program's place. It returns only on failure.
void System_Become(char *const *command);

// On one line, quoted for the system's shell.
void System_PrintCommand(char *const *command);

// For the launcher's advice to a player who has no IWAD: how to get Freedoom,
// and a folder that the engine searches.
extern const char system_freedoom_advice[];
const char *System_IwadFolder(arena_t *arena);

// A fork() whose child ends with its parent. Only POSIX has it, so the other
// systems are built without the solver.
int System_Fork(void);

#endif
