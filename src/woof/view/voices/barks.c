#include "woof/view/voices/barks.h"

#include <string.h>

#include "doomstat.h"
#include "i_sound.h"
#include "s_sound.h"

#include "woof/core/lifecycle.h"
#include "woof/object/voice_table.h"
#include "woof/view/peek.h"
#include "woof/view/voices/ear.h"
#include "woof/view/voices/subtitles.h"

#define MOST_BARKS 64

// Of the remarks that no player is near, this many a tic are considered.
#define FAR_REMARKS_A_TIC 16

// Monsters this close take turns, as those of one squad do at any distance.
#define COMPANY_RANGE FIX(512)

// In tics. Sounds may be off, so a line's length is judged by its text.
#define LEAST_SPEECH 24
#define SPEECH_A_LETTER 2
#define WORDLESS_SPEECH 40
#define LONGEST_WAIT (3 * TICS_A_SECOND)

// After a line, its company says nothing of the same event for this long.
#define REST (3 * TICS_A_SECOND)
#define IDLE_REST (20 * TICS_A_SECOND)

static struct
{
    bark_t barks[MOST_BARKS];
    int count;
    int far_remarks; // in this tic
    int last_line[BARK_KIND_COUNT];
    random_t dice;
} talk;

static vec2_t PlaceOf(const mobj_t *mobj)
{
    return (vec2_t){mobj->x, mobj->y};
}

// Any player counts, so that all peers have the same barks.
static bool IsNearPlayer(const mobj_t *mobj)
{
    for (int i = 0; i < MAXPLAYERS; i++)
    {
        if (playeringame[i] && players[i].mo
            && Vec2_BoxDistance(PlaceOf(mobj), PlaceOf(players[i].mo))
                   < S_CLIPPING_DIST)
        {
            return true;
        }
    }
    return false;
}

static bool AreCompany(const mobj_t *one, const mobj_t *other)
{
    return Vec2_BoxDistance(PlaceOf(one), PlaceOf(other)) < COMPANY_RANGE
           || (one->monster && other->monster
               && one->monster->mind.group == other->monster->mind.group);
}

static int Urgency(const bark_t *bark)
{
    return bark_words[bark->kind].urgency;
}

static bool IsSpeaking(const bark_t *bark)
{
    return bark->said && leveltime < bark->until;
}

static bool IsFresh(const bark_t *bark)
{
    return !bark->said
           || leveltime
                  < bark->until + (bark->kind == BARK_IDLE ? IDLE_REST : REST);
}

static void Drop(int index)
{
    talk.count--;
    memmove(&talk.barks[index], &talk.barks[index + 1],
            (size_t)(talk.count - index) * sizeof(bark_t));
}

static int Worth(const bark_t *bark)
{
    return IsFresh(bark) ? 1 + (!bark->said || IsSpeaking(bark))
                               + 2 * IsNearPlayer(bark->who)
                         : 0;
}

// False if all that it holds matters as much as the newcomer.
static bool MakeRoom(const bark_t *newcomer)
{
    if (talk.count < MOST_BARKS)
    {
        return true;
    }
    int least = Worth(newcomer);
    int found = -1;
    for (int i = 0; i < talk.count && least > 0; i++)
    {
        const int worth = Worth(&talk.barks[i]);
        found = worth < least ? i : found;
        least = (int)Int_Min(least, worth);
    }
    if (found >= 0)
    {
        Drop(found);
    }
    return found >= 0;
}

static void Observe(const sense_event_t *event)
{
    const voice_t *voice =
        event->kind == EVENT_REMARK ? VoiceTable_Voice(event->who->type) : NULL;
    if (!voice || !voice->last_bark[event->bark]
        || (!IsNearPlayer(event->who)
            && ++talk.far_remarks > FAR_REMARKS_A_TIC))
    {
        return;
    }
    for (int i = 0; i < talk.count; i++)
    {
        const bark_t *other = &talk.barks[i];
        if (other->kind == event->bark && IsFresh(other)
            && AreCompany(other->who, event->who))
        {
            return;
        }
    }
    const bark_t bark = {
        .who = event->who, .kind = event->bark, .since = leveltime, .mode = -1};
    if (MakeRoom(&bark))
    {
        talk.barks[talk.count++] = bark;
    }
}

// Any of the lines but the one that was last picked for that event.
static const spoken_line_t *Pick(const bark_t *bark)
{
    const voice_t *voice = VoiceTable_Voice(bark->who->type);
    const int last = voice ? voice->last_bark[bark->kind] : 0;
    int picked = last;
    int count = 0;
    for (int line = last; line; line = VoiceTable_Line(line)->earlier)
    {
        if (line != talk.last_line[bark->kind]
            && Random_Between(&talk.dice, 0, count++) == 0)
        {
            picked = line;
        }
    }
    talk.last_line[bark->kind] = picked;
    return VoiceTable_Line(picked);
}

// Whether its SeeSound or SuspectSound has just started.
static bool HasJustCried(const bark_t *bark)
{
    return leveltime - bark->since <= 1
           && (bark->kind == BARK_SPOTTED || bark->kind == BARK_HEARD
               || bark->kind == BARK_GLIMPSED || bark->kind == BARK_TOLD);
}

static void Hush(bark_t *bark)
{
    bark->until = leveltime;
    Ear_Stop(bark->who, CHANNEL_VOICE);
}

// False if the line is a silent one.
static bool Say(bark_t *bark)
{
    const spoken_line_t *line = Pick(bark);
    if (!line->sound && !*line->text)
    {
        return false;
    }
    for (int i = 0; i < talk.count; i++)
    {
        if (IsSpeaking(&talk.barks[i])
            && AreCompany(talk.barks[i].who, bark->who))
        {
            Hush(&talk.barks[i]);
        }
    }
    if (line->sound && HasJustCried(bark))
    {
        S_StopSound(bark->who);
    }
    const int letters = (int)strlen(line->text);
    memcpy(bark->text, line->text, sizeof(bark->text));
    bark->said = true;
    bark->since = leveltime;
    bark->until = leveltime
                  + (letters ? LEAST_SPEECH + letters * SPEECH_A_LETTER
                             : WORDLESS_SPEECH);
    Events_Tell(&(sense_event_t){.kind = EVENT_BARK,
                                 .who = bark->who,
                                 .bark = bark->kind,
                                 .text = bark->text});

    const hearing_t hearing = Ear_Hear(Body_Place(bark->who));
    if (hearing.distance != FIX_MAX)
    {
        Ear_Play(bark->who, CHANNEL_VOICE, line->sound, FULL_LOUDNESS);
        Subtitles_Add(bark, hearing);
    }
    return true;
}

// A more urgent line cuts in on a lesser one.
static bool MustWait(const bark_t *bark)
{
    for (int i = 0; i < talk.count; i++)
    {
        const bark_t *other = &talk.barks[i];
        const bool ahead =
            other->said ? IsSpeaking(other) && Urgency(other) >= Urgency(bark)
                        : Urgency(other) > Urgency(bark);
        if (ahead && AreCompany(other->who, bark->who))
        {
            return true;
        }
    }
    return false;
}

static bool IsStale(bark_t *bark)
{
    if (!Mobj_IsAlive(bark->who) || !bark->who->monster)
    {
        return true;
    }
    const int mode = (int)bark->who->monster->mind.mode;
    bark->mode = bark->mode < 0 ? mode : bark->mode;
    return bark->said
               ? leveltime >= bark->until + IDLE_REST
               : mode != bark->mode || leveltime - bark->since > LONGEST_WAIT;
}

static void Withdraw(int index)
{
    if (IsSpeaking(&talk.barks[index]))
    {
        Hush(&talk.barks[index]);
    }
    Drop(index);
}

static void TicEnded(void)
{
    talk.far_remarks = 0;
    for (int i = talk.count - 1; i >= 0; i--)
    {
        if (IsStale(&talk.barks[i]))
        {
            Withdraw(i);
        }
    }
    for (int i = 0; i < talk.count; i++)
    {
        bark_t *bark = &talk.barks[i];
        if (!bark->said && !MustWait(bark) && !Say(bark))
        {
            Drop(i--);
        }
    }
}

static void MobjRemoved(mobj_t *mobj)
{
    for (int i = talk.count - 1; i >= 0; i--)
    {
        if (talk.barks[i].who == mobj)
        {
            Withdraw(i);
        }
    }
}

static void LevelEnding(void)
{
    talk.count = 0;
}

static void Reseeded(void)
{
    talk.dice.state += Lifecycle_Seed();
}

void Barks_Start(void)
{
    static const lifecycle_t part = {.level_ending = LevelEnding,
                                     .level_starting = Reseeded,
                                     .reseeded = Reseeded,
                                     .mobj_removed = MobjRemoved,
                                     .tic_ended = TicEnded};
    Lifecycle_Join(&part);
    Events_Observe(Observe);
}

const bark_t *Barks_LastOf(const mobj_t *mobj)
{
    const bark_t *last = NULL;
    for (int i = 0; i < talk.count; i++)
    {
        const bark_t *bark = &talk.barks[i];
        if (bark->who == mobj && bark->said
            && (!last || bark->since >= last->since))
        {
            last = bark;
        }
    }
    return last;
}
