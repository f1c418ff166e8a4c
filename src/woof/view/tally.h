// The stealth statistics of a level, for all players together: counted during
// play, and drawn on the intermission screen.

#ifndef WOOF_VIEW_TALLY_H
#define WOOF_VIEW_TALLY_H

#include <stdint.h>

typedef struct
{
    int32_t spotted;   // one for each chase, however many join in
    int32_t takedowns; // kills by surprise
    int32_t knockouts;
    int32_t bodies; // found by monsters
} tally_t;

void Tally_Start(void);

// It stands until the next level starts.
tally_t Tally_Now(void);

// "ghost", "shadow", "prowler" or "brawler".
const char *Tally_Rank(void);

#endif
