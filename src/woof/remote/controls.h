// The local player's controls, worked by a program one tic at a time. They
// enter where the keyboard's do, so demos record them and peers receive them.

#ifndef WOOF_REMOTE_CONTROLS_H
#define WOOF_REMOTE_CONTROLS_H

#include <stdbool.h>
#include <stdint.h>

// What the movement keys give, in the engine's units of thrust.
#define CONTROLS_WALK 25
#define CONTROLS_RUN 50
#define CONTROLS_SIDESTEP 24
#define CONTROLS_SIDERUN 40

typedef struct
{
    int forward;
    int right;
    int16_t turn; // 65536ths of a circle, to the left
    bool fire;
    bool use;
    uint8_t extra; // the bits of core/buttons.h
    bool restart;
    bool change_weapon;
    int weapon;
    bool from_keys; // in place of all the above, what the keys that are down
                    // give
} controls_t;

// From now on, only Controls_Step makes time pass.
void Controls_Take(void);

// Runs one tic. With -watch, it draws until that tic is due.
void Controls_Step(controls_t controls);

// The first key bound to an input, which is named as in the config file but
// without "input_". Negative if there is no such input, or it has no key.
int Controls_FindKey(const char *input_name);

// Presses or releases a key in the game; the menus never see it.
void Controls_SendKey(int key, bool down);

#endif
