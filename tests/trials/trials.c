#include "trials.h"

#include <stdio.h>
#include <string.h>

#include "doomstat.h"
#include "g_game.h"
#include "p_map.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_state.h"
#include "w_wad.h"

#include "woof/hooks.h"
#include "woof/level/specials.h"
#include "woof/remote/session.h"
#include "woof/remote/stage.h"

static const struct
{
    const char *name;
    void (*run)(const char *map, random_t *dice);
} trials[] = {
    {"gamepad", Trial_Gamepad}, {"sound", Trial_Sound},
    {"walking", Trial_Walking}, {"movers", Trial_Movers},
    {"closets", Trial_Closets}, {"shortcuts", Trial_Shortcuts},
    {"lamps", Trial_Lamps},
};

int Trials_Number(const char *name, int otherwise)
{
    const char *value = getenv(name);
    return value ? (int)strtol(value, NULL, 10) : otherwise;
}

mobjs_t Trials_Things(int flags)
{
    mobjs_t things = {0};
    for (thinker_t *thinker = thinkercap.next; thinker != &thinkercap;
         thinker = thinker->next)
    {
        if (thinker->function.p1 == (actionf_p1)P_MobjThinker
            && ((mobj_t *)thinker)->flags & flags)
        {
            LIST_PUSH(&things, (mobj_t *)thinker);
        }
    }
    return things;
}

static bool IsAmong(int special, const int *list)
{
    while (*list && *list != special)
    {
        list++;
    }
    return *list != 0;
}

static void Raise(sector_t *door)
{
    if (door && door->ceilingheight <= door->floorheight)
    {
        ES_SectorMoving(door);
        door->ceilingheight = P_FindLowestCeilingSurrounding(door) - FIX(4);
    }
}

void Trials_OpenDoors(void)
{
    static const int manual[] = {1, 26, 27, 28, 31, 32, 33, 34, 117, 118, 0};
    static const int remote[] = {2,   4,   29,  46,  61,  63,  86,  90,
                                 99,  103, 105, 106, 108, 109, 111, 112,
                                 114, 115, 133, 134, 135, 136, 137, 0};
    for (line_t *line = lines; line < lines + numlines; line++)
    {
        if (IsAmong(line->special, manual))
        {
            Raise(line->backsector);
        }
        for (int s = -1; line->tag && IsAmong(line->special, remote)
                         && (s = P_FindSectorFromLineTag(line, s)) >= 0;)
        {
            Raise(&sectors[s]);
        }
    }
}

void Trials_WorkSpecials(mobj_t *player)
{
    for (line_t *line = lines; line < lines + numlines; line++)
    {
        if (Special_MovesSector(line) && (line->tag || line->backsector))
        {
            P_CrossSpecialLine(line, 0, player, false);
            P_UseSpecialLine(player, line, 0, false);
        }
    }
}

static void RunOnMap(int trial, int episode, int number)
{
    char map[32];
    if (gamemode == commercial)
    {
        snprintf(map, sizeof(map), "MAP%02d", number);
    }
    else
    {
        snprintf(map, sizeof(map), "E%dM%d", episode, number);
    }
    const char *only = getenv("TRIAL_MAP");
    if (W_CheckNumForName(map) >= 0 && (!only || !strcmp(only, map)))
    {
        random_t dice = {Trials_Number("TRIAL_SEED", 0) * 1000 + episode * 100
                         + number};
        Stage_Seed((uint32_t)dice.state);
        G_InitNew(sk_hard, episode, number);
        trials[trial].run(map, &dice);
        P_MapEnd();
    }
}

static int RunTrial(void)
{
    for (int trial = 0; trial < COUNT_OF(trials); trial++)
    {
        const char *name = getenv("TRIAL");
        if (!name || strcmp(trials[trial].name, name) != 0)
        {
            continue;
        }
        Session_StartLevel();
        for (int episode = 1; episode <= (gamemode == commercial ? 1 : 4);
             episode++)
        {
            for (int number = 1; number <= 32; number++)
            {
                RunOnMap(trial, episode, number);
            }
        }
        return 0;
    }
    fputs("There is no such trial.\n", stderr);
    return 2;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void __real_Pictures_Start(void);

// The last tool to start, so the trials join just after it.
void __wrap_Pictures_Start(void)
{
    __real_Pictures_Start();
    if (getenv("TRIAL"))
    {
        Session_Drive(RunTrial);
    }
}

// NOLINTEND(bugprone-reserved-identifier)
