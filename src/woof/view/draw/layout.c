#include "woof/view/draw/layout.h"

#include "doomdef.h"
#include "v_video.h"

#include "base/fixed.h"
#include "base/list.h"
#include "woof/view/hooks.h"

// In dots. The engine's letters that are this close make one claim.
#define WORD_GAP 12

static LIST(screen_box_t) claims;
static bool engine_drawing;

void Layout_Begin(void)
{
    claims.count = 0;
    engine_drawing = true;
}

void Layout_EngineDone(void)
{
    engine_drawing = false;
}

void Layout_Claim(screen_box_t box)
{
    if (box.width > 0 && box.height > 0)
    {
        LIST_PUSH(&claims, box);
    }
}

void ES_PatchDrawn(int x, int y, int width, int height)
{
    if (!engine_drawing)
    {
        return;
    }
    const int left = x * video.width / video.unscaledw;
    const screen_box_t box = {left, Canvas_Dots(y),
                              (x + width) * video.width / video.unscaledw
                                  - left,
                              Canvas_Dots(y + height) - Canvas_Dots(y)};
    screen_box_t *last = claims.count ? &claims.items[claims.count - 1] : NULL;
    if (last && last->y == box.y && last->height == box.height
        && box.x >= last->x
        && box.x <= last->x + last->width + Canvas_Dots(WORD_GAP))
    {
        last->width = MAX(last->width, box.x + box.width - last->x);
        return;
    }
    Layout_Claim(box);
}

bool Layout_IsFree(screen_box_t box)
{
    for (int i = 0; i < claims.count; i++)
    {
        if (Box_Overlap(box, claims.items[i]).width)
        {
            return false;
        }
    }
    return true;
}

// The nearest free place, if it is not where the box is, touches a claim.
bool Layout_Fit(screen_box_t *box, screen_box_t area, shift_t shift)
{
    const int lowest = area.y + area.height - box->height;
    const int wanted = MAX(area.y, MIN(box->y, lowest));
    box->y = wanted;
    if (Layout_IsFree(*box))
    {
        return true;
    }
    bool found = false;
    for (int i = 0; i < 2 * claims.count; i++)
    {
        const screen_box_t claim = claims.items[i / 2];
        screen_box_t moved = *box;
        moved.y = i % 2 ? claim.y + claim.height : claim.y - box->height;
        if (moved.y >= area.y && moved.y <= lowest
            && shift & (moved.y < wanted ? SHIFT_UP : SHIFT_DOWN)
            && (!found || Int_Abs(moved.y - wanted) < Int_Abs(box->y - wanted))
            && Layout_IsFree(moved))
        {
            *box = moved;
            found = true;
        }
    }
    return found;
}

screen_box_t Layout_FreePart(screen_box_t box, int enough)
{
    screen_box_t best = {0};
    screen_box_t run = {box.x, box.y, box.width, 0};
    for (int y = box.y; y < box.y + box.height && best.height < enough; y++)
    {
        const bool is_free =
            Layout_IsFree((screen_box_t){box.x, y, box.width, 1});
        run.y = is_free ? run.y : y + 1;
        run.height = is_free ? run.height + 1 : 0;
        best = run.height > best.height ? run : best;
    }
    return best;
}
