// The entries of an Acoustics block: how loud each noise is, and what muffles.

#ifndef VOCAB_ACOUSTICS_H
#define VOCAB_ACOUSTICS_H

#include <stdint.h>

#include "base/list.h"

typedef enum
{
    // The weapons come first, in the engine's order.
    NOISE_FIST,
    NOISE_PISTOL,
    NOISE_SHOTGUN,
    NOISE_CHAINGUN,
    NOISE_ROCKET_LAUNCHER,
    NOISE_PLASMA_RIFLE,
    NOISE_BFG9000,
    NOISE_CHAINSAW,
    NOISE_SUPER_SHOTGUN,
    NOISE_EXPLOSION,
    NOISE_MISSILE_IMPACT,
    NOISE_BULLET_IMPACT,
    NOISE_DEATH_CRY,
    NOISE_RUN,
    NOISE_WALK,
    NOISE_LAND,
    NOISE_DOOR,
    NOISE_SWITCH,
    NOISE_MONSTER_ATTACK,
    LOSS_SHADOW,
    LOSS_DOOR,
    LOSS_BLOCK,
    LOSS_WALL,
    LOSS_WALL_PER_UNIT,
    WALK_PACE,
    ACOUSTIC_COUNT
} acoustic_t;

#define WEAPON_NOISE_COUNT (NOISE_SUPER_SHOTGUN + 1)
#define FULL_LOUDNESS 100

typedef struct
{
    const char *name;
    const char *unit;
    int32_t initial, high; // none goes below 0
    const char *help;
    int since; // the edition that brought it
} acoustic_word_t;

extern const acoustic_word_t acoustic_words[ACOUSTIC_COUNT];

// These two take a name before the value: a flat's, and a weapon's entry.
extern const acoustic_word_t acoustic_flat_word;
extern const acoustic_word_t acoustic_flash_word;

typedef struct
{
    char name[9];
    int32_t percent;
} flat_loudness_t;

typedef struct
{
    int32_t value[ACOUSTIC_COUNT];
    int32_t flash[WEAPON_NOISE_COUNT]; // tics
    LIST(flat_loudness_t) flats;
} acoustics_t;

acoustics_t Acoustics_Defaults(void);
void Acoustics_Free(acoustics_t *acoustics);

// Names ignore case, and only their first eight characters count.
void Acoustics_SetFlat(acoustics_t *acoustics, const char *name, int percent);
int Acoustics_FlatPercent(const acoustics_t *acoustics, const char *name);

#endif
