// Scale, translucency and translation, as the renderer asks for them.

#include "base/angle.h"
#include "doomstat.h"
#include "r_bmaps.h"
#include "r_data.h"
#include "r_draw.h"
#include "r_main.h"
#include "r_state.h"
#include "vocab/constants.h"
#include "w_wad.h"
#include "woof/actor/colours.h"
#include "woof/actor/hands/hands.h"
#include "woof/actor/hands/hooks.h"
#include "woof/actor/hooks.h"
#include "woof/object/extras.h"
#include "woof/object/flags.h"

#define SMALLEST_SCALE (FIX_ONE / 128)
#define LARGEST_SCALE FIX(32)
#define SMALLEST_ON_SCREEN (FIX_ONE / 512)
#define LARGEST_ON_SCREEN FIX(120)
#define BOB_HEIGHT 8
#define BOB_PERIOD 64 // tics
#define COLOURS 256
#define BRIGHTEST_SOOT 80 // of 255

static int BlendLevel(const mobj_t *mobj)
{
    const values_t *values = Values_Of(mobj);
    fix_t alpha = values->alpha;
    switch (values->style)
    {
        case ZD_STYLE_NONE:
            return 0;
        case ZD_STYLE_SOULTRANS:
            alpha = FIX(3) / 4;
            break;
        case ZD_STYLE_SHADOW:
            alpha = FIX(3) / 10;
            break;
        case STYLE_STOCK:
        case ZD_STYLE_NORMAL:
        case ZD_STYLE_STENCIL:
        case ZD_STYLE_FUZZY:
        case ZD_STYLE_OPTFUZZY:
            alpha = Values_HasFlag(values, FLAG_STEALTH)
                            || (values->style == STYLE_STOCK
                                && mobj->flags & MF_TRANSLUCENT)
                        ? alpha
                        : FIX_ONE;
            break;
        default:
            break;
    }
    return (int)Int_Clamp(((int64_t)alpha * BLEND_LEVELS + FIX_ONE * 3 / 4)
                              >> FIX_BITS,
                          0, BLEND_LEVELS);
}

// A crouching player has no frames of his own, so he is drawn shorter.
static fix_t HeightScale(const mobj_t *mobj)
{
    const fix_t scale = Values_Of(mobj)->scale_y;
    return scale - ES_Crouch(mobj, scale);
}

static fix_t Magnitude(fix_t scale)
{
    return (fix_t)Int_Min(Int_Abs(scale), LARGEST_SCALE);
}

// Too far from life size, the renderer's sums would overflow.
static bool IsDrawable(const es_shape_t *shape, fix_t scale, int64_t above_eye)
{
    const fix_t least = Int_Min(shape->width, shape->height);
    return least >= SMALLEST_SCALE
           && (least >= FIX_ONE || Fix_Mul(scale, least) >= SMALLEST_ON_SCREEN)
           && (shape->height <= FIX_ONE
               || Fix_Mul(scale, shape->height) <= LARGEST_ON_SCREEN)
           && Int_Abs(above_eye) / shape->height < INT16_MAX / 2;
}

bool ES_Shape(const mobj_t *mobj, int32_t scale, int32_t top, es_shape_t *shape)
{
    const values_t *values = Values_Of(mobj);
    shape->width = Magnitude(values->scale_x);
    shape->height = Magnitude(HeightScale(mobj));
    shape->mirrored =
        (values->scale_x < 0) != Values_HasFlag(values, FLAG_XFLIP);
    if (Values_HasFlag(values, FLAG_FLOATBOB))
    {
        const bam_t phase = (bam_t)(leveltime + mobj->spawnpoint.x)
                            * (BAM_180 / (BOB_PERIOD / 2));
        shape->lift = BOB_HEIGHT * Angle_Sin(phase);
    }
    return BlendLevel(mobj) > 0 && !Values_HasFlag(values, FLAG_INVISIBLE)
           && IsDrawable(shape, scale,
                         (int64_t)mobj->z + Fix_Mul(top, shape->height)
                             - viewz);
}

static bool IsStencil(int style)
{
    return style == ZD_STYLE_STENCIL || style == ZD_STYLE_SHADED
           || style == ZD_STYLE_SHADOW || style >= ZD_STYLE_TRANSLUCENTSTENCIL;
}

bool ES_IsFuzzy(const mobj_t *mobj)
{
    const int style = mobj->extras ? Values_Of(mobj)->style : STYLE_STOCK;
    return style == STYLE_STOCK
               ? mobj->flags & MF_SHADOW
               : style == ZD_STYLE_FUZZY || style == ZD_STYLE_OPTFUZZY;
}

bool ES_IsBright(const mobj_t *mobj)
{
    return mobj->extras && Values_HasFlag(Values_Of(mobj), FLAG_BRIGHT)
           && !Using_LooksOut(mobj);
}

// Every colour as a grey, and the brighter ones, of a flame or a bulb, as soot.
static const uint8_t *Soot(void)
{
    static uint8_t soot[COLOURS];
    static bool known;
    if (known)
    {
        return soot;
    }
    const uint8_t *rgb = W_CacheLumpName("PLAYPAL", PU_CACHE);
    int values[COLOURS];
    for (int i = 0; i < COLOURS; i++, rgb += 3)
    {
        values[i] = (int)Int_Max(rgb[0], Int_Max(rgb[1], rgb[2]));
    }
    for (int i = 0; i < COLOURS; i++)
    {
        const int grey =
            values[i] <= BRIGHTEST_SOOT
                ? values[i]
                : BRIGHTEST_SOOT - (values[i] - BRIGHTEST_SOOT) / 3;
        soot[i] = Colours_Nearest(grey * 0x010101);
    }
    known = true;
    return soot;
}

// The translation is folded into the light tables, so that any kind of column
// can draw it.
static void Recolour(const values_t *values, bool sooty)
{
    static lighttable_t lights[2][COLOURS];
    const uint8_t *translation =
        sooty ? Soot() : Colours_Translation(values->translation);
    if (sooty)
    {
        dc_colormap[1] = dc_colormap[0]; // no brightmap makes it glow
    }
    const int stencil =
        IsStencil(values->style) ? Colours_Nearest(values->stencil) : -1;
    for (int table = 0; table < 2 && (translation || stencil >= 0); table++)
    {
        for (int i = 0; i < COLOURS; i++)
        {
            lights[table][i] =
                dc_colormap[table][stencil >= 0 ? stencil : translation[i]];
        }
        dc_colormap[table] = lights[table];
    }
}

void ES_Dress(const mobj_t *mobj, int32_t *scale)
{
    const values_t *values = Values_Of(mobj);
    if (values->scale_x != FIX_ONE || HeightScale(mobj) != FIX_ONE)
    {
        const fix_t height = Magnitude(HeightScale(mobj));
        *scale = Fix_Mul(*scale, height);
        dc_iscale = Fix_Div(FIX_ONE, *scale);
        dc_texturemid = Fix_Div(dc_texturemid, height);
    }
    if (!dc_colormap[0])
    {
        return;
    }
    const int level = BlendLevel(mobj);
    const bool additive =
        values->style == ZD_STYLE_ADD || values->style >= ZD_STYLE_ADDSTENCIL;
    Recolour(values, Using_LooksOut(mobj));
    if (additive || level < BLEND_LEVELS)
    {
        colfunc = R_DrawTLColumn;
        tranmap = Colours_Blend(level, additive);
    }
    else if (values->style != STYLE_STOCK && colfunc == R_DrawTLColumn)
    {
        colfunc = R_DrawColumn;
    }
}
