#include "woof/view/debug/why.h"

#include "doomstat.h"
#include "p_map.h"
#include "p_tick.h"

#include "woof/core/lifecycle.h"
#include "woof/object/classes.h"
#include "woof/object/extras.h"
#include "woof/view/debug/chart.h"
#include "woof/view/debug/legend.h"
#include "woof/view/debug/reasons.h"
#include "woof/view/draw/camera.h"
#include "woof/view/peek.h"

// How far off the crosshair may be, in dots.
#define SLACK 8

#define MOST_SHOWN 12 // variables, and items

// It stays the subject until another is picked, so that it can be watched
// from cover. Not counted: mobj_removed clears it.
static mobj_t *subject;

static void Forget(void)
{
    subject = NULL;
}

static void MobjRemoved(mobj_t *mobj)
{
    subject = mobj == subject ? NULL : subject;
}

void Why_Start(void)
{
    static const lifecycle_t part = {.level_ending = Forget,
                                     .mobj_removed = MobjRemoved};
    Lifecycle_Join(&part);
}

// False if it is behind the eye.
static bool Frame(const mobj_t *mobj, bool charted, screen_box_t *frame)
{
    vec3_t place = Peek_DrawnPlace(mobj);
    if (charted)
    {
        *frame =
            Box_Round(Chart_Spot(Vec3_Flat(place)), SLACK * Chart_Stroke());
        return true;
    }
    screen_point_t feet, head;
    const bool ahead = Camera_Project(place, &feet);
    place.z = Fix_Saturate((int64_t)place.z + mobj->height);
    if (!ahead || !Camera_Project(place, &head))
    {
        return false;
    }
    const int height = feet.y - head.y;
    const int half =
        Fix_Scale(height, mobj->radius, (fix_t)Int_Max(mobj->height, FIX_ONE));
    *frame = (screen_box_t){head.x - half, head.y, 2 * half, height};
    return true;
}

// As in Doom's aiming, height does not count in the 3D view.
static void Pick(bool charted)
{
    const screen_box_t window = charted ? Chart_Window() : Canvas_View();
    const screen_point_t aim = {window.x + window.width / 2,
                                window.y + window.height / 2};
    int64_t least = INT64_MAX;
    for (thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        mobj_t *mobj = (mobj_t *)thinker;
        screen_box_t frame;
        if (!Mobj_Exists(mobj) || !Peek_IsHostile(mobj)
            || !Frame(mobj, charted, &frame))
        {
            continue;
        }
        const screen_point_t middle = {frame.x + frame.width / 2,
                                       frame.y + frame.height / 2};
        const screen_point_t at = {aim.x, charted ? aim.y : middle.y};
        const int64_t miss =
            Int_Abs(at.x - middle.x) + Int_Abs(at.y - middle.y);
        if (miss < least && Box_Holds(Box_Grown(frame, Canvas_Dots(SLACK)), at)
            && (charted || P_CheckSight(Peek_Viewer(), mobj)))
        {
            subject = mobj;
            least = miss;
        }
    }
}

static void DrawBrackets(screen_box_t frame, colour_t colour)
{
    const int stroke = Chart_Stroke();
    const int arm = (int)Int_Max(2 * stroke, frame.width / 4);
    for (int corner = 0; corner < 4; corner++)
    {
        const bool right = corner & 1;
        const bool low = corner & 2;
        const screen_point_t at = {frame.x + right * frame.width,
                                   frame.y + low * frame.height};
        Canvas_Line(at, (screen_point_t){at.x + (right ? -arm : arm), at.y},
                    stroke, colour);
        Canvas_Line(at, (screen_point_t){at.x, at.y + (low ? -arm : arm)},
                    stroke, colour);
    }
}

static void AddSlots(panel_t *panel, const char *heading, const slots_t *slots,
                     const char *(*name_of)(int key))
{
    for (int i = 0, shown = 0; i < slots->count && shown < MOST_SHOWN; i++)
    {
        const slot_t slot = slots->items[i];
        if (!slot.value)
        {
            continue;
        }
        Panel_Add(panel, "%s%s", shown++ ? ", " : heading, name_of(slot.key));
        if (slot.index)
        {
            Panel_Add(panel, "[%d]", slot.index);
        }
        Panel_Add(panel, " %.10g", (double)slot.value / NUMBER_ONE);
    }
}

// What its own DECORATE can see: its frame, and whatever is not 0.
static void AddWorkings(panel_t *panel, const mobj_t *mobj)
{
    const state_name_t state =
        Class_NameState((int)mobj->type, (int)(mobj->state - states));
    if (*state.text)
    {
        Panel_Add(panel, "\n" STRESS "State:" STRESS " %s", state.text);
    }
    if (mobj->extras)
    {
        AddSlots(panel, "\n" STRESS "Variables:" STRESS " ",
                 &mobj->extras->variables, Symbol_Text);
        AddSlots(panel, "\n" STRESS "Holds:" STRESS " ", &mobj->extras->items,
                 Class_Name);
    }
}

void Why_Draw(screen_box_t *area, bool charted)
{
    const bool pointing = charted || automap_off;
    if (pointing)
    {
        Pick(charted);
    }
    panel_t panel = {0};
    if (!subject)
    {
        Panel_Add(&panel, "Point at a monster to ask it why");
        Panel_Draw(&panel, INK_GREY, area);
        return;
    }
    screen_box_t frame;
    if (pointing && Frame(subject, charted, &frame))
    {
        DrawBrackets(frame, Ink_Full(INK_WHITE));
    }
    Reasons_Describe(&panel, subject, Peek_Viewer());
    AddWorkings(&panel, subject);
    Panel_Draw(&panel,
               Peek_IsGuard(subject->monster)
                   ? Legend_ModeInk(subject->monster->mind.mode)
                   : INK_GREY,
               area);
}
