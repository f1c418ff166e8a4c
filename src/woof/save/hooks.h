// Woof's calls for saves, demos and peers.

#ifndef WOOF_SAVE_HOOKS_H
#define WOOF_SAVE_HOOKS_H

#include <stdbool.h>
#include <stdint.h>

struct mobj_s;

// In place of M_WriteFile: adds Earshot's block. On failure errno says why.
bool ES_WriteSave(const char *path, const uint8_t *bytes, int size);

// In place of M_ReadFile, before anything is touched. Gives the size, or 0
// once it has told the player why the save is refused.
int ES_ReadSave(const char *path, uint8_t **bytes, bool from_command_line);

// Its class, state and sprite are still the save's numbers.
void ES_MobjRead(struct mobj_s *mobj);

// The engine's own part of the save that was read is in place.
void ES_SaveLoaded(void);

// A game starts, is loaded or is restarted, or a demo begins.
void ES_NewGame(void);

// The mods are read, and neither sound nor the network has started. `slot` is
// that of -loadgame, or negative.
void ES_ModsRead(int slot);

// True if the program was restarted for a game, which has now begun.
bool ES_ResumeGame(void);

// The player has chosen a new game. If this run was started for a save of
// another edition, the program starts itself again.
void ES_NewGameChosen(int skill, int episode, int map);

void ES_RecordingBegins(void);

// Those that follow each player's tic in the present demo: 0 or 1.
int ES_ExtraDemoBytes(void);

// In place of M_WriteFile: adds the mark.
bool ES_WriteDemo(const char *path, const uint8_t *demo, int size);

// Gives the place of the demo's own header; NULL if it is refused.
uint8_t *ES_OpenDemo(const char *name, uint8_t *demo, int size);

// `first` and `second` are the two digests of the handshake.
void ES_GreetPeers(uint8_t *first, uint8_t *second);

// On the server: NULL, or why the guest cannot join.
const char *ES_RefuseGuest(const uint8_t *first, const uint8_t *second,
                           const uint8_t *host_first,
                           const uint8_t *host_second);

// On a guest, for a stock server that lets anyone in. It exits if they differ.
void ES_CheckHost(const uint8_t *first, const uint8_t *second);

// If so, there is no reason to ask the master server for a way through.
bool ES_IsThisMachine(const char *address);

// Joins the lifecycle, before the engine starts.
void Demos_Start(void);

#endif
