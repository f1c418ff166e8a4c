#include "woof/view/debug/reasons.h"

#include "d_player.h"
#include "doomstat.h"

#include "mind/senses/hearing.h"
#include "mind/senses/masking.h"
#include "mind/senses/view_test.h"
#include "mind/senses/visibility.h"
#include "woof/core/names.h"
#include "woof/object/classes.h"
#include "woof/object/sound_name.h"
#include "woof/object/voice_table.h"
#include "woof/stealth/noises.h"
#include "woof/stealth/senses.h"
#include "woof/stealth/world.h"
#include "woof/view/exposure.h"
#include "woof/view/hud/alarm.h"
#include "woof/view/peek.h"
#include "woof/view/voices/barks.h"
#include "woof/view/voices/ear.h"
#include "woof/view/voices/footfalls.h"

#define HEADING(word) "\n" STRESS word ":" STRESS " "

static int Degrees(bam_t angle)
{
    return Fix_Round(Angle_ToDegrees(angle));
}

static void AddLight(panel_t *panel, const mind_t *mind, const target_t *target)
{
    if (!Mind_Has(mind, SET_VISION))
    {
        Panel_Add(panel, "it has Doom's own eyes, which need no light");
        return;
    }
    const int added = Mind_Value(mind, VISION_AMPLIFIER)
                      - Mind_Value(mind, VISION_DAMPER)
                      + ViewTest_LightBonus(mind);
    const int motion = ViewTest_MotionBonus(mind, target);
    Panel_Add(panel, "light %d", target->light);
    if (added)
    {
        Panel_Add(panel, " %c %d", added > 0 ? '+' : '-', (int)Int_Abs(added));
    }
    const fix_t distance =
        Vec3_Distance(mind->self.figure.place, target->figure.place);
    if (motion)
    {
        Panel_Add(panel, " + %d motion", motion);
    }
    if (Visibility_Haze(mind->senses, distance))
    {
        Panel_Add(panel, " - %d haze", Visibility_Haze(mind->senses, distance));
    }
    char visibility[CAUSE_SIZE];
    Cause_DescribeVisibility(ViewTest_Visibility(mind, target),
                             Mind_Value(mind, VISION_THRESHOLD), visibility);
    Panel_Add(panel, " at %d%s = %s", Fix_Round(distance),
              distance > FIX(Mind_Value(mind, VISION_RANGE)) ? ", out of range,"
              : target->shadowy && !mind->self.sees_invisible ? ", halved,"
                                                              : "",
              visibility);
}

static void AddTooFar(panel_t *panel, const mind_t *mind,
                      const target_t *target)
{
    const fix_t distance =
        Vec3_Distance(mind->self.figure.place, target->figure.place);
    const int range = Mind_Value(mind, VISION_RANGE);
    if (distance > FIX(range))
    {
        Panel_Add(panel, "no, too far: %d, Vision_Range %d",
                  (int)Int_Max(Fix_Round(distance), range + 1), range);
    }
    else
    {
        Panel_Add(panel, "no, %d is outside what its A_LookEx allows",
                  Fix_Round(distance));
    }
}

static void AddBehind(panel_t *panel, const mind_t *mind,
                      const target_t *target)
{
    if (ViewTest_IsTooSteep(mind, &target->figure))
    {
        Panel_Add(panel, "no, more than its Vision_Pitch of %d degrees %s it",
                  Fix_Round(Mind_Value(mind, VISION_PITCH)),
                  target->figure.place.z > mind->self.figure.place.z ? "above"
                                                                     : "below");
        return;
    }
    const bam_t bearing =
        Vec2_Bearing(Mind_Place(mind), Vec3_Flat(target->figure.place));
    const int half = Degrees(ViewTest_HalfField(mind, leveltime));
    Panel_Add(panel, "no, %d degrees off its facing, and it sees %d each way",
              (int)Int_Max(Degrees(Angle_Between(bearing, mind->self.facing)),
                           half + 1),
              half);
}

static void AddVisible(panel_t *panel, const mind_t *mind, int slot)
{
    const watch_t *watch = &mind->watches[slot];
    if (watch->seen)
    {
        Panel_Add(panel, "yes");
    }
    else if (watch->noticed)
    {
        Panel_Add(panel, "not yet, %d%% of the way through Vision_Delay %d",
                  Alarm_Recognition(mind), Mind_Value(mind, VISION_DELAY));
    }
    else
    {
        Panel_Add(panel, "not yet, but %d%% likely at each look",
                  Mind_Value(mind, VISION_CHANCE));
    }
}

static void AddSight(panel_t *panel, const mind_t *mind, const target_t *target)
{
    Panel_Add(panel, HEADING("Sees you"));
    if (!World_Player(target->slot))
    {
        Panel_Add(panel, "no, you are dead or no target");
        return;
    }
    switch (ViewTest_View(mind, World_Now(), target).verdict)
    {
        case VIEW_TOO_FAR:
            AddTooFar(panel, mind, target);
            break;
        case VIEW_BEHIND:
            AddBehind(panel, mind, target);
            break;
        case VIEW_TOO_DARK:
            Panel_Add(panel, "no, too dark");
            break;
        case VIEW_BLOCKED:
            Panel_Add(panel, "no line of sight");
            break;
        case VIEW_TOUCHED_FROM_BEHIND:
            Panel_Add(panel, "no, but it feels you behind it");
            break;
        case VIEW_VISIBLE:
            AddVisible(panel, mind, target->slot);
            break;
        case VIEW_TOUCHING:
            Panel_Add(panel, "yes, by touch, in any light");
            break;
        case VIEW_WITHIN_REACH:
            Panel_Add(panel, "yes, within its reach, in any light");
            break;
    }
}

static void AddVision(panel_t *panel, const monster_t *monster,
                      const mind_t *mind, const target_t *target)
{
    Panel_Add(panel, HEADING("Eyes"));
    AddLight(panel, mind, target);
    const int reach = Exposure_To(monster, target->figure.mobj);
    if (reach < VISION_UNLIMITED)
    {
        Panel_Add(panel, "; reach %d", reach);
    }
}

static void AddVerdict(panel_t *panel, const mind_t *mind, noise_t noise,
                       const cause_t *cause)
{
    char name[NOISE_NAME_SIZE];
    Masking_Apply(World_Now(), &noise, NULL);
    Noise_Name(noise.kind, name);
    const int odds =
        World_Player(noise.slot) ? Hearing_Odds(mind, &noise, cause) : 0;
    Panel_Add(panel, "%s (range %d) ", name,
              Fix_Round(Hearing_Reach(mind, &noise)));
    if (odds == 0 || odds == 100)
    {
        Panel_Add(panel, "%s", odds ? STRESS "yes" STRESS : "no");
    }
    else
    {
        Panel_Add(panel, STRESS "%d%%" STRESS, odds);
    }
}

// How far off the player would sound, if its hearing had no limit.
static bool MeasureFreely(const mind_t *mind, const target_t *target,
                          cause_t *cause)
{
    const world_t *world = World_Now();
    noise_t noise = Noises_Imagined(target->figure.mobj, NOISE_PISTOL);
    noise.loudness = FULL_LOUDNESS;
    const sound_source_t source = Hearing_Source(world, &noise);
    sound_listener_t ear = {.place = mind->self.figure.place, .limit = FIX_MAX};
    Sound_Spread(world->space(), &source, &ear, 1);

    senses_t senses = *mind->senses;
    senses.value[HEARING_RANGE] = INT16_MAX;
    mind_t keen = *mind;
    keen.senses = &senses;
    keen.narrowing = (narrowing_t){0};
    return Hearing_Measure(&keen, world, &noise, &ear.path, cause);
}

static void AddEars(panel_t *panel, const mind_t *mind, const target_t *target)
{
    Panel_Add(panel, HEADING("Ears"));
    cause_t cause;
    if (!Mind_Has(mind, SET_HEARING))
    {
        Panel_Add(panel, "it has Doom's own");
        return;
    }
    if (!MeasureFreely(mind, target, &cause))
    {
        Panel_Add(panel, "no sound gets from you to it");
        return;
    }
    const int straight = Fix_Round(cause.distance);
    const int muffling = Cause_RoundedMuffling(&cause);
    Panel_Add(panel, "you are %d straight + %d muffling = %d away", straight,
              muffling, straight + muffling);
    const int masked = Masking_At(World_Now(), target->figure.place, NULL);
    if (masked)
    {
        Panel_Add(panel, ", and masked by %d", masked);
    }
    if (Hearing_IsUsedTo(mind, Vec3_Flat(target->figure.place)))
    {
        Panel_Add(panel, "; it is used to noises there");
    }

    const int kinds[] = {NOISE_WALK, NOISE_RUN, NOISE_WEAPON};
    for (int i = 0; i < COUNT_OF(kinds); i++)
    {
        Panel_Add(panel, "%s", i == 0 ? HEADING("Would hear") : ", ");
        AddVerdict(panel, mind, Noises_Imagined(target->figure.mobj, kinds[i]),
                   &cause);
    }
}

static void AddMode(panel_t *panel, const mind_t *mind, const mobj_t *mobj)
{
    const int32_t since = (int32_t)Int_Max(mind->mode_since, 0);
    Panel_Add(panel, "%s for %d s%s%s", mode_names[mind->mode],
              (leveltime - since) / TICS_A_SECOND, mind->wary ? ", wary" : "",
              !mind->in_ambush ? ""
              : Mind_Value(mind, AMBUSH_CURIOUS)
                  ? ", in ambush (a near noise moves it)"
                  : ", in ambush (no noise moves it)");
    if (mind->alert.level)
    {
        Panel_Add(panel, ", alert %d", (int)mind->alert.level);
    }
    int living = 0;
    for (int i = 0; i < mind->group->members.count; i++)
    {
        living += mind->group->members.items[i]->mode != MODE_DEAD;
    }
    if (living > 1)
    {
        Panel_Add(panel, ", in a squad of %d", living);
    }
    const char *why = Senses_Why(mobj);
    Panel_Add(panel, HEADING("Why") "%s", *why ? why : "nothing has happened");
}

static void AddSounds(panel_t *panel, const mobj_t *mobj)
{
    const bark_t *bark = Barks_LastOf(mobj);
    if (bark)
    {
        Panel_Add(panel, HEADING("Said") "%s, %d s ago%s%s",
                  bark_words[bark->kind].name,
                  (leveltime - bark->since) / TICS_A_SECOND,
                  *bark->text ? ": " : "", bark->text);
    }
    const int step = Footfalls_SoundOf(mobj);
    if (!step && !VoiceTable_Muffles())
    {
        return;
    }
    const fix_t distance = Ear_Hear(Body_Place(mobj)).distance;
    if (distance == FIX_MAX)
    {
        Panel_Add(panel, HEADING("You hear") "nothing of it");
        return;
    }
    Panel_Add(panel, HEADING("You hear") "it as from %d", Fix_Round(distance));
    if (step)
    {
        Panel_Add(panel, "; steps %s", Sound_Name(step));
    }
}

// What it does of its own accord, and what it would notice.
static void AddHabits(panel_t *panel, const monster_t *monster)
{
    const mind_t *mind = &monster->mind;
    const chase_style_t style = Mind_Value(mind, CHASE_STYLE);

    const struct
    {
        bool has;
        const char *words;
    } habits[] = {
        {Mind_Value(mind, GLANCE_ANGLE) > 0, "glances"},
        {Mind_Value(mind, ROAMS) && mind->round.count > 1, "roams"},
        {style == CHASE_HUNT, "hunts"},
        {style == CHASE_FLEE, "flees"},
        {mind->flight == FLIGHT_TO_REFUGE, "is making for its Flee_To"},
        {Mind_Value(mind, RETURNS_FIRE), "returns fire"},
        {Mind_Value(mind, ALERT_RANGE) > 0, "warns"},
        {Mind_Value(mind, NOTICES_DEATHS), "minds deaths"},
        {Mind_Value(mind, NOTICES_LIGHTS), "minds lights"},
        {Mind_Value(mind, NOTICES_DOORS), "minds doors"},
        {monster->overrides, "has senses of its own"},
    };

    const char *joint = HEADING("Habits");
    for (int i = 0; i < COUNT_OF(habits); i++)
    {
        if (habits[i].has)
        {
            Panel_Add(panel, "%s%s", joint, habits[i].words);
            joint = ", ";
        }
    }
}

void Reasons_Describe(panel_t *panel, mobj_t *mobj, mobj_t *player)
{
    const monster_t *monster = mobj->monster;
    Panel_Add(panel, STRESS "%s (%s):" STRESS " ", Class_Name(mobj->type),
              Name_Of(mobj).text);
    const bool acts_as_stock = monster && !Monster_Of(mobj);
    if (!monster || !Peek_IsGuard(monster) || acts_as_stock)
    {
        Panel_Add(panel, "%s",
                  !Mobj_IsAlive(mobj) ? "dead"
                  : acts_as_stock     ? Senses_Why(mobj)
                                      : "has Doom's own senses");
        return;
    }
    const mind_t mind = Peek_Mind(monster);
    const target_t target = World_Target(player, World_Slot(player));
    AddMode(panel, &mind, mobj);
    AddHabits(panel, monster);
    AddSight(panel, &mind, &target);
    AddVision(panel, monster, &mind, &target);
    AddEars(panel, &mind, &target);
    AddSounds(panel, mobj);
}
