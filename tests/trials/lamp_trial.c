// Plays each map twice, working all its light switches on the way. The second
// time, every lamp is doused before that and lit again after it.

#include <stdio.h>

#include "doomstat.h"
#include "g_game.h"
#include "p_map.h"
#include "p_spec.h"
#include "p_tick.h"
#include "r_defs.h"
#include "r_state.h"

#include "trials.h"
#include "woof/actor/states.h"
#include "woof/level/lamps.h"
#include "woof/level/specials.h"
#include "woof/object/extras.h"
#include "woof/object/sense_table.h"
#include "woof/remote/stage.h"

// Tics.
#define DOUSE_AT 3
#define SWITCH_AT 12
#define RELIGHT_AT 30
#define END_AT 60

typedef struct
{
    int lamps;
    int dimmer_lamps; // whose own sectors lose a step of the renderer's light
    int switched;     // lines
    int changing;     // sectors and tics at which an effect or switch showed
    int darker;       // and at which there was less light than the first time
    int wrong;        // and more, or any difference with the lamps lit
} lamp_counts_t;

static void SwitchLamps(bool on)
{
    for (mobj_t *mobj = Actor_Next(NULL); mobj; mobj = Actor_Next(mobj))
    {
        if (SenseTable_Value(mobj->type, LIGHT_EMIT))
        {
            States_Activate(mobj, on);
        }
    }
}

static void CountLamps(lamp_counts_t *counts)
{
    for (mobj_t *mobj = Actor_Next(NULL); mobj; mobj = Actor_Next(mobj))
    {
        const sector_t *sector = mobj->subsector->sector;
        if (SenseTable_Value(mobj->type, LIGHT_EMIT))
        {
            counts->lamps++;
            counts->dimmer_lamps +=
                Lamps_Level(sector) <= sector->lightlevel - 16;
        }
    }
}

static int WorkLightSwitches(void)
{
    static const int lights[] = {12, 13, 17, 35, 79, 80, 81, 104, 138, 139};
    int count = 0;
    for (line_t *line = lines; line < lines + numlines; line++)
    {
        for (int i = 0; i < COUNT_OF(lights); i++)
        {
            if (line->special == lights[i] && Special_IsUsed(line))
            {
                count++;
                P_UseSpecialLine(players[0].mo, line, 0, false);
            }
            else if (line->special == lights[i])
            {
                count++;
                P_CrossSpecialLine(line, 0, players[0].mo, false);
            }
        }
    }
    return count;
}

// `levels` has each sector's light at each tic. The first run fills it in.
static void Play(int *levels, bool second, lamp_counts_t *counts)
{
    Stage_Seed(1);
    P_MapEnd();
    G_InitNew(sk_hard, gameepisode, gamemap);
    for (int tic = 0; tic < END_AT; tic++)
    {
        const bool out = second && tic >= DOUSE_AT && tic < RELIGHT_AT;
        if (second && (tic == DOUSE_AT || tic == RELIGHT_AT))
        {
            SwitchLamps(!out);
        }
        if (tic == SWITCH_AT)
        {
            counts->switched = WorkLightSwitches();
        }
        P_MapEnd();
        P_Ticker();
        gametic++;
        if (out && tic == DOUSE_AT)
        {
            CountLamps(counts);
        }
        for (int i = 0; i < numsectors; i++, levels++)
        {
            const int level = Lamps_Level(&sectors[i]);
            *levels = second ? *levels : level;
            counts->darker += level < *levels;
            counts->wrong += out ? level > *levels : level != *levels;
            counts->changing +=
                level < *levels && *levels != levels[-numsectors];
        }
    }
}

void Trial_Lamps(const char *map, random_t *dice)
{
    (void)dice;
    int *levels = Memory_Allocate((size_t)END_AT * numsectors, sizeof(int));
    lamp_counts_t counts = {0};
    Play(levels, false, &counts);
    Play(levels, true, &counts);
    free(levels);
    printf("{\"map\": \"%s\", \"lamps\": %d, \"dimmer_lamps\": %d, "
           "\"switched\": %d, \"changing\": %d, \"darker\": %d, "
           "\"wrong\": %d}\n",
           map, counts.lamps, counts.dimmer_lamps, counts.switched,
           counts.changing, counts.darker, counts.wrong);
}
