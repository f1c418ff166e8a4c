// Lets a tool try something in the running game and then take it back. This is
// the only place that knows how: today it is a fork() of the headless process.

#ifndef WOOF_REMOTE_SNAPSHOT_H
#define WOOF_REMOTE_SNAPSHOT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Runs `work`, and then undoes all that it did, except to lasting memory. It
// may be nested. False if the work ended in an error of the engine's.
bool Snapshot_Try(void (*work)(void *context), void *context);

// Zeroed memory that later calls of Snapshot_Try do not take back. It costs
// nothing until it is written, and is never freed.
void *Snapshot_Lasting(size_t count, size_t size);

// The processor time spent so far, that of undone work included.
int64_t Snapshot_Milliseconds(void);

#endif
