// Draws the sprites that a TEXTURES lump puts together from patches, as Doom
// does for a wall texture, and hands each to the engine as a lump.

#include <string.h>
#include <strings.h>

#include "m_array.h"
#include "m_misc.h"
#include "m_swap.h"
#include "r_defs.h"
#include "v_fmt.h"
#include "w_internal.h"
#include "w_wad.h"

#include "base/fixed.h"
#include "woof/load/loaded.h"
#include "woof/load/patches.h"

#define CLEAR (-1) // a pixel that no patch covers
#define COLOURS 256
#define END_OF_COLUMN 0xff
#define MOST_PIXELS (1 << 27) // drawn for all sprites together

typedef struct
{
    int width, height;
    int16_t *pixels; // by rows: an index into the palette, or CLEAR
} canvas_t;

// Holds the TEXTURES lumps, which are read before the engine has its tables.
static library_t *textures;
static w_module_t module; // only marks the lumps, which have their data
static int64_t pixels_drawn;

// One clear pixel, for a sprite that is not drawn yet.
static const uint8_t blank[] = {
    1, 0, 1, 0, 0, 0, 0, 0, 12, 0, 0, 0, END_OF_COLUMN};

void Composites_Add(const mods_t *mods, int mod)
{
    if (!textures)
    {
        const library_host_t host = Mods_Host(&loaded_mods, 0, 0);
        textures = Library_New(&host);
    }
    const int first = textures->composites.count;
    Mods_ReadLumps(mods, mod, textures, "TEXTURES", LANGUAGE_TEXTURES);
    for (int i = first; i < textures->composites.count; i++)
    {
        lumpinfo_t lump = {.size = sizeof(blank),
                           .data = blank,
                           .module = &module,
                           .handle.p2.index = i};
        M_CopyLumpName(lump.name, textures->composites.items[i].name);
        W_AddMarker("S_START");
        array_push(lumpinfo, lump);
        numlumps++;
        W_AddMarker("S_END");
    }
}

// A sprite is often made from the lump of its own name, which it hides.
static int FindNamed(const char *name, int namespace)
{
    int lump = (W_CheckNumForName)(name, namespace);
    while (lump >= 0
           && (strncasecmp(lumpinfo[lump].name, name, LUMP_NAME_LENGTH) != 0
               || (int)lumpinfo[lump].namespace != namespace
               || lumpinfo[lump].data == blank))
    {
        lump = lumpinfo[lump].next;
    }
    return lump;
}

static int FindPatch(const composite_part_t *part)
{
    if (strlen(part->name) > LUMP_NAME_LENGTH || strchr(part->name, '/'))
    {
        return Lumps_FindPath(part->name);
    }
    const int lump =
        FindNamed(part->name, part->sprite ? ns_sprites : ns_global);
    return lump >= 0
               ? lump
               : FindNamed(part->name, part->sprite ? ns_global : ns_sprites);
}

static void Plot(canvas_t *canvas, const composite_part_t *part,
                 const patch_t *patch, int x, int y, uint8_t colour)
{
    int width = SHORT(patch->width), height = SHORT(patch->height);
    x = part->flip_x ? width - 1 - x : x;
    y = part->flip_y ? height - 1 - y : y;
    for (int turn = 0; turn < part->quarter_turns; turn++)
    {
        const int old_x = x, old_width = width;
        x = height - 1 - y;
        y = old_x;
        width = height;
        height = old_width;
    }
    x += part->x - (part->use_offsets ? SHORT(patch->leftoffset) : 0);
    y += part->y - (part->use_offsets ? SHORT(patch->topoffset) : 0);
    if (x >= 0 && x < canvas->width && y >= 0 && y < canvas->height)
    {
        canvas->pixels[y * canvas->width + x] = colour;
    }
}

typedef struct
{
    canvas_t *canvas;
    const composite_part_t *part;
} part_drawing_t;

static bool DrawPost(void *user, patch_post_t post)
{
    const part_drawing_t *drawing = user;
    for (int i = 0; i < post.count; i++)
    {
        Plot(drawing->canvas, drawing->part, post.patch, post.x, post.y + i,
             post.colours[i]);
    }
    pixels_drawn += post.count + 1;
    return pixels_drawn < MOST_PIXELS;
}

// False if the lump is no picture.
static bool DrawPart(canvas_t *canvas, const composite_part_t *part, int lump)
{
    const bool is_picture = Patches_Get(lump);
    if (is_picture && pixels_drawn < MOST_PIXELS)
    {
        Patches_Visit(lump, DrawPost, &(part_drawing_t){canvas, part});
    }
    return is_picture;
}

// The engine makes a patch from a picture in which one colour means clear.
static int RarestColour(const canvas_t *canvas)
{
    int counts[COLOURS + 1] = {0}, rarest = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
    {
        counts[canvas->pixels[i] == CLEAR ? COLOURS : canvas->pixels[i]]++;
    }
    for (int colour = 0; colour < COLOURS; colour++)
    {
        rarest = counts[colour] <= counts[rarest] ? colour : rarest;
    }
    return rarest;
}

// A scale of 2 means two pixels to a map unit. A negative one mirrors.
static int Scaled(int length, number_t scale)
{
    return (int)Int_Clamp(NUMBER(length) / Int_Abs(scale), -MOST_COMPOSITE_SIDE,
                          MOST_COMPOSITE_SIDE);
}

static int Sample(int at, int scaled, int length, number_t scale)
{
    const int from = (2 * at + 1) * length / (2 * scaled);
    return scale < 0 ? length - 1 - from : from;
}

// The engine draws a sprite at one pixel to a unit, so it is resampled.
static void Store(const canvas_t *canvas, const composite_t *sprite,
                  lumpinfo_t *lump)
{
    const int width = (int)Int_Max(Scaled(canvas->width, sprite->x_scale), 1);
    const int height = (int)Int_Max(Scaled(canvas->height, sprite->y_scale), 1);
    const int clear = RarestColour(canvas);
    uint8_t *pixels = Memory_Allocate(width, height);
    for (int y = 0; y < height; y++)
    {
        const int row =
            Sample(y, height, canvas->height, sprite->y_scale) * canvas->width;
        for (int x = 0; x < width; x++)
        {
            const int colour = canvas->pixels[row
                                              + Sample(x, width, canvas->width,
                                                       sprite->x_scale)];
            pixels[y * width + x] = (uint8_t)(colour == CLEAR ? clear : colour);
        }
    }
    patch_t *patch = V_LinearToTransPatch(pixels, width, height, &lump->size,
                                          clear, PU_STATIC, NULL);
    patch->leftoffset = SHORT(Scaled(sprite->left, sprite->x_scale));
    patch->topoffset = SHORT(Scaled(sprite->top, sprite->y_scale));
    lump->data = patch;
    pixels_drawn += (int64_t)width * height;
    free(pixels);
}

static void Draw(const composite_t *sprite, lumpinfo_t *lump,
                 diagnostics_t *diagnostics)
{
    const size_t area = (size_t)sprite->width * sprite->height;
    pixels_drawn += (int64_t)area;
    if (pixels_drawn >= MOST_PIXELS)
    {
        Diagnostics_Add(
            diagnostics, SEVERITY_WARNING, sprite->position,
            "the sprites of TEXTURES have more than the limit of %d pixels",
            MOST_PIXELS);
        return;
    }
    canvas_t canvas = {sprite->width, sprite->height,
                       Memory_Allocate(area, sizeof(int16_t))};
    memset(canvas.pixels, CLEAR, area * sizeof(int16_t));
    for (int i = 0; i < sprite->part_count; i++)
    {
        const composite_part_t *part = &sprite->parts[i];
        if (!DrawPart(&canvas, part, FindPatch(part)))
        {
            Diagnostics_Add(diagnostics, SEVERITY_WARNING, part->position,
                            "there is no picture '%s' for the sprite %s",
                            part->name, sprite->name);
        }
    }
    Store(&canvas, sprite, lump);
    free(canvas.pixels);
}

// A fault in TEXTURES spoils only looks, so it is a warning.
void Composites_Draw(diagnostics_t *diagnostics)
{
    if (!textures)
    {
        return;
    }
    for (int i = 0; i < textures->diagnostics.findings.count; i++)
    {
        const finding_t *finding = &textures->diagnostics.findings.items[i];
        Diagnostics_Add(diagnostics, SEVERITY_WARNING, finding->position, "%s",
                        finding->text);
    }
    for (int i = 0; i < numlumps; i++)
    {
        if (lumpinfo[i].size > 0 && lumpinfo[i].module == &module)
        {
            Draw(&textures->composites.items[lumpinfo[i].handle.p2.index],
                 &lumpinfo[i], diagnostics);
        }
    }
}
