// Adds the mods' sprite names to the engine's, and fills in missing frames and
// rotations, which would stop the engine.

#include <string.h>

#include "dsdhacked.h"
#include "info.h"
#include "r_defs.h"
#include "r_state.h"
#include "w_wad.h"
#include "z_zone.h"

#include "woof/load/hooks.h"
#include "woof/load/loaded.h"

#define ROTATIONS 8
#define NO_LUMP (-1)

static names_t numbers;
static int next_number;

int Sprites_Number(const char *name)
{
    if (!next_number)
    {
        next_number = num_sprites;
        for (int i = 0; i < num_sprites; i++)
        {
            if (sprnames[i])
            {
                Names_Set(&numbers, sprnames[i], i);
            }
        }
    }
    if (Names_Get(&numbers, name) == NAME_ABSENT)
    {
        dsdh_EnsureSpritesCapacity(next_number);
        sprnames[next_number] = strdup(name);
        Names_Set(&numbers, sprnames[next_number], next_number);
        next_number++;
    }
    return Names_Get(&numbers, name);
}

// Each missing view borrows the nearest one that there is.
void ES_MendRotations(short *lumps, unsigned char *flips, const char *sprite,
                      int picture)
{
    Diagnostics_Add(
        &loaded.library->diagnostics, SEVERITY_WARNING, (position_t){0},
        "the picture %.4s %c lacks some rotations, which borrow the nearest",
        sprite, 'A' + picture);
    short given[ROTATIONS];
    memcpy(given, lumps, sizeof(given));
    for (int view = 0; view < ROTATIONS; view++)
    {
        for (int step = 1; step <= ROTATIONS && lumps[view] == NO_LUMP; step++)
        {
            const int turn = step % 2 ? (step + 1) / 2 : ROTATIONS - step / 2;
            lumps[view] = given[(view + turn) % ROTATIONS];
            flips[view] = flips[(view + turn) % ROTATIONS];
        }
    }
}

static bool HasPicture(int sprite, int picture)
{
    return picture < sprites[sprite].numframes
           && sprites[sprite].spriteframes[picture].lump[0] != NO_LUMP;
}

// The sprite and frame, such as TROOA, of each picture among the lumps.
static names_t ListPictures(arena_t *arena)
{
    names_t pictures = {0};
    for (int i = 0; i < numlumps; i++)
    {
        const char *name = lumpinfo[i].name;
        for (int at = SPRITE_NAME_LENGTH; lumpinfo[i].namespace == ns_sprites
                                          && at < LUMP_NAME_LENGTH && name[at];
             at += 2)
        {
            Names_Set(&pictures,
                      Arena_Format(arena, "%.4s%c", name,
                                   name[at] == '^' ? '\\' : name[at]),
                      0);
        }
    }
    return pictures;
}

// Once for each sprite in each class, even one that is left out. A frame that
// takes no time is not seen.
void Sprites_WarnOfMissing(library_t *library)
{
    arena_t arena = {0};
    names_t pictures = ListPictures(&arena), warned = {0};
    for (int i = 0; i < library->frames.count; i++)
    {
        const frame_t *frame = &library->frames.items[i];
        char picture[SPRITE_NAME_LENGTH + 2];
        snprintf(picture, sizeof(picture), "%s%c", frame->sprite,
                 'A' + frame->picture);
        if (library->classes.items[frame->owner]->origin != ORIGIN_MOD
            || frame->tics == 0 || !frame->sprite[0]
            || !strcmp(frame->sprite, "TNT1") || frame->picture == SAME_PICTURE
            || Names_Get(&pictures, picture) != NAME_ABSENT
            || Names_Get(&warned, frame->sprite) == frame->owner)
        {
            continue;
        }
        Names_Set(&warned, frame->sprite, frame->owner);
        Diagnostics_Add(&library->diagnostics, SEVERITY_WARNING,
                        frame->position,
                        "there is no picture %s %c, so nothing is drawn",
                        frame->sprite, 'A' + frame->picture);
    }
    Names_Free(&pictures);
    Names_Free(&warned);
    Arena_Free(&arena);
}

// `####` can pair any sprite with any frame, so every sprite gets them all.
void Sprites_Complete(void)
{
    const spriteframe_t blank = sprites[SPR_TNT1].spriteframes[0];
    for (int i = 0; i < num_sprites; i++)
    {
        if (!sprnames[i])
        {
            continue;
        }
        spriteframe_t *frames =
            Z_Malloc(SPRITE_FRAME_COUNT * sizeof(*frames), PU_STATIC, NULL);
        for (int picture = 0; picture < SPRITE_FRAME_COUNT; picture++)
        {
            frames[picture] = HasPicture(i, picture)
                                  ? sprites[i].spriteframes[picture]
                                  : blank;
        }
        Z_Free(sprites[i].spriteframes);
        sprites[i].spriteframes = frames;
        sprites[i].numframes = SPRITE_FRAME_COUNT;
    }
}
