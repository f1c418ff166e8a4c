#include "mind/cause.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "mind/senses/noise.h"

typedef enum
{
    NO_FIGURES,
    NOISE_FIGURES,
    SIGHT_FIGURES,
    DISTANCE_FIGURE
} figures_t;

static const struct
{
    const char *words;
    figures_t figures;
} wordings[CAUSE_KIND_COUNT] = {
    [CAUSE_NONE] = {"", NO_FIGURES},
    [CAUSE_HEARD] = {"heard", NOISE_FIGURES},
    [CAUSE_SQUAD_HEARD] = {"its squad heard", NOISE_FIGURES},
    [CAUSE_SQUAD_SAW] = {"its squad saw the enemy", NO_FIGURES},
    [CAUSE_ALARM] = {"an alarm was raised", DISTANCE_FIGURE},
    [CAUSE_STOCK_NOISE] = {"heard a shot, by Doom's own rule", NO_FIGURES},
    [CAUSE_SAW] = {"saw the enemy", SIGHT_FIGURES},
    [CAUSE_GLIMPSED] = {"glimpsed the enemy", SIGHT_FIGURES},
    [CAUSE_SAW_PLAINLY] = {"saw the enemy, by Doom's own rule",
                           DISTANCE_FIGURE},
    [CAUSE_TOUCHED] = {"was touched", NO_FIGURES},
    [CAUSE_WITHIN_REACH] = {"found the enemy within reach", DISTANCE_FIGURE},
    [CAUSE_HURT] = {"was hurt by an unseen enemy", DISTANCE_FIGURE},
    [CAUSE_SAW_BODY] = {"saw a body", DISTANCE_FIGURE},
    [CAUSE_LOST_BEHIND_COVER] = {"lost sight of the enemy", NO_FIGURES},
    [CAUSE_LOST_IN_GLOOM] = {"could no longer make out the enemy",
                             SIGHT_FIGURES},
    [CAUSE_GIVEN_TARGET] = {"took a target, by Doom's own rule", NO_FIGURES},
    [CAUSE_INFIGHT] = {"turned on another monster", NO_FIGURES},
    [CAUSE_FIGHT_OVER] = {"its fight is over", NO_FIGURES},
    [CAUSE_LEFT_CLOSET] = {"left its closet for the last noise", NO_FIGURES},
    [CAUSE_ARRIVED] = {"reached the place", NO_FIGURES},
    [CAUSE_NO_WAY] = {"could get no nearer", NO_FIGURES},
    [CAUSE_FOUND_NOTHING] = {"found nothing", NO_FIGURES},
    [CAUSE_DOUBT_FADED] = {"noticed nothing more", NO_FIGURES},
    [CAUSE_HOME] = {"is back at its post", NO_FIGURES},
    [CAUSE_ON_PATROL] = {"has a patrol route", NO_FIGURES},
    [CAUSE_FORGOT] = {"was made to forget", NO_FIGURES},
    [CAUSE_RAISED] = {"was raised from the dead", NO_FIGURES},
    [CAUSE_MAKING_WAY] = {"steps off a teleport destination", NO_FIGURES},
    [CAUSE_KEPT_IN_SIGHT] = {"turned to the enemy that it had in sight",
                             NO_FIGURES},
    [CAUSE_STOCK_ALERT] = {"was alerted, by Doom's own rule", NO_FIGURES},
    [CAUSE_LEFT_CLOSET_UNCALLED] = {"left its closet, with no noise to go to",
                                    NO_FIGURES},
    [CAUSE_TOOK_TOO_LONG] = {"had walked for too long", NO_FIGURES},
    [CAUSE_FLED] = {"has run away", NO_FIGURES},
    [CAUSE_GIVING_WAY] = {"steps aside to let another pass", NO_FIGURES},
    [CAUSE_GAVE_WAY] = {"has let another pass", NO_FIGURES},
    [CAUSE_SAW_COMRADE_HIT] = {"saw a comrade hit", DISTANCE_FIGURE},
    [CAUSE_SAW_DOOR] = {"saw a door that no monster opened", DISTANCE_FIGURE},
    [CAUSE_WENT_DARK] = {"the lights went out round it", NO_FIGURES},
    [CAUSE_SQUAD_FOUND] = {"its squad found a sign of the enemy", NO_FIGURES},
    [CAUSE_WARNED] = {"was warned by a comrade", DISTANCE_FIGURE},
    [CAUSE_SENT] = {"was sent by A_Investigate", DISTANCE_FIGURE},
    [CAUSE_SQUAD_HIT] = {"one of its squad was hit", DISTANCE_FIGURE},
    [CAUSE_ROAMS] = {"walks a round of its own", NO_FIGURES},
    [CAUSE_REACHED_REFUGE] = {"has reached its Flee_To", NO_FIGURES},
    [CAUSE_SAW_LAMP] = {"saw a lamp that is out", DISTANCE_FIGURE},
    [CAUSE_KNOCKED_OUT] = {"was knocked out", NO_FIGURES},
    [CAUSE_SAW_THEFT] = {"saw that loot is gone", DISTANCE_FIGURE},
    [CAUSE_DIED] = {"died", NO_FIGURES},
};

// In the order of muffler_t's bits.
static const char *const muffler_names[] = {"corner", "door", "wall",
                                            "blocking line", "shadow"};

__attribute__((format(printf, 2, 3))) static void
Append(char *text, const char *format, ...)
{
    const size_t length = strlen(text);
    va_list values;
    va_start(values, format);
    vsnprintf(text + length, CAUSE_SIZE - length, format, values);
    va_end(values);
}

static void AppendMufflers(char *text, int mufflers)
{
    const char *joint = " ";
    for (int i = 0; i < COUNT_OF(muffler_names); i++)
    {
        if ((mufflers >> i) & 1)
        {
            Append(text, "%s%s", joint, muffler_names[i]);
            joint =
                __builtin_popcount(mufflers >> (i + 1)) > 1 ? ", " : " and ";
        }
    }
}

int Cause_RoundedMuffling(const cause_t *cause)
{
    return Fix_Round(Fix_Saturate((int64_t)cause->distance + cause->muffling))
           - Fix_Round(cause->distance);
}

void Cause_DescribeVisibility(fix_t visibility, int threshold,
                              char text[CAUSE_SIZE])
{
    const int percent = visibility >> FIX_BITS;
    if (threshold == 0 && percent == 0)
    {
        snprintf(text, CAUSE_SIZE, "%s visible, needs more than 0%%",
                 visibility > 0 ? "under 1%" : "0%");
        return;
    }
    snprintf(text, CAUSE_SIZE, "%d%% visible, needs %d%%", percent, threshold);
}

static void AppendSight(char *text, const cause_t *cause)
{
    char visibility[CAUSE_SIZE];
    Cause_DescribeVisibility(cause->visibility, cause->threshold, visibility);
    Append(text, ": light %d at %d = %s", cause->light,
           Fix_Round(cause->distance), visibility);
}

static void AppendNoise(char *text, const cause_t *cause)
{
    char name[NOISE_NAME_SIZE];
    Noise_Name(cause->noise, name);
    const int straight = Fix_Round(cause->distance);
    const int muffling = Cause_RoundedMuffling(cause);

    Append(text, " %s: %d straight", name, straight);
    if (muffling > 0)
    {
        Append(text, " + %d", muffling);
        AppendMufflers(text, cause->mufflers);
        Append(text, " = %d", straight + muffling);
    }
    Append(text, ", range %d", Fix_Round(cause->range));
    if (cause->loudness != FULL_LOUDNESS)
    {
        Append(text, " at loudness %d", cause->loudness);
    }
}

void Cause_Describe(const cause_t *cause, char text[CAUSE_SIZE])
{
    snprintf(text, CAUSE_SIZE, "%s", wordings[cause->kind].words);
    switch (wordings[cause->kind].figures)
    {
        case NOISE_FIGURES:
            AppendNoise(text, cause);
            break;
        case SIGHT_FIGURES:
            AppendSight(text, cause);
            break;
        case DISTANCE_FIGURE:
            Append(text, ": %d away", Fix_Round(cause->distance));
            break;
        case NO_FIGURES:
            break;
    }
}

void Cause_Sync(stream_t *stream, cause_t *cause)
{
    cause->kind = Stream_Enum(stream, cause->kind, CAUSE_KIND_COUNT);
    Stream_Int(stream, &cause->distance);
    Noise_SyncKind(stream, &cause->noise);
    Stream_Int(stream, &cause->loudness);
    Stream_Range(stream, &cause->mufflers, 0, 2 * MUFFLED_BY_SHADOW - 1);
    Stream_Int(stream, &cause->muffling);
    Stream_Int(stream, &cause->range);
    Stream_Int(stream, &cause->light);
    Stream_Int(stream, &cause->threshold);
    Stream_Int(stream, &cause->visibility);
}
