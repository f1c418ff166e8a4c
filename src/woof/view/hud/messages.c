#include "woof/view/hud/messages.h"

#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "woof/core/print.h"
#include "woof/object/definitions.h"
#include "woof/view/draw/lettering.h"
#include "woof/view/hooks.h"

#define PRINT_WIDTH 300 // dots
#define PRINT_SIZE 2048 // bytes, which is more than the screen holds

// Carries out ZDoom's escapes in place. Colours, \cX and \c[Name], are dropped.
static void Unescape(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++)
    {
        if (*in != '\\' || !in[1])
        {
            *out++ = *in;
        }
        else if (*++in == 'c')
        {
            in += in[1] == '[' ? strcspn(in, "]") - !strchr(in, ']') : !!in[1];
        }
        else
        {
            *out++ = *in == 'n' ? '\n' : *in == 't' ? ' ' : *in;
        }
    }
    *out = '\0';
}

void ES_FoldMessage(char *text, size_t size)
{
    if (Definitions_Active())
    {
        Unescape(text);
        snprintf(text, size, "%s", Ascii_Fold(text));
    }
}

void Messages_DrawPrint(screen_box_t area)
{
    if (!*Print_Text())
    {
        return;
    }
    char text[PRINT_SIZE];
    snprintf(text, sizeof(text), "%s", Print_Text());
    Unescape(text);
    pen_t pen = Lettering_Pen(TYPE_NORMAL, INK_YELLOW);
    pen.centred = true;

    screen_box_t box = Lettering_Measure(pen, Canvas_Dots(PRINT_WIDTH), text);
    box.x = area.x + (area.width - box.width) / 2;
    box.y = area.y + (int)Int_Max(0, (area.height - box.height) * 3 / 8);
    Lettering_Note(pen, box, 0, text, area, SHIFT_EITHER);
}
