#include "woof/view/draw/icons.h"

#include <string.h>

#include "base/fixed.h"
#include "woof/view/draw/layout.h"
#include "woof/view/draw/stencil.h"

#define MOST_ROWS 18

// Digits are tones: 5 is the body, higher is lighter and lower darker.
#define BODY '5'
#define CLEAR '.'

// clang-format off
static const char *const art[ICON_COUNT][MOST_ROWS] = {
    [ICON_EYE] = {
        "..56665..",
        ".5.....5.",
        "5..675..5",
        "5..554..5",
        ".4.....4.",
        "..44444..",
    },
    [ICON_QUERY] = {
        ".67776.",
        "6654565",
        "54...54",
        "....654",
        "...654.",
        "..654..",
        "..43...",
        ".......",
        "..65...",
        "..54...",
    },
    [ICON_LENS] = {
        "..6776....",
        ".65..55...",
        "65.8..54..",
        "7.8....4..",
        "6......4..",
        "55....43..",
        ".54..454..",
        "..4433554.",
        ".......554",
        "........43",
    },
    [ICON_BANG] = {
        "7775",
        "7654",
        "6554",
        "6554",
        ".54.",
        ".54.",
        ".43.",
        "....",
        ".65.",
        ".54.",
    },
    [ICON_LEFT] = {
        "...6",
        "..65",
        ".655",
        "6554",
        ".454",
        "..44",
        "...3",
    },
    [ICON_RIGHT] = {
        "6...",
        "66..",
        "655.",
        "6554",
        "554.",
        "44..",
        "3...",
    },
    [ICON_SPEAKER] = {
        "...6...5.",
        "..66.5..5",
        "6655..5.5",
        "5555..5.5",
        "..44.4..4",
        "...3...4.",
    },
    [ICON_LEFT_FOOT] = {
        ".66......",
        "6665.....",
        "6554.....",
        ".554..66.",
        ".....6665",
        ".54..6554",
        ".43..554.",
        ".........",
        "......54.",
        "......43.",
    },
    [ICON_RIGHT_FOOT] = {
        "......66.",
        ".....5666",
        ".....4556",
        ".66..455.",
        "5666.....",
        "4556..45.",
        ".455..34.",
        ".........",
        ".45......",
        ".34......",
    },
    [ICON_SETTING] = {
        "....6777777776....",
        "...651111111154...",
        "..65111111111143..",
        ".6511111111111143.",
        "651111111111111132",
        "611111111111111112",
        "541111111111111132",
        ".4411111111111132.",
        "..43111111111132..",
        "...431111111132...",
        "....3311111132....",
        ".....33111132.....",
        "......322222......",
    },
    [ICON_JEWEL] = {
        "...78777665...",
        "..7987666554..",
        ".678766665543.",
        "67776666665543",
        ".565565544433.",
        "..5556554433..",
        "...55654433...",
        "....555433....",
        ".....5543.....",
        "..............",
    },
};

// clang-format on

int Icon_Scale(void)
{
    return (int)Int_Max(1, (Canvas_Dots(4) + 1) / 4);
}

static int RowCount(const char *const *rows)
{
    int count = 0;
    while (count < MOST_ROWS && rows[count])
    {
        count++;
    }
    return count;
}

static void Paint(stencil_t *stencil, icon_t icon, icon_style_t style,
                  bool outline)
{
    const char *const *rows = art[icon];
    for (int y = 0; y < RowCount(rows); y++)
    {
        for (int x = 0; rows[y][x]; x++)
        {
            const char shade = rows[y][x];
            if (shade == CLEAR)
            {
                continue;
            }
            const screen_box_t pixel = {(x + 1) * style.scale,
                                        (y + 1) * style.scale, style.scale,
                                        style.scale};
            const int tone = style.tone + (shade - BODY) * (style.tone + 4) / 8;
            Stencil_Fill(
                stencil, outline ? Box_Grown(pixel, style.scale) : pixel,
                outline ? Ink_Full(INK_BLACK) : Ink_Tone(style.ink, tone));
        }
    }
}

void Icon_Draw(icon_t icon, screen_point_t centre, icon_style_t style)
{
    // One icon is often on the screen both bright and dim.
    static stencil_t stencils[ICON_COUNT][INK_COUNT][2];
    stencil_t *stencil = &stencils[icon][style.ink][style.tone < TONE_FULL];

    // The outline adds a pixel on each side.
    const int width = ((int)strlen(art[icon][0]) + 2) * style.scale;
    const int height = (RowCount(art[icon]) + 2) * style.scale;
    if (Stencil_Begin(stencil, style.scale << 8 | style.tone, width, height))
    {
        Paint(stencil, icon, style, true);
        Paint(stencil, icon, style, false);
    }
    const screen_point_t corner = {centre.x - width / 2, centre.y - height / 2};
    Layout_Claim((screen_box_t){corner.x, corner.y, width, height});
    Stencil_Draw(stencil, corner);
}
