#include "woof/view/debug/chart.h"

#include "doomstat.h"

#include "base/memory.h"
#include "woof/view/draw/lettering.h"

// Pixels. A deep zoom would otherwise overflow the canvas's arithmetic.
#define FARTHEST_SPOT (1 << 24)

#define CIRCLE_SIDES 64
#define CIRCLE_STEP (BAM_180 / (CIRCLE_SIDES / 2))

// In strokes.
#define CROSS_ARM 3
#define DART_NOSE 7
#define DART_WING 6
#define DART_NOTCH 1

#define DART_SWEEP (BAM_180 - BAM_45)
#define POINTER_LENGTH FIX(1024)

static map_projection_t project;
static screen_box_t window;

void Chart_Begin(map_projection_t projection, int height)
{
    project = projection;
    window = Canvas_Screen();
    window.height = height;
}

screen_box_t Chart_Window(void)
{
    return window;
}

int Chart_Stroke(void)
{
    return Lettering_Pen(TYPE_FINE, INK_WHITE).scale;
}

static screen_point_t Project(int64_t x, int64_t y)
{
    project(&x, &y);
    return (screen_point_t){(int)Int_Clamp(x, -FARTHEST_SPOT, FARTHEST_SPOT),
                            (int)Int_Clamp(y, -FARTHEST_SPOT, FARTHEST_SPOT)};
}

screen_point_t Chart_Spot(vec2_t place)
{
    return Project(place.x, place.y);
}

bool Chart_Shows(vec2_t centre, fix_t radius)
{
    const screen_point_t middle = Chart_Spot(centre);
    const screen_point_t corner =
        Project((int64_t)centre.x + radius, (int64_t)centre.y + radius);
    const int64_t margin =
        Int_Abs(corner.x - middle.x) + Int_Abs(corner.y - middle.y);
    return Box_Holds(Box_Grown(window, (int)margin), middle);
}

void Chart_Line(vec2_t from, vec2_t to, colour_t colour)
{
    Canvas_Line(Chart_Spot(from), Chart_Spot(to), Chart_Stroke(), colour);
}

void Chart_Path(const vec2_t *points, int count, colour_t colour)
{
    for (int i = 0; i + 1 < count; i++)
    {
        Chart_Line(points[i], points[i + 1], colour);
    }
}

void Chart_Square(vec2_t centre, fix_t side, colour_t colour)
{
    const int64_t left = (int64_t)centre.x - side / 2;
    const int64_t foot = (int64_t)centre.y - side / 2;
    const screen_point_t corners[] = {
        Project(left, foot), Project(left + side, foot),
        Project(left + side, foot + side), Project(left, foot + side)};
    Canvas_Polygon(corners, COUNT_OF(corners),
                   automapoverlay ? FILL_HALF : FILL_SOLID, colour);
}

static screen_point_t OnCircle(vec2_t centre, fix_t radius, bam_t angle)
{
    return Project((int64_t)centre.x + Fix_Mul(radius, Angle_Cos(angle)),
                   (int64_t)centre.y + Fix_Mul(radius, Angle_Sin(angle)));
}

void Chart_Circle(vec2_t centre, fix_t radius, colour_t colour)
{
    for (bam_t side = 0; side < CIRCLE_SIDES; side += 2)
    {
        Canvas_Line(OnCircle(centre, radius, side * CIRCLE_STEP),
                    OnCircle(centre, radius, (side + 1) * CIRCLE_STEP),
                    Chart_Stroke(), colour);
    }
}

void Chart_Cross(screen_point_t centre, colour_t colour)
{
    const int arm = CROSS_ARM * Chart_Stroke();
    for (int lean = -arm; lean <= arm; lean += 2 * arm)
    {
        Canvas_Line((screen_point_t){centre.x - arm, centre.y - lean},
                    (screen_point_t){centre.x + arm, centre.y + lean},
                    Chart_Stroke(), colour);
    }
}

static screen_point_t Beside(screen_point_t centre, bam_t direction,
                             int strokes)
{
    const int length = strokes * Chart_Stroke();
    return (screen_point_t){centre.x + Fix_Round(length * Angle_Cos(direction)),
                            centre.y
                                + Fix_Round(length * Angle_Sin(direction))};
}

static void Dart(screen_point_t centre, bam_t on_screen, colour_t rim,
                 colour_t body)
{
    const screen_point_t corners[] = {
        Beside(centre, on_screen, DART_NOSE),
        Beside(centre, on_screen + DART_SWEEP, DART_WING),
        Beside(centre, on_screen + BAM_180, DART_NOTCH),
        Beside(centre, on_screen - DART_SWEEP, DART_WING)};
    Canvas_Outline(corners, COUNT_OF(corners), 3 * Chart_Stroke(),
                   Ink_Full(INK_BLACK));
    Canvas_Polygon(corners, COUNT_OF(corners), FILL_SOLID, body);
    Canvas_Outline(corners, COUNT_OF(corners), Chart_Stroke(), rim);
}

void Chart_Dart(screen_point_t centre, bam_t on_screen, colour_t colour)
{
    Dart(centre, on_screen, colour, colour);
}

void Chart_HollowDart(screen_point_t centre, bam_t on_screen, colour_t colour)
{
    Dart(centre, on_screen, colour, Ink_Full(INK_BLACK));
}

bam_t Chart_Direction(vec2_t place, bam_t direction)
{
    const screen_point_t from = Chart_Spot(place);
    const screen_point_t to = OnCircle(place, POINTER_LENGTH, direction);
    return Angle_Of(to.x - from.x, to.y - from.y);
}
