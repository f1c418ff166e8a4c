// What a monster is doing, as traces, scenarios and A_JumpIfMode name it.

#ifndef VOCAB_MODES_H
#define VOCAB_MODES_H

typedef enum
{
    MODE_IDLE,
    MODE_PATROL,
    MODE_SUSPICIOUS,
    MODE_INVESTIGATE,
    MODE_FIGHT,
    MODE_PURSUE,
    MODE_SEARCH,
    MODE_RETURN,
    MODE_DEAD,
    MODE_UNCONSCIOUS, // only in reports: to its own mind it is dead
    MODE_COUNT
} mind_mode_t;

extern const char *const mode_names[MODE_COUNT];

// Ignores case. MODE_COUNT if there is none of that name.
mind_mode_t Mode_Find(const char *name);

#endif
