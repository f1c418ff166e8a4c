// A hash of the play simulation, which -checksums writes each tic to find a
// desync.

#ifndef WOOF_REMOTE_CHECKSUM_H
#define WOOF_REMOTE_CHECKSUM_H

#include <stdint.h>

// Of the engine's objects, sectors, lines, players and random numbers. It uses
// nothing of Earshot's, so that the tests can link it into unpatched Woof.
uint64_t Checksum_Engine(void);

#endif
