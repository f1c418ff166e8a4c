#include "woof/view/hud/marks.h"

#include "doomstat.h"
#include "p_map.h"

#include "woof/stealth/monsters.h"
#include "woof/view/draw/camera.h"
#include "woof/view/draw/layout.h"
#include "woof/view/hud/alarm.h"
#include "woof/view/peek.h"

// More marks than this would hide the fight.
#define MOST_MARKS 10
#define MOST_CONSIDERED 40

// A monster that is out of sight is marked, dimly, only this near.
#define HIDDEN_RANGE FIX(768)
#define HIDDEN_TONE 10

#define HEADROOM FIX(4)

// In the art's own pixels.
#define MARK_RADIUS 7
#define ARROW_ROOM 6
#define BAR_WIDTH 10

typedef struct
{
    const monster_t *monster;
    alarm_t alarm;
    fix_t distance;
} hud_mark_t;

typedef LIST(hud_mark_t) mark_list_t;

typedef struct
{
    screen_point_t centre;
    int edge; // -1 at the left, 1 at the right, 0 over the monster
} mark_position_t;

static int MostPressingFirst(const void *a, const void *b)
{
    const hud_mark_t *one = a;
    const hud_mark_t *other = b;
    const int fights =
        (other->alarm == ALARM_FIGHTING) - (one->alarm == ALARM_FIGHTING);
    return fights ? fights : one->distance - other->distance;
}

static void Gather(mark_list_t *marks)
{
    const monster_list_t *monsters = Monsters_All();
    marks->count = 0;
    for (int i = 0; i < monsters->count; i++)
    {
        const monster_t *monster = monsters->items[i];
        const alarm_t alarm = Alarm_Of(&monster->mind);
        if (alarm != ALARM_NONE && Peek_IsGuard(monster))
        {
            LIST_PUSH(marks,
                      (hud_mark_t){monster, alarm,
                                   Vec3_Distance(Body_Place(monster->mobj),
                                                 Body_Place(Peek_Viewer()))});
        }
    }
    if (marks->count > 1)
    {
        qsort(marks->items, marks->count, sizeof(hud_mark_t),
              MostPressingFirst);
    }
}

// The farther behind the player it is, the lower down the edge.
static mark_position_t AtEdge(vec3_t place, screen_box_t room)
{
    const bam_t bearing = Camera_Bearing(place);
    const int64_t half = Camera_HalfField();
    const int64_t beyond = Int_Max(0, Angle_Between(bearing, 0) - half);
    const int drop = (int)(room.height * beyond / (BAM_180 - half));
    const int inset = ARROW_ROOM * Icon_Scale();
    const bool left = bearing < BAM_180;
    return (mark_position_t){
        {left ? room.x + inset : room.x + room.width - inset,
         room.y + (room.height + drop) * 2 / 5},
        left ? -1 : 1};
}

static mark_position_t PositionOf(const mobj_t *mobj)
{
    const int radius = MARK_RADIUS * Icon_Scale();
    const screen_box_t room = Box_Grown(Canvas_View(), -radius);
    vec3_t head = Peek_DrawnPlace(mobj);
    head.z = Fix_Saturate((int64_t)head.z + mobj->height + HEADROOM);

    screen_point_t spot;
    if (!Camera_Project(head, &spot) || spot.x < room.x
        || spot.x > room.x + room.width)
    {
        return AtEdge(head, room);
    }
    spot.y = (int)Int_Clamp(spot.y - radius - 2 * Icon_Scale(), room.y,
                            room.y + room.height);
    return (mark_position_t){spot, 0};
}

// Moves it up or down, to clear what is drawn already. False if it cannot.
static bool FindRoom(mark_position_t *position)
{
    const int scale = Icon_Scale();
    screen_box_t box = Box_Round(position->centre, MARK_RADIUS * scale);
    box.height += 2 * scale; // for the bar
    box.width += position->edge ? ARROW_ROOM * scale : 0;
    box.x -= position->edge < 0 ? ARROW_ROOM * scale : 0;
    const bool found = Layout_Fit(
        &box, Box_Overlap(Canvas_View(), Canvas_AboveBar()), SHIFT_EITHER);
    position->centre.y = box.y + MARK_RADIUS * scale;
    return found;
}

static bool IsTaken(screen_point_t centre, const screen_point_t *taken,
                    int count)
{
    for (int i = 0; i < count; i++)
    {
        if (Box_Holds(Box_Round(taken[i], MARK_RADIUS * Icon_Scale()), centre))
        {
            return true;
        }
    }
    return false;
}

static void DrawRecognition(screen_point_t centre, int percent)
{
    const int scale = Icon_Scale();
    screen_box_t bar = {centre.x - BAR_WIDTH * scale / 2,
                        centre.y + MARK_RADIUS * scale, BAR_WIDTH * scale,
                        scale};
    Layout_Claim(Box_Grown(bar, scale));
    Canvas_Fill(Box_Grown(bar, scale), Ink_Full(INK_BLACK));
    Canvas_Fill(bar, Ink_Tone(INK_GREY, TONE_FULL / 2));
    bar.width = (bar.width * percent + 99) / 100;
    Canvas_Fill(bar, Ink_Full(INK_RED));
}

static void DrawMark(const hud_mark_t *mark, mark_position_t position,
                     bool in_sight)
{
    const emblem_t emblem = Alarm_Emblem(mark->alarm);
    const icon_style_t style = {emblem.ink, in_sight ? TONE_FULL : HIDDEN_TONE,
                                Icon_Scale()};
    Icon_Draw(emblem.icon, position.centre, style);
    if (position.edge)
    {
        const int offset = position.edge * (MARK_RADIUS + 2) * style.scale;
        Icon_Draw(
            position.edge < 0 ? ICON_LEFT : ICON_RIGHT,
            (screen_point_t){position.centre.x + offset, position.centre.y},
            style);
    }
    const int recognition = Alarm_Recognition(&mark->monster->mind);
    if (recognition > 0 && mark->alarm != ALARM_FIGHTING)
    {
        DrawRecognition(position.centre, recognition);
    }
}

void Marks_Draw(void)
{
    static mark_list_t marks;
    Gather(&marks);

    screen_point_t taken[MOST_MARKS];
    int drawn = 0;
    for (int i = 0;
         i < marks.count && i < MOST_CONSIDERED && drawn < MOST_MARKS; i++)
    {
        const hud_mark_t *mark = &marks.items[i];
        const mark_position_t position = PositionOf(mark->monster->mobj);
        if (IsTaken(position.centre, taken, drawn))
        {
            continue;
        }
        const bool in_sight =
            mark->monster->mind.watches[displayplayer].noticed
            || P_CheckSight(Peek_Viewer(), mark->monster->mobj);
        mark_position_t moved = position;
        if ((in_sight || mark->distance <= HIDDEN_RANGE) && FindRoom(&moved))
        {
            DrawMark(mark, moved, in_sight);
            taken[drawn++] = position.centre;
        }
    }
}
