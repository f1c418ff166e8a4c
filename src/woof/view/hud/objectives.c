#include "woof/view/hud/objectives.h"

#include <stdio.h>

#include "doomstat.h"

#include "woof/actor/mission/agenda.h"
#include "woof/actor/mission/mission.h"
#include "woof/stealth/monster.h"
#include "woof/view/hud/sheet.h"

#define LOOT_TIME (2 * TICS_A_SECOND)
#define NEWS_TIME (5 * TICS_A_SECOND)

// In dots. The game's messages come and go above TOP.
#define TOP 12
#define SHEET_WIDTH 296
#define MAP_SHEET_WIDTH 130

#define DEFEAT                                                                 \
    "The mission cannot be won.\nPress {menu} to load a game or start again."

screen_box_t Objectives_Column(screen_box_t area)
{
    const int width = MIN(area.width, Canvas_Dots(SHEET_WIDTH));
    return (screen_box_t){area.x + (area.width - width) / 2,
                          area.y + Canvas_Dots(TOP), width,
                          area.height - Canvas_Dots(TOP)};
}

static void AddTask(const task_t *task)
{
    const objective_t *objective = task->objective;
    const standing_t standing = task->judgement.standing;
    char note[32] = "";
    if (standing == STANDING_MET || standing == STANDING_FAILED)
    {
        snprintf(note, sizeof(note), " (%s)",
                 standing == STANDING_MET ? "done" : "failed");
    }
    else if (objective->amount > 1)
    {
        snprintf(note, sizeof(note), " (%d/%d)", task->judgement.progress,
                 objective->amount);
    }
    Sheet_Add(standing == STANDING_MET      ? INK_GREEN
              : standing == STANDING_FAILED ? INK_RED
                                            : INK_WHITE,
              true, "%s%s%s", objective->optional ? "Optional: " : "",
              objective->text, note);
}

void Objectives_List(void)
{
    const progress_t *progress = Mission_Progress();
    if (Agenda_IsLost())
    {
        Sheet_Add(INK_RED, false, DEFEAT);
    }
    else if (progress->tasks.count > 0)
    {
        Sheet_Add(INK_YELLOW, false, "Objectives");
    }
    for (int i = 0; i < progress->tasks.count; i++)
    {
        AddTask(&progress->tasks.items[i]);
    }
}

static bool IsRecent(int32_t time, int tics)
{
    return time != NEVER && leveltime - time < tics;
}

// The first of the objectives that lost the mission, for as long as it is lost.
static void AddDefeat(void)
{
    const progress_t *progress = Mission_Progress();
    for (int i = 0; i < progress->tasks.count; i++)
    {
        const task_t *task = &progress->tasks.items[i];
        if (!task->objective->optional
            && task->judgement.standing == STANDING_FAILED)
        {
            Sheet_Add(INK_RED, false, "Objective failed: %s",
                      task->objective->text);
            Sheet_Add(INK_WHITE, false, DEFEAT);
            return;
        }
    }
}

static void AddRefusal(void)
{
    const progress_t *progress = Mission_Progress();
    Sheet_Add(INK_YELLOW, false, "You cannot leave yet:");
    for (int i = 0; i < progress->tasks.count; i++)
    {
        const task_t *task = &progress->tasks.items[i];
        if (!task->objective->optional
            && task->judgement.standing == STANDING_OPEN)
        {
            AddTask(task);
        }
    }
}

static void AddOutcomes(void)
{
    const progress_t *progress = Mission_Progress();
    for (int i = 0; i < progress->tasks.count; i++)
    {
        const task_t *task = &progress->tasks.items[i];
        const bool met = task->judgement.standing == STANDING_MET;
        if (IsRecent(task->settled_at, NEWS_TIME)
            && (met || task->objective->optional))
        {
            Sheet_Add(met ? INK_GREEN : INK_ORANGE, false, "%s: %s",
                      met ? "Objective met" : "Optional objective failed",
                      task->objective->text);
        }
    }
}

void Objectives_DrawNews(screen_box_t area)
{
    const progress_t *progress = Mission_Progress();
    Sheet_Begin(NULL, "Press {objectives} for more.");
    if (Agenda_IsLost())
    {
        AddDefeat();
    }
    else if (IsRecent(progress->refused_at, NEWS_TIME) && !Agenda_IsDone())
    {
        AddRefusal();
    }
    else
    {
        AddOutcomes();
    }
    if (IsRecent(progress->looted_at, LOOT_TIME))
    {
        Sheet_Add(INK_YELLOW, false, "Loot: %d", progress->ledger.loot);
    }
    if (Sheet_Rows() > 0)
    {
        Sheet_Draw(Objectives_Column(area), true, 0);
    }
}

void Objectives_DrawList(screen_box_t area)
{
    if (Mission_Progress()->tasks.count > 0 && !Agenda_IsLost())
    {
        Sheet_Begin(NULL, "Press {objectives} for more.");
        Objectives_List();
        area.y += Canvas_Dots(TOP);
        area.height -= Canvas_Dots(TOP);
        area.width = Canvas_Dots(MAP_SHEET_WIDTH);
        Sheet_Draw(area, false, 0);
    }
}
