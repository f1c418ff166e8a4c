// Walks the blockmap for a move, and passes over what is plainly out of its
// way.

#ifndef WOOF_CORE_SHORTCUTS_BLOCKS_H
#define WOOF_CORE_SHORTCUTS_BLOCKS_H

void Blocks_Open(void);
void Blocks_Close(void);

#endif
