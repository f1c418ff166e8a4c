// Walks in a game of boxes that collide with the map and with each other.

#include <gtest/gtest.h>

#include "space/plan.h"
#include "walk/walk_shim.h"

static const body_t imp = {FIX(20), FIX(56), FIX(24),        false,
                           true,    true,    LINE_BLOCKS_ALL};

struct mobj_s
{
    vec2_t place;
    bam_t heading;
    walker_t walker;
    const mobj_s *other;
};

static space_t *level;

static box_t BoxOf(const mobj_s *mobj)
{
    return Box_Grown({mobj->place, mobj->place}, imp.radius);
}

static step_result_t Move(mobj_s *mobj, vec2_t place, bool /*pushes*/)
{
    if (!Body_CanWalkNow(level, &imp, place, place)
        || (mobj->other
            && Vec2_BoxDistance(place, mobj->other->place) < 2 * imp.radius))
    {
        return STEP_BLOCKED;
    }
    mobj->place = place;
    return STEP_MOVED;
}

static int Bystanders(const mobj_s *mobj, box_t *boxes)
{
    boxes[0] = BoxOf(mobj->other ? mobj->other : mobj);
    return mobj->other != nullptr;
}

static const walk_game_t game = {
    [](const mobj_s *mobj) { return mobj->place; },
    [](const mobj_s *mobj) { return mobj->heading; },
    Move,
    [](mobj_s *mobj, bam_t direction)
    { mobj->heading = Angle_Octant(direction) * BAM_45; },
    Bystanders,
    [](int) { return false; },
    [](int, int) { return MAP_NONE; },
    [] { return level; }};

static walk_step_t StepOf(mobj_s *mobj)
{
    return {&mobj->walker, &game, mobj, level, imp, FIX(8)};
}

static walk_result_t Step(mobj_s *mobj)
{
    Route_RenewBudget(level);
    const walk_step_t step = StepOf(mobj);
    return Walk_Step(&step);
}

static walk_result_t WalkTo(mobj_s *mobj, vec2_t goal)
{
    Walk_SetGoal(&mobj->walker, level, goal);
    walk_result_t result = WALK_WALKING;
    for (int i = 0; i < 1000 && result == WALK_WALKING; i++)
    {
        result = Step(mobj);
    }
    return result;
}

TEST(Walk, ArrivesRoundAWallAndAnotherMonster)
{
    const Plan plan({".....", ".....", "###..", ".....", "....."});
    level = plan.space;
    const mobj_s other = {plan.At(2, 3), 0, {}, nullptr};
    mobj_s it = {plan.At(0, 0), 0, {}, &other};
    EXPECT_EQ(WalkTo(&it, plan.At(0, 3)), WALK_ARRIVED);
    EXPECT_TRUE(Vec2_Equal(it.place, plan.At(0, 3)));
}

TEST(Walk, GivesUpAtAWallOrAPlug)
{
    const Plan plan({"........#."});
    level = plan.space;
    mobj_s it = {plan.At(0, 0), 0, {}, nullptr};
    EXPECT_EQ(WalkTo(&it, plan.At(9, 0)), WALK_GAVE_UP);
    EXPECT_GT(it.place.x, plan.At(7, 0).x);

    const mobj_s plug = {plan.At(5, 0), 0, {}, nullptr};
    it.other = &plug;
    EXPECT_EQ(WalkTo(&it, plan.At(0, 0)), WALK_GAVE_UP);
}

TEST(Walk, TwoThatMeetInAPassageBothGetThrough)
{
    const Plan plan({"...##.....", "..........", "...##....."});
    level = plan.space;
    mobj_s pair[2] = {{plan.At(2, 1), 0, {}, &pair[1]},
                      {plan.At(5, 1), 0, {}, &pair[0]}};
    const vec2_t goals[2] = {plan.At(9, 0), plan.At(0, 0)};
    for (int i = 0; i < 2; i++)
    {
        Walk_SetGoal(&pair[i].walker, level, goals[i]);
    }
    for (int turn = 0; turn < 800; turn++)
    {
        const walk_step_t one = StepOf(&pair[turn % 2]);
        const walk_step_t other = StepOf(&pair[1 - turn % 2]);
        Step(one.mobj);
        if (Walk_IsHeldUp(one.walker, level))
        {
            Walk_AskWay(&one, &other, false);
        }
    }
    EXPECT_TRUE(Vec2_Equal(pair[0].place, goals[0]));
    EXPECT_TRUE(Vec2_Equal(pair[1].place, goals[1]));
}

TEST(Regions, FollowWhatOpensAndShuts)
{
    Plan plan({"A.X.^.#..T"});
    const auto may_travel = [&](int from, int to)
    {
        return Regions_MayTravel(Navmesh_For(plan.space, &imp),
                                 Space_CellAt(plan.space, plan.At(from, 0)),
                                 Space_CellAt(plan.space, plan.At(to, 0)));
    };
    EXPECT_TRUE(may_travel(7, 1));
    EXPECT_FALSE(may_travel(1, 7));
    EXPECT_FALSE(may_travel(7, 3));
    Tiles_SetHeights(plan.tiles, 2, 0, 0, 128);
    EXPECT_TRUE(may_travel(7, 3));
    EXPECT_FALSE(may_travel(7, 5));
    Tiles_SetHeights(plan.tiles, 2, 0, 0, 0);
    EXPECT_FALSE(may_travel(7, 3));
}

static std::vector<std::string> Maze()
{
    std::vector<std::string> rows(41, std::string(41, '.'));
    for (int row = 3; row < 40; row += 4)
    {
        rows[row] = std::string(41, '#');
        rows[row][row % 8 == 3 ? 40 : 0] = '.';
    }
    return rows;
}

// The routes that a crowd is given in a tic, as numbers.
static std::vector<fix_t> Tic(const Plan &plan)
{
    std::vector<fix_t> given;
    Route_RenewBudget(plan.space);
    for (int i = 0; i < 60; i++)
    {
        route_t route;
        const bool found =
            Route_Find(plan.space, &imp, plan.At(i % 41, i % 5 * 4),
                       plan.At(i % 3 * 20, 40 - i % 2 * 8), &route);
        given.push_back(found ? route.points[0].x + route.beyond : -1);
    }
    return given;
}

static std::vector<uint8_t> Saved(const Plan &plan)
{
    stream_t stream = Stream_Writer();
    Route_Sync(&stream, plan.space);
    std::vector<uint8_t> bytes(stream.written, stream.written + stream.size);
    free(stream.written);
    return bytes;
}

static bool Restore(const Plan &plan, const std::vector<uint8_t> &bytes)
{
    stream_t stream = Stream_Reader(bytes.data(), bytes.size());
    Route_Sync(&stream, plan.space);
    return !stream.failed && stream.position == bytes.size();
}

TEST(Planner, GoesOnFromASaveAsIfItsCachesWereFull)
{
    const Plan warm(Maze());
    const Plan cold(Maze());
    Tic(warm);
    Tic(warm);
    ASSERT_GT(Saved(warm).size(), 1000U);
    ASSERT_TRUE(Restore(cold, Saved(warm)));
    for (int tic = 0; tic < 12; tic++)
    {
        ASSERT_EQ(Tic(warm), Tic(cold));
    }
    EXPECT_EQ(Saved(warm), Saved(cold));
}

TEST(Planner, DropsTheSearchesOfAnotherMap)
{
    const Plan maze(Maze());
    const Plan other({"...", "..."});
    Tic(maze);
    const std::vector<uint8_t> empty = Saved(other);
    EXPECT_TRUE(Restore(other, Saved(maze)));
    EXPECT_EQ(Saved(other), empty);
}

TEST(Planner, ComesToNoHarmByAGarbledSave)
{
    const Plan plan(Maze());
    Tic(plan);
    const std::vector<uint8_t> whole = Saved(plan);
    random_t dice = {3};
    int refused = 0;
    for (int round = 0; round < 60; round++)
    {
        std::vector<uint8_t> bytes = whole;
        for (int i = 0; i < 3; i++)
        {
            bytes[Random_Between(&dice, 0, (int)bytes.size() - 1)] ^=
                1 << round % 8;
        }
        refused += !Restore(plan, bytes);
        Tic(plan);
    }
    EXPECT_GT(refused, 0);
    EXPECT_LT(refused, 60);
}
