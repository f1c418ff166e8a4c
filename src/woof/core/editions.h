// Chooses the edition of this run, and swaps Earshot's bundled files for those
// that an earlier edition came with. base/edition.h says what an edition is.

#ifndef WOOF_CORE_EDITIONS_H
#define WOOF_CORE_EDITIONS_H

#include "formats/stamp.h"

// Takes the edition from a restart, or else from -edition.
void Editions_Start(void);

// What a scenario asks for, or 0 if it does not say. It counts only if nothing
// else has chosen.
void Editions_OfScenario(int edition);

// The edition of the bundled files that are loaded, or NO_BUNDLE.
int Editions_Bundle(void);

// Whether a game with that stamp can be played without a restart.
bool Editions_Suit(const stamp_t *stamp);

// What a new game is played in, whichever save this run was started for.
stamp_t Editions_OfNewGames(void);

#endif
