// The buttons that Doom's ticcmd_t lacks, as bits of its `extra`. Demos and
// packets carry them. They are all up with no definitions, and in edition 1.

#ifndef WOOF_CORE_BUTTONS_H
#define WOOF_CORE_BUTTONS_H

// Each is down for as long as its key is.
enum
{
    BUTTON_ALTFIRE = 1 << 0,
    BUTTON_RELOAD = 1 << 1,
    BUTTON_CROUCH = 1 << 2,
    // The bits above these choose a weapon: see actor/weapons/owning.h.
};

// What they add to each player's tic.
#define BUTTON_BYTES 1

#endif
