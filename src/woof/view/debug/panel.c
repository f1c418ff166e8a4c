#include "woof/view/debug/panel.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// In the font's pixels.
#define PADDING 3
#define STRIPE 2

void Panel_Add(panel_t *panel, const char *format, ...)
{
    const size_t length = strlen(panel->text);
    va_list values;
    va_start(values, format);
    vsnprintf(panel->text + length, sizeof(panel->text) - length, format,
              values);
    va_end(values);
}

void Panel_Draw(const panel_t *panel, ink_t ink, screen_box_t *area)
{
    const pen_t pen = Lettering_Pen(TYPE_FINE, INK_WHITE);
    const int padding = PADDING * pen.scale;
    const int stripe = STRIPE * pen.scale;
    screen_box_t box =
        Lettering_Measure(pen, area->width - 2 * padding - stripe, panel->text);
    box.x = area->x + stripe + padding;
    box.y = area->y + padding;

    const screen_box_t ground = Box_Grown(box, padding);
    Canvas_Shade(ground);
    Canvas_Fill((screen_box_t){area->x, ground.y, stripe, ground.height},
                Ink_Full(ink));
    Lettering_Paragraph(pen, box, panel->text);
    area->y += ground.height + padding;
    area->height -= ground.height + padding;
}
