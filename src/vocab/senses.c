#include "vocab/senses.h"

#include "base/fixed.h"
#include "base/memory.h"

#define FAR 32767
#define HOUR 126000

const sense_word_t sense_words[] = {
    {"Hearing_Range", HEARING_RANGE, SET_HEARING, SENSE_INTEGER, "units", 512,
     0, FAR, "Nothing farther is heard. 0 is deaf."},
    {"Hearing_Falloff", HEARING_FALLOFF, SET_HEARING, SENSE_INTEGER, "units",
     128, 0, FAR,
     "Width of the outer band of the range, where hearing is left to chance."},
    {"Hearing_Chance", HEARING_CHANCE, SET_HEARING, SENSE_INTEGER, "percent",
     50, 0, 100, "Chance to hear one noise in the outer band."},
    {"Hearing_Occlusion", HEARING_OCCLUSION, SET_HEARING, SENSE_INTEGER,
     "percent", 100, 0, 10000,
     "How much of the muffling counts. 0 hears through everything."},
    {"Hearing_BearingError", HEARING_BEARING_ERROR, SET_HEARING, SENSE_DECIMAL,
     "degrees", FIX(6), 0, FIX(90),
     "Error of a guess across the line to the noise."},
    {"Hearing_BearingErrorMax", HEARING_BEARING_ERROR_MAX, SET_HEARING,
     SENSE_INTEGER, "units", 320, 0, FAR, "Cap on the error across."},
    {"Hearing_RangeError", HEARING_RANGE_ERROR, SET_HEARING, SENSE_INTEGER,
     "percent", 25, 0, 1000, "Error of a guess along the line to the noise."},
    {"Hearing_RangeErrorMax", HEARING_RANGE_ERROR_MAX, SET_HEARING,
     SENSE_INTEGER, "units", 720, 0, FAR, "Cap on the error along."},
    {"Hearing_ErrorShrink", HEARING_ERROR_SHRINK, SET_HEARING, SENSE_INTEGER,
     "percent", 75, 0, 100,
     "Share of the error that is left after each further noise."},
    {"Hearing_ErrorFloor", HEARING_ERROR_FLOOR, SET_HEARING, SENSE_INTEGER,
     "units", 24, 0, FAR, "The error shrinks no lower than this."},
    {"Hearing_ExactRange", HEARING_EXACT_RANGE, SET_HEARING, SENSE_INTEGER,
     "units", 120, 0, FAR, "A noise this near is placed exactly."},
    {"Hearing_Memory", HEARING_MEMORY, SET_HEARING, SENSE_INTEGER, "tics", 350,
     0, HOUR, "After this much silence the error starts afresh."},
    {"Hearing_Steps", HEARING_STEPS, SET_HEARING, SENSE_INTEGER, "loudness", 0,
     0, 100,
     "Added to footsteps for this listener, so that it can hear a walk."},
    {"Squad", SQUAD_NAME, SET_HEARING, SENSE_NAME, "name", 0, 0, 0,
     "Monsters of one squad name that start near each other share what they "
     "know."},
    {"Squad_Range", SQUAD_RANGE, SET_HEARING, SENSE_INTEGER, "units", 384, 0,
     FAR,
     "The longest walk from a squad's leader to a member, when they group."},
    {"Shout", SHOUT_LOUDNESS, SET_HEARING, SENSE_INTEGER, "loudness", 0, 0, 100,
     "Loudness of its cry on first seeing an enemy. Hearers learn what it "
     "knows."},
    {"Shout_Delay", SHOUT_DELAY, SET_HEARING, SENSE_INTEGER, "tics", 25, 0,
     HOUR,
     "Time from a sighting to the shout and to telling the squad. Pain "
     "restarts it."},
    {"Vision_Amplifier", VISION_AMPLIFIER, SET_VISION, SENSE_INTEGER, "light",
     0, -1024, 1024, "Added to the light that the target stands in."},
    {"Vision_Damper", VISION_DAMPER, SET_VISION, SENSE_INTEGER, "light", 0,
     -1024, 1024, "Taken from the light that the target stands in."},
    {"Vision_Threshold", VISION_THRESHOLD, SET_VISION, SENSE_INTEGER, "percent",
     0, 0, 100, "The least visibility that is seen."},
    {"Vision_Chance", VISION_CHANCE, SET_VISION, SENSE_INTEGER, "percent", 100,
     0, 100, "Chance to notice a visible target, rolled every 10 tics."},
    {"Vision_Range", VISION_RANGE, SET_VISION, SENSE_INTEGER, "units",
     VISION_UNLIMITED, 0, VISION_UNLIMITED,
     "Nothing farther is seen. 0 is blind, and the default is unlimited."},
    {"Vision_AlertBonus", VISION_ALERT_BONUS, SET_VISION, SENSE_INTEGER,
     "light", 0, 0, 1024, "Light added while it fights or pursues."},
    {"Vision_FOV", VISION_FOV, SET_VISION, SENSE_DECIMAL, "degrees", FIX(180),
     0, FIX(360), "Width of its field of view, outside a fight."},
    {"Vision_Delay", VISION_DELAY, SET_VISION, SENSE_INTEGER, "tics", 0, 0,
     3500,
     "Time to recognise a fully visible target. A dimmer one takes longer."},
    {"CHASE_STUPID", CHASE_STYLE, SET_BEHAVIOUR, SENSE_FLAG, "", 0, 0,
     CHASE_STUPID,
     "Goes to the last place seen or heard, then gives up. The default."},
    {"CHASE_RANDOM", CHASE_STYLE, SET_BEHAVIOUR, SENSE_FLAG, "", 0, 0,
     CHASE_RANDOM,
     "Goes there, then walks on, turning left or right at each step."},
    {"CHASE_SEARCH", CHASE_STYLE, SET_BEHAVIOUR, SENSE_FLAG, "", 0, 0,
     CHASE_SEARCH, "Goes there, then searches the ground around it."},
    {"Persistence", CHASE_PERSISTENCE, SET_BEHAVIOUR, SENSE_INTEGER, "steps",
     100, 0, 100000,
     "How long it walks on or searches, in calls of A_Chase after arrival."},
    {"Look_Change", CHASE_LOOK_CHANGE, SET_BEHAVIOUR, SENSE_DECIMAL, "degrees",
     FIX(45), 0, FIX(360), "The turn at each step of CHASE_RANDOM."},
    {"Search_Radius", SEARCH_RADIUS, SET_BEHAVIOUR, SENSE_INTEGER, "units", 256,
     0, 4096, "How far CHASE_SEARCH strays from the place."},
    {"Search_Speed", SEARCH_SPEED, SET_BEHAVIOUR, SENSE_INTEGER, "percent", 100,
     1, 400,
     "Share of Speed while it investigates, searches, returns or patrols."},
    {"EMPTY_AVOID", SEARCH_EMPTY_AVOID, SET_BEHAVIOUR, SENSE_FLAG, "", 0, 0, 1,
     "A search skips an area that it can see to be wholly empty."},
    {"REMEMBER", SEARCH_REMEMBER, SET_BEHAVIOUR, SENSE_FLAG, "", 0, 0, 1,
     "A search covers fresh ground first. A squad shares the memory."},
    {"RETURN_HOME", RETURNS_HOME, SET_BEHAVIOUR, SENSE_FLAG, "", 0, 0, 1,
     "Walks back to its post and facing after giving up."},
    {"PATROL", PATROLS, SET_BEHAVIOUR, SENSE_FLAG, "", 0, 0, 1,
     "Walks the PatrolPoint things, from the nearest within 128 of its post."},
    {"Patrol_Pause", PATROL_PAUSE, SET_BEHAVIOUR, SENSE_INTEGER, "tics", 70, 0,
     HOUR, "The wait at a PatrolPoint that has the ambush flag."},
    {"NOTICE_CORPSES", NOTICES_CORPSES, SET_BEHAVIOUR, SENSE_FLAG, "", 0, 0, 1,
     "Searches where it sees a body that nobody has found yet."},
    {"Surprise_Damage", SURPRISE_DAMAGE, SET_BEHAVIOUR, SENSE_INTEGER,
     "percent", 100, 0, 1000000,
     "Share of a player's damage taken while idle, patrolling or suspicious."},
    {"Surprise_Melee", SURPRISE_MELEE, SET_BEHAVIOUR, SENSE_INTEGER, "percent",
     100, 0, 1000000,
     "Share of fist and chainsaw damage taken from behind, outside a fight."},
    {"Wariness", WARINESS, SET_BEHAVIOUR, SENSE_INTEGER, "light, percent", 0, 0,
     1000, "Added to light and to hearing range after its first fight."},
    {"SuspectSound", SUSPECT_SOUND, SET_BEHAVIOUR, SENSE_SOUND, "sound", 0, 0,
     0, "Played when something breaks its calm."},
    {"LostSound", LOST_SOUND, SET_BEHAVIOUR, SENSE_SOUND, "sound", 0, 0, 0,
     "Played when it loses its enemy."},
    {"GiveUpSound", GIVE_UP_SOUND, SET_BEHAVIOUR, SENSE_SOUND, "sound", 0, 0, 0,
     "Played when it gives up."},
    {"Aim_Accuracy", AIM_ACCURACY, SET_AIM, SENSE_DECIMAL, "", FIX_ONE / 2,
     FIX(-100), FIX(100),
     "1 is perfect. The aim worsens with the distance from 1, either way."},
    {"Aim_InRangeTime", AIM_IN_RANGE_TIME, SET_AIM, SENSE_DECIMAL, "seconds", 0,
     FIX(-100), FIX(100),
     "The aim settles in 4 seconds plus twice this; at once at -2 or less."},
    {"Aim_Unit", AIM_UNIT, SET_AIM, SENSE_DECIMAL, "units", FIX(12), 0,
     FIX(1024), "Length of one unit of aim error, at distance 512 and beyond."},
    {"Aim_Scatter", AIM_SCATTER, SET_AIM, SENSE_INTEGER, "percent", 25, 0, 400,
     "Share of stock's bullet scatter that is kept around the aim point."},
    {"Aim_HoldFire", AIM_HOLD_FIRE, SET_AIM, SENSE_DECIMAL, "seconds", 0, 0,
     FIX(100), "How long it aims before it shoots at all."},
    {"AIM_LEAD", AIM_LEADS, SET_AIM, SENSE_FLAG, "", 0, 0, 1,
     "Missiles go to where a moving target will be."},
    {"STOCK_SENSES", STOCK_SENSES, 0, SENSE_FLAG, "", 0, 0, 1,
     "Turns all four sets off, whatever the class inherits."},
};

const int sense_word_count = COUNT_OF(sense_words);

const sense_alias_t sense_aliases[] = {
    {"WALL_AVOID", "EMPTY_AVOID", false},
    {"Search_Raduis", "Search_Radius", true},
};

const int sense_alias_count = COUNT_OF(sense_aliases);

_Static_assert(SENSE_COUNT <= 64, "senses_t.given has 64 bits");

static bool IsGiven(const senses_t *senses, sense_t sense)
{
    return (senses->given >> sense) & 1;
}

void Senses_Give(senses_t *senses, sense_t sense, int32_t value)
{
    senses->value[sense] = value;
    senses->given |= (uint64_t)1 << sense;
}

void Senses_Overlay(senses_t *senses, const senses_t *over)
{
    for (sense_t sense = 0; sense < SENSE_COUNT; sense++)
    {
        if (IsGiven(over, sense))
        {
            Senses_Give(senses, sense, over->value[sense]);
        }
    }
}

void Senses_Complete(senses_t *senses)
{
    senses->sets = 0;
    for (int i = 0; i < sense_word_count; i++)
    {
        const sense_word_t *word = &sense_words[i];
        if (!IsGiven(senses, word->sense))
        {
            senses->value[word->sense] = word->initial;
        }
        // Clearing a flag asks for less, so it turns no set on.
        else if (word->form != SENSE_FLAG || senses->value[word->sense])
        {
            senses->sets |= word->set;
        }
    }
    if (senses->value[STOCK_SENSES])
    {
        senses->sets = 0;
    }
}
