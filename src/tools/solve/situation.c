#include "tools/solve/situation.h"

#include <string.h>

#include "woof/remote/snapshot.h"

#define MOST_SITUATIONS 4096
#define MOST_KEPT_MOVES (1 << 18)

static struct
{
    situation_t situations[MOST_SITUATIONS];
    solver_move_t moves[MOST_KEPT_MOVES];
    int count, move_count;
} * tree; // lasting

static int played; // the situation that the game is in

void Situations_Reset(int stage)
{
    tree = tree ? tree : Snapshot_Lasting(1, sizeof(*tree));
    tree->situations[0] = (situation_t){.parent = NO_SITUATION, .stage = stage};
    tree->count = 1;
    tree->move_count = 0;
}

situation_t *Situation_At(int number)
{
    return &tree->situations[number];
}

static int MovesTo(int number)
{
    int count = 0;
    for (; number != NO_SITUATION; number = Situation_At(number)->parent)
    {
        count += Situation_At(number)->move_count;
    }
    return count;
}

int Situation_Add(int parent, const solver_move_t *moves, int count)
{
    if (tree->count == MOST_SITUATIONS
        || tree->move_count + count > MOST_KEPT_MOVES
        || MovesTo(parent) + count > MOST_MOVES)
    {
        return NO_SITUATION;
    }
    const situation_t *before = Situation_At(parent);
    tree->situations[tree->count] =
        (situation_t){.parent = parent,
                      .first_move = tree->move_count,
                      .move_count = count,
                      .stage = before->stage,
                      .force = before->force,
                      .penalty = before->penalty,
                      .state = before->state};
    memcpy(&tree->moves[tree->move_count], moves, count * sizeof(*moves));
    tree->move_count += count;
    return tree->count++;
}

bool Situation_PlayTo(int number)
{
    if (number <= played)
    {
        return number == played;
    }
    const situation_t *situation = Situation_At(number);
    if (!Situation_PlayTo(situation->parent))
    {
        return false;
    }
    for (int i = 0; i < situation->move_count; i++)
    {
        Move_Play(&tree->moves[situation->first_move + i]);
    }
    played = number;
    return true;
}

int Situation_ListMoves(int number, solver_move_t moves[MOST_MOVES])
{
    const int count = MovesTo(number);
    for (solver_move_t *end = moves + count; number != NO_SITUATION;)
    {
        const situation_t *own = Situation_At(number);
        end -= own->move_count;
        memcpy(end, &tree->moves[own->first_move],
               own->move_count * sizeof(*end));
        number = own->parent;
    }
    return count;
}
