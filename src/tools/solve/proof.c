#include "tools/solve/proof.h"

#include <string.h>

#include "base/edition.h"
#include "tools/scenario/run.h"
#include "woof/core/lifecycle.h"
#include "woof/remote/inspect.h"
#include "woof/remote/probe.h"
#include "woof/remote/snapshot.h"
#include "woof/view/tally.h"

#define TRAIL_STEP FIX(8)

static proof_t *witness; // only while a proof is played

static void ExpectNear(FILE *file, char axis, fix_t value)
{
    fprintf(file, "expect player %c >= %d\nexpect player %c <= %d\n", axis,
            Fix_Round(value) - GOAL_RADIUS, axis,
            Fix_Round(value) + GOAL_RADIUS);
}

char *Proof_Scenario(const solution_t *solution, const char *options)
{
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    fprintf(file, "# options: %s\nedition %d\n", options, Edition_InForce());
    for (int i = 0; i < solution->move_count; i++)
    {
        // An errand that was taken up again has its comment again.
        const solver_move_t *move = &solution->moves[i];
        const solver_move_t *note = move;
        while (note > solution->moves && (--note)->kind != MOVE_NOTE)
        {
        }
        if (move->kind != MOVE_NOTE || note == move
            || strcmp(note->word.text, move->word.text) != 0)
        {
            Move_Write(move, file);
        }
    }
    fputc('\n', file);
    if (solution->end == SEARCH_FOUND && solution->has_goal)
    {
        ExpectNear(file, 'x', solution->goal.x);
        ExpectNear(file, 'y', solution->goal.y);
    }
    else if (solution->end == SEARCH_FOUND)
    {
        fputs("expect map ended == true\n", file);
    }
    fputs("expect map spotted == 0\n", file);
    fclose(file);
    return text;
}

static void WeighEscape(const mind_t *guard, vec3_t place)
{
    const fix_t needed = FIX(Mind_Value(guard, VISION_DELAY));
    const int percent =
        needed ? Fix_Scale(100, guard->watches[0].recognition, needed) : 0;
    const fix_t distance = Vec3_Distance(place, guard->self.figure.place);
    escape_t *worst = &witness->narrowest;
    if (percent > worst->percent
        || (!worst->percent
            && (!worst->name.text[0] || distance < worst->distance)))
    {
        *worst =
            (escape_t){Name_Of(guard->self.figure.mobj), Inspect_LevelTime(),
                       Vec3_Flat(place), percent, distance};
    }
}

static void TicEnded(void)
{
    static guard_list_t guards;
    if (!witness)
    {
        return;
    }
    const vec3_t place = Inspect_Body(Inspect_Player()).place;
    const int count = witness->trail_count;
    if (count < MOST_TRAIL
        && (count == 0
            || Vec2_BoxDistance(witness->trail[count - 1], Vec3_Flat(place))
                   >= TRAIL_STEP))
    {
        witness->trail[witness->trail_count++] = Vec3_Flat(place);
    }
    Probe_Guards(&guards);
    for (int i = 0; i < guards.count; i++)
    {
        WeighEscape(&guards.items[i], place);
    }
}

void Proof_Start(void)
{
    static const lifecycle_t part = {.tic_ended = TicEnded};
    Lifecycle_Join(&part);
}

static void Play(void *context)
{
    script_t script = {0};
    witness->passed = Script_Read(&script, context, strlen(context))
                      && Run_Script("the route", &script) == OUTCOME_PASSED;
    memcpy(witness->map, Inspect_Level().name, sizeof(witness->map));
    witness->tics = Inspect_LevelTime();
    witness->takedowns = Tally_Now().takedowns + Tally_Now().knockouts;
    Script_Free(&script);
}

void Proof_Play(const char *scenario, proof_t *proof)
{
    witness = proof;
    Snapshot_Try(Play, (void *)scenario);
    witness = NULL;
}
