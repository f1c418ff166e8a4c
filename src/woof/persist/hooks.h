#ifndef WOOF_PERSIST_HOOKS_H
#define WOOF_PERSIST_HOOKS_H

#include <stdbool.h>
#include <stdint.h>

// In place of M_WriteFile: adds Earshot's block. On failure errno says why.
bool ES_WriteSave(const char *path, const uint8_t *bytes, int size);

// In place of M_ReadFile, before anything is touched. Gives the size, or 0
// once it has told the player why the save is refused.
int ES_ReadSave(const char *path, uint8_t **bytes, bool from_command_line);

// The engine's own part of the save that was read is in place.
void ES_SaveLoaded(void);

// A game starts, is loaded or is restarted, or a demo begins.
void ES_NewGame(void);

// Both give the place of the demo's own header; NULL if it is refused.
uint8_t *ES_MarkDemo(uint8_t *demo);
uint8_t *ES_OpenDemo(const char *name, uint8_t *demo, int size);

#endif
