#include "woof/view/hud/sheet.h"

#include <stdarg.h>
#include <stdio.h>

#include "doomtype.h"

#include "vocab/missions.h"
#include "woof/view/hooks.h"
#include "woof/view/keys.h"

// In pixels of the font.
#define MARGIN 3
#define INDENT 8
#define ROW_GAP 2
#define FINE_ROW_GAP 4

typedef struct
{
    char text[KEYED_TEXT_SIZE];
    ink_t ink;
    bool bulleted;
} sheet_row_t;

typedef struct
{
    sheet_row_t rows[MOST_PARAGRAPHS + 2 * MOST_OBJECTIVES + 4];
    int count;
    const char *last_foot; // below them, or NULL
    const char *more_foot; // in its place, if some do not fit
} hud_sheet_t;

static hud_sheet_t sheet;

void Sheet_Begin(const char *last_foot, const char *more_foot)
{
    sheet.count = 0;
    sheet.last_foot = last_foot;
    sheet.more_foot = more_foot;
}

void Sheet_Add(ink_t ink, bool bulleted, const char *format, ...)
{
    char text[KEYED_TEXT_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof(text), format, values);
    va_end(values);
    ES_FoldMessage(text, sizeof(text));

    sheet_row_t *row = &sheet.rows[sheet.count++];
    Keys_Spell(row->text, text);
    row->ink = ink;
    row->bulleted = bulleted;
}

int Sheet_Rows(void)
{
    return sheet.count;
}

static screen_box_t Measure(pen_t pen, int width, const char *text,
                            bool bulleted)
{
    const int indent = bulleted ? INDENT * pen.scale : 0;
    screen_box_t box = Lettering_Measure(pen, width - indent, text);
    box.width += indent;
    box.height += (pen.fine ? FINE_ROW_GAP : ROW_GAP) * pen.scale;
    return box;
}

// Takes the height that it uses off the box.
static void DrawRow(pen_t pen, screen_box_t *box, const char *text,
                    bool bulleted)
{
    const int indent = bulleted ? INDENT * pen.scale : 0;
    if (bulleted)
    {
        Canvas_Fill((screen_box_t){box->x + pen.scale, box->y + 3 * pen.scale,
                                   3 * pen.scale, 3 * pen.scale},
                    Ink_Full(pen.ink));
    }
    Lettering_Paragraph(
        pen, (screen_box_t){box->x + indent, box->y, box->width - indent, 0},
        text);
    box->y += Measure(pen, box->width, text, bulleted).height;
}

// The rows from `first` that fit, with their foot.
typedef struct
{
    int end;
    char foot[KEYED_TEXT_SIZE];
    screen_box_t size; // pixels
} sheet_page_t;

static void Stack(screen_box_t *size, screen_box_t more)
{
    size->width = MAX(size->width, more.width);
    size->height += more.height;
}

static sheet_page_t Paginate(pen_t pen, screen_box_t room, int first)
{
    sheet_page_t page = {.end = first};
    screen_box_t rows = {0};
    for (int end = first + 1; end <= sheet.count; end++)
    {
        const sheet_row_t *row = &sheet.rows[end - 1];
        Stack(&rows, Measure(pen, room.width, row->text, row->bulleted));
        const char *foot =
            end < sheet.count ? sheet.more_foot : sheet.last_foot;
        sheet_page_t longer = {.end = end, .size = rows};
        if (foot)
        {
            Keys_Spell(longer.foot, foot);
            Stack(&longer.size, Measure(pen, room.width, longer.foot, false));
        }
        page = longer.size.height <= room.height ? longer : page;
    }
    return page;
}

int Sheet_PageEnd(pen_t pen, screen_box_t room, int first)
{
    return Paginate(pen, room, first).end;
}

int Sheet_Write(pen_t pen, screen_box_t room, int first)
{
    const sheet_page_t page = Paginate(pen, room, first);
    for (int i = first; i < page.end; i++)
    {
        pen.ink = sheet.rows[i].ink;
        DrawRow(pen, &room, sheet.rows[i].text, sheet.rows[i].bulleted);
    }
    pen.ink = INK_BRONZE;
    DrawRow(pen, &room, page.foot, false);
    return page.end;
}

int Sheet_Draw(screen_box_t area, bool centred, int first)
{
    pen_t pen = Lettering_Pen(TYPE_PROSE, INK_WHITE);
    pen.scale = MIN(pen.scale, MAX(Canvas_Dots(1), 1));
    const int margin = MARGIN * pen.scale;
    const int wanted =
        Paginate(pen, Box_Grown(area, -margin), first).size.height;
    const screen_box_t room =
        Box_Grown(Layout_FreePart(area, wanted + 2 * margin), -margin);
    sheet_page_t page = Paginate(pen, room, first);
    if (page.end == first)
    {
        pen = Lettering_Pen(TYPE_FINE, INK_WHITE);
        page = Paginate(pen, room, first);
    }
    if (page.end == first)
    {
        return first;
    }
    screen_box_t box = {
        room.x + (centred ? (room.width - page.size.width) / 2 : 0), room.y,
        page.size.width, page.size.height - ROW_GAP * pen.scale};
    Canvas_Shade(Box_Grown(box, margin));
    Sheet_Write(pen, (screen_box_t){box.x, box.y, room.width, room.height},
                first);
    return page.end;
}
