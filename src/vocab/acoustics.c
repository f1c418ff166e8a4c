#include "vocab/acoustics.h"

#include <stdbool.h>
#include <string.h>
#include <strings.h>

#define FLAT_NAME_LENGTH 8

const acoustic_word_t acoustic_words[ACOUSTIC_COUNT] = {
    [NOISE_FIST] = {.name = "Fist", "loudness", 5, 100, "A punch that hits."},
    [NOISE_PISTOL] =
        {.name = "Pistol", "loudness", 100, 100, "Each pistol shot."},
    [NOISE_SHOTGUN] =
        {.name = "Shotgun", "loudness", 100, 100, "Each shotgun blast."},
    [NOISE_CHAINGUN] =
        {.name = "Chaingun", "loudness", 100, 100, "Each chaingun round."},
    [NOISE_ROCKET_LAUNCHER] =
        {.name = "RocketLauncher", "loudness", 100, 100, "Each rocket launch."},
    [NOISE_PLASMA_RIFLE] =
        {.name = "PlasmaRifle", "loudness", 100, 100, "Each plasma bolt."},
    [NOISE_BFG9000] =
        {.name = "BFG9000", "loudness", 100, 100, "The BFG's discharge."},
    [NOISE_CHAINSAW] = {.name = "Chainsaw",
                        "loudness",
                        100,
                        100,
                        "Each stroke of the chainsaw."},
    [NOISE_SUPER_SHOTGUN] = {.name = "SuperShotgun",
                             "loudness",
                             100,
                             100,
                             "Each super shotgun blast."},
    [NOISE_EXPLOSION] =
        {.name = "Explosion",
         "loudness",
         100,
         100,
         "A blast that a player or a friend caused, at its own place."},
    [NOISE_MISSILE_IMPACT] = {.name = "MissileImpact",
                              "loudness",
                              50,
                              100,
                              "A player's missile, where it hits."},
    [NOISE_BULLET_IMPACT] =
        {.name = "BulletImpact",
         "loudness",
         50,
         100,
         "A player's bullet, where it hits a wall or a bloodless thing."},
    [NOISE_DEATH_CRY] = {.name = "DeathCry",
                         "loudness",
                         50,
                         100,
                         "A monster that a player kills, unless by surprise."},
    [NOISE_RUN] = {.name = "Run",
                   "loudness",
                   40,
                   100,
                   "A footstep every 10 tics, above 12 units a tic."},
    [NOISE_WALK] = {.name = "Walk",
                    "loudness",
                    0,
                    100,
                    "A footstep every 10 tics, at a slower pace."},
    [NOISE_LAND] = {.name = "Land",
                    "loudness",
                    50,
                    100,
                    "A fall hard enough for the grunt."},
    [NOISE_DOOR] = {.name = "Door",
                    "loudness",
                    40,
                    100,
                    "A door or lift that a player starts, at its own place."},
    [NOISE_SWITCH] = {.name = "Switch",
                      "loudness",
                      25,
                      100,
                      "A switch that a player works."},
    [NOISE_MONSTER_ATTACK] =
        {.name = "MonsterAttack",
         "loudness",
         60,
         100,
         "A monster's attack on a player. Hearers learn what it knows."},
    [LOSS_SHADOW] = {.name = "ShadowLoss",
                     "units",
                     128,
                     32767,
                     "Muffling when there is no line of sight."},
    [LOSS_DOOR] = {.name = "DoorLoss",
                   "units",
                   128,
                   32767,
                   "Muffling for each shut stretch on the way."},
    [LOSS_BLOCK] = {.name = "BlockLoss",
                    "units",
                    128,
                    32767,
                    "Muffling for the first sound-blocking line. The second "
                    "ends the sound."},
    [LOSS_WALL] = {.name = "WallLoss",
                   "units",
                   256,
                   32767,
                   "Muffling for each solid wall on the straight line."},
    [LOSS_WALL_PER_UNIT] =
        {.name = "WallLossPerUnit",
         "units",
         4,
         32767,
         "Further muffling for each unit of a wall's thickness."},
    [WALK_PACE] =
        {.name = "WalkPace",
         "units a tic",
         12,
         64,
         "A faster step is a run. A sneak is 8.3, and a diagonal walk 11.5.",
         .since = 2},
};

const acoustic_word_t acoustic_flat_word = {
    .name = "Flat",
    "percent",
    100,
    10000,
    "Scales steps and landings on the named flat."};

const acoustic_word_t acoustic_flash_word = {
    .name = "Flash",
    "tics",
    12,
    3500,
    "How long the named weapon lights its owner fully. 0 hides the flash."};

acoustics_t Acoustics_Defaults(void)
{
    acoustics_t acoustics = {0};
    for (int i = 0; i < ACOUSTIC_COUNT; i++)
    {
        acoustics.value[i] = acoustic_words[i].initial;
    }
    for (int i = 0; i < WEAPON_NOISE_COUNT; i++)
    {
        const bool fires = i != NOISE_FIST && i != NOISE_CHAINSAW;
        acoustics.flash[i] = fires ? acoustic_flash_word.initial : 0;
    }
    return acoustics;
}

void Acoustics_Free(acoustics_t *acoustics)
{
    LIST_FREE(&acoustics->flats);
}

static flat_loudness_t *FindFlat(const acoustics_t *acoustics, const char *name)
{
    for (int i = 0; i < acoustics->flats.count; i++)
    {
        flat_loudness_t *flat = &acoustics->flats.items[i];
        if (!strncasecmp(flat->name, name, FLAT_NAME_LENGTH))
        {
            return flat;
        }
    }
    return NULL;
}

void Acoustics_SetFlat(acoustics_t *acoustics, const char *name, int percent)
{
    flat_loudness_t *known = FindFlat(acoustics, name);
    if (known)
    {
        known->percent = percent;
        return;
    }
    flat_loudness_t flat = {.percent = percent};
    memcpy(flat.name, name, strnlen(name, FLAT_NAME_LENGTH));
    LIST_PUSH(&acoustics->flats, flat);
}

int Acoustics_FlatPercent(const acoustics_t *acoustics, const char *name)
{
    const flat_loudness_t *flat = FindFlat(acoustics, name);
    return flat ? flat->percent : acoustic_flat_word.initial;
}
