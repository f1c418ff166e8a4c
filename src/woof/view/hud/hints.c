#include "woof/view/hud/hints.h"

#include <string.h>
#include <strings.h>

#include "d_player.h"
#include "doomstat.h"
#include "g_game.h"
#include "m_input.h"
#include "m_misc.h"

#include "woof/actor/mission/mission.h"
#include "woof/core/lifecycle.h"
#include "woof/object/definitions.h"
#include "woof/stealth/monster.h"
#include "woof/stealth/senses.h"
#include "woof/view/draw/lettering.h"
#include "woof/view/hooks.h"
#include "woof/view/hud/briefing.h"
#include "woof/view/hud/hint_lump.h"
#include "woof/view/keys.h"

#define SNEAK_KEY_TIME (7 * TICS_A_SECOND)

// A hint stays this long, and longer for each character. One that keeps
// another waiting goes after half that.
#define LEAST_TIME (3 * TICS_A_SECOND)
#define TICS_A_CHARACTER 2

// In dots: below the game's own messages, and no wider than its screen.
#define HINT_TOP 20
#define HINT_WIDTH 300

#define ALL_PLAYERS ((1 << MAXPLAYERS) - 1)

typedef struct
{
    const hint_t *hint;
    int32_t met_by; // a bit for each player
} hint_place_t;

static hint_list_t all_hints;

static struct
{
    LIST(hint_place_t) places;  // this map's hints
    LIST(const hint_t *) queue; // those that the local player has met, in order
    int showing;                // an index into the queue
    int32_t showing_since;      // level time, in tics
} level;

static void AddHintsOf(const mission_t *mission)
{
    for (int i = 0; i < mission->hints.count && !mission->left_out; i++)
    {
        const mission_hint_t *written = &mission->hints.items[i];
        hint_t hint = {.place = written->place,
                       .radius = written->radius,
                       .written = written};
        M_StringCopy(hint.map, mission->map, sizeof(hint.map));
        M_StringCopy(hint.text, written->text, sizeof(hint.text));
        ES_FoldMessage(hint.text, sizeof(hint.text));
        LIST_PUSH(&all_hints, hint);
    }
}

static void EngineReady(void)
{
    all_hints = HintLump_Read();
    for (int i = 0; i < loaded.library->missions.count; i++)
    {
        AddHintsOf(&loaded.library->missions.items[i]);
    }
}

static void LevelStarting(void)
{
    const char *map = MapName(gameepisode, gamemap);
    level.places.count = level.queue.count = level.showing = 0;
    for (int i = 0; i < all_hints.count && Senses_InUse(); i++)
    {
        if (!strcasecmp(all_hints.items[i].map, map))
        {
            LIST_PUSH(&level.places, (hint_place_t){&all_hints.items[i], 0});
        }
    }
}

// The same words at several places are one hint.
static void Meet(const hint_t *hint, int player)
{
    for (int i = 0; i < level.places.count; i++)
    {
        if (!strcmp(level.places.items[i].hint->text, hint->text))
        {
            level.places.items[i].met_by |= 1 << player;
        }
    }
    if (player == consoleplayer)
    {
        level.showing_since = level.showing == level.queue.count
                                  ? leveltime
                                  : level.showing_since;
        LIST_PUSH(&level.queue, hint);
    }
}

static bool IsDue(const mission_hint_t *hint)
{
    return !hint
           || (Skills_Have(hint->skills, Definitions_Skill())
               && (!hint->after || Mission_IsMet(hint->after))
               && (!hint->until || !Mission_IsMet(hint->until)));
}

static bool IsNewlyMet(const hint_place_t *place, int player)
{
    const mobj_t *mobj = playeringame[player] ? players[player].mo : NULL;
    return mobj && !(place->met_by & 1 << player)
           && Vec2_Distance(Vec3_Flat(Body_Place(mobj)), place->hint->place)
                  <= place->hint->radius
           && IsDue(place->hint->written);
}

static bool HasBeenRead(void)
{
    const int length = (int)strlen(level.queue.items[level.showing]->text);
    const int time = LEAST_TIME + length * TICS_A_CHARACTER;
    return leveltime - level.showing_since
           >= (level.showing + 1 < level.queue.count ? time / 2 : time);
}

static void TicEnded(void)
{
    for (int i = 0; i < level.places.count; i++)
    {
        for (int player = 0; player < MAXPLAYERS; player++)
        {
            if (IsNewlyMet(&level.places.items[i], player))
            {
                Meet(level.places.items[i].hint, player);
            }
        }
    }
    if (Briefing_IsShown())
    {
        level.showing_since = leveltime;
    }
    if (level.showing < level.queue.count && HasBeenRead())
    {
        level.showing++;
        level.showing_since = leveltime;
    }
}

// The lump may have gained or lost lines since the save was made.
static void Sync(stream_t *stream)
{
    int32_t count = level.places.count;
    Stream_Count(stream, &count);
    for (int i = 0; i < count; i++)
    {
        int32_t spare = 0;
        Stream_Range(stream,
                     i < level.places.count ? &level.places.items[i].met_by
                                            : &spare,
                     0, ALL_PLAYERS);
    }
}

void Hints_Start(void)
{
    static const lifecycle_t part = {.engine_ready = EngineReady,
                                     .level_starting = LevelStarting,
                                     .tic_ended = TicEnded,
                                     .sync = Sync};
    Lifecycle_Join(&part);
}

static void DrawNote(screen_box_t area, const char *words, bool at_foot)
{
    char text[KEYED_TEXT_SIZE];
    Keys_Spell(text, words);
    pen_t pen = Lettering_Pen(TYPE_PROSE, INK_WHITE);
    pen.centred = true;

    screen_box_t box = Lettering_Measure(pen, Canvas_Dots(HINT_WIDTH), text);
    box.x = area.x + (area.width - box.width) / 2;
    box.y = area.y + (at_foot ? area.height : Canvas_Dots(HINT_TOP));
    Lettering_Note(pen, box, 0, text, area, SHIFT_EITHER);
}

void Hints_Draw(screen_box_t area)
{
    if (level.showing < level.queue.count)
    {
        DrawNote(area, level.queue.items[level.showing]->text, false);
    }
}

void Hints_DrawSneakKey(screen_box_t area)
{
    if (leveltime >= SNEAK_KEY_TIME || demoplayback)
    {
        return;
    }
    const bool cannot_run = !autorun && Keys_Shared(input_sneak, input_speed);
    DrawNote(area,
             cannot_run
                 ? "Hold {sneak} to sneak. Press {autorun} to turn running on."
                 : "Hold {sneak} to sneak",
             true);
}
