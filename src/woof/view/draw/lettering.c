#include "woof/view/draw/lettering.h"

#include <ctype.h>
#include <string.h>

#include "m_swap.h"
#include "r_defs.h"
#include "st_sbardef.h"
#include "st_stuff.h"
#include "v_video.h"

#include "base/ascii.h"
#include "woof/view/draw/fine_font.h"
#include "woof/view/draw/stencil.h"

#define SPACE_WIDTH 4
#define LINE_GAP 2
#define NOTE_MARGIN 2
#define KEY_MARGIN 4 // beside a key's name, the last pixel being a gap
#define END_OF_COLUMN 0xff
#define POST_HEADER 3

#define CAP_TONE 5
#define CAP_RIM_TONE 12

// The brightness at which a pixel of the font gets the full ink.
#define FULL_BRIGHTNESS 208

// The height of screen, in pixels, that earns each further multiple.
static const int screen_heights[] = {
    [TYPE_FINE] = 400, [TYPE_PROSE] = 260, [TYPE_NORMAL] = 220};

pen_t Lettering_Pen(type_size_t size, ink_t ink)
{
    const int step = screen_heights[size];
    return (pen_t){MAX(1, (video.height + step / 2) / step), ink, false,
                   size == TYPE_FINE};
}

static const patch_t *FromFont(int character)
{
    const int index = character - HU_FONTSTART;
    return index >= 0 && index < HU_FONTSIZE ? hu_font[index] : NULL;
}

// NULL for a blank.
static const patch_t *Glyph(char character)
{
    const unsigned char code = (unsigned char)character;
    if (code <= ' ')
    {
        return NULL;
    }
    const patch_t *glyph = code <= 'z' ? FromFont(toupper(code)) : NULL;
    return glyph ? glyph : FromFont('?');
}

static int Advance(pen_t pen, char character)
{
    if (character == STRESS[0])
    {
        return 0;
    }
    if (character == KEY_OPEN[0] || character == KEY_CLOSE[0])
    {
        return pen.scale * (KEY_MARGIN - (character == KEY_CLOSE[0]));
    }
    if (pen.fine)
    {
        return pen.scale * FineFont_Advance((unsigned char)character);
    }
    const patch_t *glyph = Glyph(character);
    return pen.scale * (glyph ? SHORT(glyph->width) : SPACE_WIDTH);
}

int Lettering_LineHeight(pen_t pen)
{
    const patch_t *glyph = FromFont('A');
    const int height = glyph ? SHORT(glyph->height) : 0;
    return pen.scale * ((pen.fine ? FINE_FONT_HEIGHT : height) + LINE_GAP);
}

static int WidthOf(pen_t pen, const char *text, const char *end)
{
    int width = 0;
    for (; text < end; text++)
    {
        width += Advance(pen, *text);
    }
    return width;
}

int Lettering_Width(pen_t pen, const char *text)
{
    text = Ascii_Fold(text);
    return WidthOf(pen, text, text + strlen(text));
}

// Squaring darkens the font's outline, which is a dull red.
static colour_t Recoloured(ink_t ink, colour_t colour)
{
    const int brightness = MIN(Colour_Brightness(colour), FULL_BRIGHTNESS);
    return Ink_Tone(ink, TONE_FULL * brightness * brightness
                             / (FULL_BRIGHTNESS * FULL_BRIGHTNESS));
}

static void PaintGlyph(stencil_t *stencil, pen_t pen, const patch_t *glyph)
{
    for (int x = 0; x < SHORT(glyph->width); x++)
    {
        const byte *post = (const byte *)glyph + LONG(glyph->columnofs[x]);
        for (; post[0] != END_OF_COLUMN; post += POST_HEADER + post[1] + 1)
        {
            for (int i = 0; i < post[1]; i++)
            {
                Stencil_Fill(stencil,
                             (screen_box_t){x * pen.scale,
                                            (post[0] + i) * pen.scale,
                                            pen.scale, pen.scale},
                             Recoloured(pen.ink, post[POST_HEADER + i]));
            }
        }
    }
}

static void DrawGlyph(pen_t pen, screen_point_t at, unsigned char code)
{
    // Prose and messages may differ in size by one.
    static stencil_t stencils[UINT8_MAX + 1][INK_COUNT][2];
    stencil_t *stencil = &stencils[code][pen.ink][pen.scale % 2];
    const patch_t *glyph = Glyph((char)code);
    if (Stencil_Begin(stencil, pen.scale,
                      pen.scale * MAX(0, SHORT(glyph->width)),
                      pen.scale * MAX(0, SHORT(glyph->height))))
    {
        PaintGlyph(stencil, pen, glyph);
    }
    at.x -= pen.scale * SHORT(glyph->leftoffset);
    at.y -= pen.scale * SHORT(glyph->topoffset);
    Stencil_Draw(stencil, at);
}

static void DrawFineGlyph(unsigned char code, screen_point_t at, int scale,
                          colour_t colour)
{
    const char *rows = FineFont_Rows(code);
    const int pitch = FineFont_Advance(code);
    for (int i = 0; rows[i]; i++)
    {
        if (rows[i] == '#')
        {
            Canvas_Fill((screen_box_t){at.x + i % pitch * scale,
                                       at.y + i / pitch * scale, scale, scale},
                        colour);
        }
    }
}

// It is as tall as a line.
static void DrawKeyCap(pen_t pen, screen_point_t at, const char *text,
                       const char *end)
{
    const char *close = memchr(text, KEY_CLOSE[0], end - text);
    const int unit = pen.scale, thin = (unit + 1) / 2;
    const screen_box_t cap = {at.x + unit, at.y - unit,
                              WidthOf(pen, text, close ? close : end) + unit,
                              Lettering_LineHeight(pen) - (unit - thin)};
    Canvas_Fill(
        (screen_box_t){cap.x + thin, cap.y, cap.width - 2 * thin, cap.height},
        Ink_Tone(INK_GREY, CAP_RIM_TONE));
    Canvas_Fill(
        (screen_box_t){cap.x, cap.y + thin, cap.width, cap.height - 2 * thin},
        Ink_Tone(INK_GREY, CAP_RIM_TONE));
    Canvas_Fill(Box_Grown(cap, -thin), Ink_Tone(INK_GREY, CAP_TONE));
}

static void WriteLine(pen_t pen, screen_point_t at, const char *text,
                      const char *end, bool *stressed)
{
    const ink_t plain = pen.ink;
    for (; text < end; text++)
    {
        const bool is_sign =
            *text == STRESS[0] || *text == KEY_OPEN[0] || *text == KEY_CLOSE[0];
        *stressed ^= is_sign;
        if (*text == KEY_OPEN[0])
        {
            DrawKeyCap(pen, at, text, end);
        }
        pen.ink = *stressed ? INK_YELLOW : plain;
        const patch_t *glyph = Glyph(*text);
        if (pen.fine && !is_sign)
        {
            DrawFineGlyph((unsigned char)*text, at, pen.scale,
                          Ink_Full(pen.ink));
        }
        else if (glyph)
        {
            DrawGlyph(pen, at, (unsigned char)*text);
        }
        at.x += Advance(pen, *text);
    }
}

void Lettering_Write(pen_t pen, screen_point_t at, const char *text)
{
    text = Ascii_Fold(text);
    bool stressed = false;
    WriteLine(pen, at, text, text + strlen(text), &stressed);
}

static const char *LineEnd(pen_t pen, int width, const char *text)
{
    const char *space = NULL;
    const char *at = text;
    for (bool on_key = false; *at && *at != '\n'; at++)
    {
        on_key = *at == KEY_OPEN[0] || (on_key && *at != KEY_CLOSE[0]);
        space = *at == ' ' && !on_key ? at : space;
        width -= Advance(pen, *at);
        if (width < 0 && at > text)
        {
            return space ? space : at;
        }
    }
    return at;
}

static const char *NextLine(const char *end)
{
    return end + (*end == ' ' || *end == '\n');
}

screen_box_t Lettering_Measure(pen_t pen, int width, const char *text)
{
    text = Ascii_Fold(text);
    screen_box_t box = {0};
    while (*text)
    {
        const char *end = LineEnd(pen, width, text);
        const int line_width = WidthOf(pen, text, end);
        box.width = MAX(box.width, line_width);
        box.height += Lettering_LineHeight(pen);
        text = NextLine(end);
    }
    return box;
}

void Lettering_Paragraph(pen_t pen, screen_box_t box, const char *text)
{
    text = Ascii_Fold(text);
    bool stressed = false;
    for (int y = box.y + pen.scale; *text; y += Lettering_LineHeight(pen))
    {
        const char *end = LineEnd(pen, box.width, text);
        const int spare = pen.centred ? box.width - WidthOf(pen, text, end) : 0;
        WriteLine(pen, (screen_point_t){box.x + spare / 2, y}, text, end,
                  &stressed);
        text = NextLine(end);
    }
}

screen_box_t Lettering_Note(pen_t pen, screen_box_t box, int indent,
                            const char *text, screen_box_t area, shift_t shift)
{
    const int margin = NOTE_MARGIN * pen.scale;
    screen_box_t ground = Box_Grown(box, margin);
    ground.x -= indent;
    ground.width += indent;
    if (!box.width || !Layout_Fit(&ground, area, shift))
    {
        return (screen_box_t){0};
    }
    box.y = ground.y + margin;
    Canvas_Shade(ground);
    Lettering_Paragraph(pen, box, text);
    return ground;
}
