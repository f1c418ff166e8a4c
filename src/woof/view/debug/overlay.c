#include "woof/view/debug/overlay.h"

#include <stdio.h>

#include "doomstat.h"
#include "info.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_state.h"

#include "mind/conduct/hunt.h"
#include "mind/conduct/search.h"
#include "mind/senses/visibility.h"
#include "woof/stealth/maskers.h"
#include "woof/stealth/monsters.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/stealth.h"
#include "woof/stealth/world.h"
#include "woof/view/debug/chart.h"
#include "woof/view/debug/cones.h"
#include "woof/view/debug/last_noise.h"
#include "woof/view/debug/legend.h"
#include "woof/view/exposure.h"
#include "woof/view/peek.h"

#define UNSEEN_WALL_TONE 13
#define UNSEEN_STEP_TONE 7

// A ledge lower than this is no obstacle, and would only clutter the map.
#define STEP_HEIGHT FIX(24)

// Smaller than the lattice, so that each square stands apart.
#define SEARCHED_SIDE (SEARCH_SQUARE * 3 / 8)

#define CALM_TONE 12

#define MOST_LABELS 48
#define LABEL_OFFSET 9 // strokes

static bool IsSeeking(const monster_t *monster)
{
    return Peek_IsGuard(monster)
           && Legend_ModeInk(monster->mind.mode) != INK_GREEN;
}

static void DrawSquares(const square_list_t *squares)
{
    for (int i = 0; i < squares->count; i++)
    {
        Chart_Square(Search_SquareCentre(squares->items[i]), SEARCHED_SIDE,
                     SEARCHED_COLOUR);
    }
}

// The likelier a square, the larger it is drawn.
static void DrawOccupancy(const hunt_t *hunt)
{
    for (int i = 0; i < hunt->tail; i++)
    {
        const int likelihood = hunt->squares[hunt->queue[i]].likelihood;
        const fix_t side =
            Fix_Scale(SEARCH_SQUARE * 3 / 4, (int32_t)Int_Sqrt(likelihood),
                      (int32_t)Int_Sqrt(FULL_LIKELIHOOD));
        if (side >= FIX(4))
        {
            Chart_Square(Hunt_Place(hunt, hunt->queue[i]), side,
                         OCCUPANCY_COLOUR);
        }
    }
}

static void DrawSearchedGround(void)
{
    const monster_list_t *monsters = Monsters_All();
    for (int i = 0; i < monsters->count; i++)
    {
        const mind_t *mind = &monsters->items[i]->mind;
        if (mind->group->hunt && mind == mind->group->members.items[0])
        {
            DrawOccupancy(mind->group->hunt);
        }
        if (mind->mode == MODE_SEARCH && !mind->group->hunt
            && Peek_IsGuard(monsters->items[i]))
        {
            DrawSquares(&mind->group->searched);
            DrawSquares(&mind->search.cleared);
        }
    }
}

static bool IsObstacle(const line_t *line)
{
    const sector_t *front = line->frontsector;
    const sector_t *back = line->backsector;
    return (line->flags & ML_BLOCKING)
           || Int_Abs((int64_t)front->floorheight - back->floorheight)
                  > STEP_HEIGHT
           || front->floorheight >= front->ceilingheight
           || back->floorheight >= back->ceilingheight;
}

// The automap itself shows only the walls that the player has seen.
static void DrawAllWalls(void)
{
    for (const line_t *line = lines; line < lines + numlines; line++)
    {
        if (!line->backsector || IsObstacle(line))
        {
            Chart_Line((vec2_t){line->v1->x, line->v1->y},
                       (vec2_t){line->v2->x, line->v2->y},
                       Ink_Tone(INK_GREY, line->backsector ? UNSEEN_STEP_TONE
                                                           : UNSEEN_WALL_TONE));
        }
    }
}

void Overlay_DrawGround(void)
{
    LastNoise_DrawReach();
    Cones_Draw();
    DrawSearchedGround();
    DrawAllWalls();
}

static void DrawBeats(void)
{
    const patrol_map_t *patrols = World_Now()->patrols;
    for (int i = 0; i < patrols->count; i++)
    {
        const patrol_point_t *point = &patrols->items[i];
        const screen_point_t spot = Chart_Spot(point->place);
        Canvas_Fill(Box_Round(spot, Chart_Stroke()), BEAT_COLOUR);
        if (point->next != NO_POINT)
        {
            Canvas_Dashes(spot, Chart_Spot(patrols->items[point->next].place),
                          Chart_Stroke(), BEAT_COLOUR);
        }
    }
}

static void DrawRound(const round_t *round)
{
    for (int i = 1; i < round->count; i++)
    {
        const screen_point_t spot = Chart_Spot(round->spots[i].place);
        Canvas_Fill(Box_Round(spot, Chart_Stroke()), BEAT_COLOUR);
        Canvas_Dashes(Chart_Spot(round->spots[i - 1].place), spot,
                      Chart_Stroke(), BEAT_COLOUR);
    }
}

static void DrawSigns(void)
{
    for (int i = 0; i < stealth.maskers.count; i++)
    {
        masker_t masker;
        if (Maskers_Of(stealth.maskers.items[i], &masker))
        {
            Chart_Circle(Vec3_Flat(masker.place), masker.radius, MASK_COLOUR);
        }
    }
    for (int i = 0; i < stealth.evidence.count; i++)
    {
        const evidence_t *evidence = &stealth.evidence.items[i];
        Chart_Cross(
            Chart_Spot(Vec3_Flat(evidence->mobj ? Body_Place(evidence->mobj)
                                                : evidence->place)),
            EVIDENCE_COLOUR);
    }
}

// The noise was at one of the box's corners.
static void DrawGuess(const mind_t *mind)
{
    const belief_t *belief = &mind->belief;
    if (mind->mode == MODE_SUSPICIOUS)
    {
        Chart_Cross(Chart_Spot(mind->glimpse), GUESS_COLOUR);
        return;
    }
    if (!belief->held || mind->mode == MODE_FIGHT)
    {
        return;
    }
    const vec2_t place = Vec3_Flat(belief->place);
    const vec2_t far = Vec2_Moved(place, belief->axis, belief->along);
    const vec2_t near = Vec2_Moved(place, belief->axis, -belief->along);
    const bam_t side = belief->axis + BAM_90;
    const screen_point_t corners[] = {
        Chart_Spot(Vec2_Moved(far, side, belief->across)),
        Chart_Spot(Vec2_Moved(far, side, -belief->across)),
        Chart_Spot(Vec2_Moved(near, side, -belief->across)),
        Chart_Spot(Vec2_Moved(near, side, belief->across))};
    Canvas_Outline(corners, COUNT_OF(corners), Chart_Stroke(), GUESS_COLOUR);
    Chart_Cross(Chart_Spot(place), GUESS_COLOUR);
}

static void DrawRoute(const monster_t *monster)
{
    const mind_mode_t mode = monster->mind.mode;
    if (mode == MODE_IDLE || mode == MODE_SUSPICIOUS || mode == MODE_FIGHT)
    {
        return;
    }
    vec2_t points[ROUTE_POINTS + 2] = {
        Vec3_Flat(Peek_DrawnPlace(monster->mobj))};
    const int ahead =
        Walker_Route(&monster->walker, points + 1, COUNT_OF(points) - 1);
    Chart_Path(points, 1 + ahead, Ink_Full(Legend_ModeInk(mode)));
}

static void DrawPlans(void)
{
    const monster_list_t *monsters = Monsters_All();
    for (int i = 0; i < monsters->count; i++)
    {
        if (Peek_IsGuard(monsters->items[i]))
        {
            DrawRound(&monsters->items[i]->mind.round);
            DrawRoute(monsters->items[i]);
        }
        if (IsSeeking(monsters->items[i]))
        {
            DrawGuess(&monsters->items[i]->mind);
        }
    }
}

static void DrawMonster(const mobj_t *mobj)
{
    const vec2_t place = Vec3_Flat(Peek_DrawnPlace(mobj));
    const screen_point_t spot = Chart_Spot(place);
    const bam_t direction = Chart_Direction(place, mobj->angle);
    if (!Peek_IsGuard(mobj->monster))
    {
        Chart_Dart(spot, direction, Ink_Full(INK_GREY));
        return;
    }
    const mind_t *mind = &mobj->monster->mind;
    const colour_t colour =
        Ink_Tone(Legend_ModeInk(mind->mode),
                 IsSeeking(mobj->monster) ? TONE_FULL : CALM_TONE);
    (mind->in_ambush ? Chart_HollowDart : Chart_Dart)(spot, direction, colour);
}

static void DrawMonsters(void)
{
    for (const thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        const mobj_t *mobj = (const mobj_t *)thinker;
        if (Mobj_Exists(mobj) && Peek_IsHostile(mobj)
            && Chart_Shows(Vec3_Flat(Body_Place(mobj)), mobj->radius))
        {
            DrawMonster(mobj);
        }
    }
}

typedef struct
{
    screen_box_t boxes[MOST_LABELS];
    int count;
} label_boxes_t;

// Names a monster's mode. A label that would cover another is left out.
static void Label(label_boxes_t *labels, const monster_t *monster)
{
    const mind_t *mind = &monster->mind;
    char text[32];
    snprintf(text, sizeof(text), "%s%s%.*s", mode_names[mind->mode],
             mind->alert.level ? " " : "", (int)mind->alert.level, "!!");
    const pen_t pen = Lettering_Pen(TYPE_FINE, Legend_ModeInk(mind->mode));
    const screen_point_t spot =
        Chart_Spot(Vec3_Flat(Peek_DrawnPlace(monster->mobj)));
    screen_box_t box = Lettering_Measure(pen, INT32_MAX, text);
    box.x = spot.x + LABEL_OFFSET * pen.scale;
    box.y = spot.y - box.height / 2;

    bool clear = labels->count < MOST_LABELS && Box_Holds(Chart_Window(), spot);
    for (int i = 0; i < labels->count && clear; i++)
    {
        clear = Box_Overlap(box, labels->boxes[i]).width == 0;
    }
    if (clear)
    {
        labels->boxes[labels->count++] = box;
        Canvas_Shade(Box_Grown(box, pen.scale));
        Lettering_Paragraph(pen, box, text);
    }
}

// Alerted monsters come first. The others are named only if there is room for
// all.
static void DrawLabels(void)
{
    const monster_list_t *monsters = Monsters_All();
    label_boxes_t labels = {0};
    int in_window = 0;
    for (int i = 0; i < monsters->count; i++)
    {
        const monster_t *monster = monsters->items[i];
        in_window += Peek_IsGuard(monster)
                     && Chart_Shows(Vec3_Flat(Body_Place(monster->mobj)), 0);
        if (IsSeeking(monster))
        {
            Label(&labels, monster);
        }
    }
    for (int i = 0; i < monsters->count && in_window <= MOST_LABELS / 2; i++)
    {
        if (Peek_IsGuard(monsters->items[i]) && !IsSeeking(monsters->items[i]))
        {
            Label(&labels, monsters->items[i]);
        }
    }
}

void Overlay_DrawFigures(void)
{
    mobj_t *viewer = Peek_Viewer();
    const vec2_t place = Vec3_Flat(Peek_DrawnPlace(viewer));
    DrawBeats();
    DrawSigns();
    Chart_Circle(place, FIX(Exposure_Of(viewer).usual), EXPOSURE_COLOUR);
    LastNoise_DrawPaths();
    DrawPlans();
    DrawMonsters();
    Chart_Dart(Chart_Spot(place), Chart_Direction(place, viewer->angle),
               EXPOSURE_COLOUR);
    DrawLabels();
}

static void AddReach(panel_t *panel, int reach)
{
    if (reach == VISION_UNLIMITED)
    {
        Panel_Add(panel, "any distance");
    }
    else
    {
        Panel_Add(panel, "%d", reach);
    }
}

void Overlay_DrawWords(screen_box_t *area)
{
    mobj_t *viewer = Peek_Viewer();
    const exposure_t exposure = Exposure_Of(viewer);
    panel_t panel = {0};
    Panel_Add(&panel, STRESS "You:" STRESS " light %d%s; seen from ",
              Senses_Light(viewer),
              viewer->flags & MF_SHADOW ? ", partly invisible" : "");
    AddReach(&panel, exposure.usual);
    if (exposure.keenest != exposure.usual)
    {
        Panel_Add(&panel, ", by the keenest from ");
        AddReach(&panel, exposure.keenest);
    }
    Panel_Add(&panel, "\n");
    LastNoise_Describe(&panel);
    Panel_Draw(&panel, INK_BLUE, area);
}
