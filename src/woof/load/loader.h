// Where the definitions came from, and reading them again. Good from
// engine_ready on.

#ifndef WOOF_LOAD_LOADER_H
#define WOOF_LOAD_LOADER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Of all that affects play, DEHACKED included; not of paths, comments, layout
// or encodings. It follows a reload. 0 exactly when nothing is loaded.
uint64_t Definitions_Fingerprint(void);

// The file names, without folders, of the mods that brought definitions.
int Definitions_ModCount(void);
const char *Definitions_ModName(int index);

// Reads the files again, and takes their sense properties and Acoustics. On
// any error the old values stay and the result is false. Either way `message`
// gets a few lines for the screen.
bool Definitions_ReloadSenses(char *message, size_t size);

#endif
