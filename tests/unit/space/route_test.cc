#include <gtest/gtest.h>

#include "space/plan.h"

static const body_t imp = {FIX(20), FIX(56), FIX(24),        false,
                           true,    true,    LINE_BLOCKS_ALL};

struct Journey
{
    vec2_t end;
    double length;
    int tics;
    bool walkable;
};

// Follows routes to their end, or to a teleporter.
static Journey Travel(const Plan &plan, vec2_t from, vec2_t goal,
                      const body_t &body = imp)
{
    Journey journey = {from, 0, 0, true};
    route_t route = {{}, 0, ROUTE_CONTINUES, 0};
    for (bool found = false;
         (!found || route.ending == ROUTE_CONTINUES) && journey.tics < 500;
         journey.tics++)
    {
        Route_RenewBudget(plan.space);
        found = Route_Find(plan.space, &body, journey.end, goal, &route);
        for (int i = 0; found && i <= Route_LastShortCut(&route); i++)
        {
            journey.walkable &=
                Body_CanWalk(plan.space, &body, journey.end, route.points[i]);
            journey.length +=
                Units(Vec2_Distance(journey.end, route.points[i]));
            journey.end = route.points[i];
        }
    }
    return journey;
}

static bool Arrives(const Plan &plan, vec2_t from, vec2_t goal,
                    const body_t &body = imp)
{
    return Vec2_Equal(Travel(plan, from, goal, body).end, goal);
}

TEST(Body, FitsByDoomsRules)
{
    const Plan plan({"..,^X.D"});
    const auto fits = [&](int x, const body_t &body = imp) {
        return Body_Fits(plan.space, &body, {FIX(x), FIX(32)});
    };
    body_t flyer = imp;
    flyer.flies = true;
    EXPECT_TRUE(fits(20));
    EXPECT_FALSE(fits(19));
    EXPECT_FALSE(fits(-100));
    EXPECT_TRUE(fits(128));
    EXPECT_FALSE(fits(192));
    EXPECT_TRUE(fits(192, flyer));
    EXPECT_FALSE(fits(288));
    EXPECT_TRUE(fits(416));
    EXPECT_FALSE(
        Body_CanWalkNow(plan.space, &imp, plan.At(5, 0), plan.At(6, 0)));
}

TEST(Body, StairsCanBeTooSteepForAWideOne)
{
    Plan plan({".....", ".....", "....."});
    for (int i = 0; i < 15; i++)
    {
        Tiles_SetHeights(plan.tiles, i % 5, i / 5, i % 5 * 16, 256);
    }
    body_t wide = imp;
    wide.radius = FIX(40);
    EXPECT_TRUE(Body_CanWalk(plan.space, &imp, {FIX(48), FIX(96)},
                             {FIX(272), FIX(96)}));
    EXPECT_FALSE(Body_CanWalk(plan.space, &wide, {FIX(48), FIX(96)},
                              {FIX(272), FIX(96)}));
}

TEST(Route, ReachesExactlyTheGoalsThatCanBeReached)
{
    random_t dice = {5};
    for (int round = 0; round < 25; round++)
    {
        const Plan plan(Scatter(&dice, 14, "..........,,##^X"));
        for (int i = 0; i < 20; i++)
        {
            const Tile from = plan.AnyFloor(&dice);
            const Tile to = plan.AnyFloor(&dice);
            const vec2_t goal = plan.At(to.column, to.row);
            const Journey journey =
                Travel(plan, plan.At(from.column, from.row), goal);
            const int steps = plan.Steps(from, to, ".,");
            ASSERT_TRUE(journey.walkable);
            ASSERT_LT(journey.tics, 10);
            ASSERT_EQ(Vec2_Equal(journey.end, goal), steps >= 0);
            ASSERT_TRUE(steps < 0 || journey.length <= steps * TILE + 1);
        }
    }
}

TEST(Route, FollowsChangesOfHeightsAndProps)
{
    Plan plan({"..^.."});
    EXPECT_FALSE(Arrives(plan, plan.At(0, 0), plan.At(4, 0)));
    Tiles_SetHeights(plan.tiles, 2, 0, 8, 128);
    EXPECT_TRUE(Arrives(plan, plan.At(0, 0), plan.At(4, 0)));
    const int prop = Space_AddProp(plan.space, plan.At(3, 0), FIX(10));
    EXPECT_FALSE(Arrives(plan, plan.At(0, 0), plan.At(4, 0)));
    Space_RemoveProp(plan.space, prop);
    EXPECT_TRUE(Arrives(plan, plan.At(0, 0), plan.At(4, 0)));
}

TEST(Route, WhatWasOutOfReachIsSoughtAgainAfterAChange)
{
    std::vector<std::string> rows(12, "........^........");
    Plan plan(rows);
    const Journey first = Travel(plan, plan.At(6, 0), plan.At(10, 0));
    EXPECT_NEAR(Units(first.end.x), 8 * TILE - 20, 4);
    EXPECT_TRUE(
        Vec2_Equal(Travel(plan, plan.At(6, 0), plan.At(10, 0)).end, first.end));
    Tiles_SetHeights(plan.tiles, 8, 11, 0, 128);
    EXPECT_TRUE(Arrives(plan, plan.At(6, 0), plan.At(10, 0)));
}

TEST(Route, UsesDoorsAndTeleporters)
{
    const Plan doors({"..D..X.."});
    EXPECT_TRUE(Arrives(doors, doors.At(0, 0), doors.At(4, 0)));
    EXPECT_NEAR(Units(Travel(doors, doors.At(0, 0), doors.At(7, 0)).end.x), 300,
                4);

    const Plan plan({"A.#..T"});
    route_t route;
    ASSERT_TRUE(
        Route_Find(plan.space, &imp, plan.At(3, 0), plan.At(1, 0), &route));
    EXPECT_EQ(route.ending, ROUTE_TELEPORTS);
    EXPECT_GT(route.points[route.count - 1].x, FIX(5 * TILE));
}

static std::vector<std::string> Serpent(int side)
{
    std::vector<std::string> rows(side, std::string(side, '.'));
    for (int row = 3; row < side - 1; row += 4)
    {
        rows[row] = std::string(side, '#');
        rows[row][row % 8 == 3 ? side - 1 : 0] = '.';
    }
    return rows;
}

TEST(Route, ALongOneIsFoundOverSeveralTics)
{
    const Plan plan(Serpent(41));
    const Journey journey = Travel(plan, plan.At(0, 0), plan.At(20, 40));
    EXPECT_TRUE(journey.walkable && Vec2_Equal(journey.end, plan.At(20, 40)));
    EXPECT_GT(journey.tics, 3);
    EXPECT_LT(journey.length, 11 * 41 * TILE);
}

TEST(Route, ACrowdSharesTheWorkAndNobodyStarves)
{
    random_t dice = {6};
    const Plan plan(Serpent(41));
    int served = 0;
    int tics = 0;
    for (; served < 2000 && tics < 100; tics++)
    {
        Route_RenewBudget(plan.space);
        const int before = served;
        for (int waiting = 2000 - served; waiting > 0; waiting--)
        {
            const vec2_t from = plan.At(Random_Between(&dice, 0, 40),
                                        Random_Between(&dice, 0, 5) * 4);
            route_t route;
            served +=
                Route_Find(plan.space, &imp, from,
                           plan.At(Random_Between(&dice, 18, 22), 40), &route);
        }
        EXPECT_LT(served - before, 500);
    }
    EXPECT_LT(tics, 35);
}

TEST(Detour, PassesOnTheSideThatIsOpen)
{
    const Plan plan({"....", "...."});
    const box_t guard = {{FIX(108), FIX(10)}, {FIX(148), FIX(50)}};
    const route_t straight = {{{FIX(220), FIX(24)}}, 1, ROUTE_ENDS, 0};
    route_t route;
    ASSERT_EQ(Detour_Plan(plan.space, &imp, {FIX(40), FIX(24)}, &guard, 1,
                          &straight, 0, &route),
              3);
    EXPECT_GE(route.points[0].y, FIX(70));
    EXPECT_TRUE(Vec2_Equal(route.points[2], straight.points[0]));

    const box_t plug = {{FIX(108), FIX(30)}, {FIX(148), FIX(100)}};
    EXPECT_EQ(Detour_Plan(plan.space, &imp, {FIX(40), FIX(24)}, &plug, 1,
                          &straight, 0, &route),
              0);
}

TEST(Reach, MeasuresWalksWithinItsLimit)
{
    random_t dice = {7};
    for (int round = 0; round < 25; round++)
    {
        const Plan plan(Scatter(&dice, 12, "...#"));
        const Tile from = plan.AnyFloor(&dice);
        const vec2_t start = plan.At(from.column, from.row);
        reach_t *reach = Reach_Begin(plan.space, &imp, start, FIX(400));
        for (int i = 0; i < 40; i++)
        {
            const Tile to = plan.AnyFloor(&dice);
            const vec2_t place = plan.At(to.column, to.row);
            const int steps = plan.Steps(from, to, ".");
            fix_t walk;
            const bool within = Reach_Distance(reach, place, &walk);
            EXPECT_TRUE(within ? steps >= 0 && walk <= FIX(steps * TILE + 8)
                                     && walk + FIX_ONE
                                            >= Vec2_Distance(start, place)
                               : steps < 0 || steps * TILE + 8 > 400)
                << "walk " << Units(walk) << ", steps " << steps;
        }
        Reach_Free(reach);
    }
}

static std::string Closets(const std::string &row, int movable_tile = 0)
{
    const Plan plan({row});
    const vec2_t entrance = plan.At(0, 0);
    bool movable[16] = {};
    movable[movable_tile] = true;
    const closet_clues_t clues = {&entrance, 1, movable};
    bool *closets = Closets_Find(plan.space, &clues);
    std::string marked = row;
    for (int i = 0; i < (int)row.size(); i++)
    {
        marked[i] =
            row[i] != '#' && closets[Space_CellAt(plan.space, plan.At(i, 0))]
                ? 'c'
                : row[i];
    }
    free(closets);
    return marked;
}

TEST(Closets, AreWhatLeadsToATeleporterAndNoPlayerCanEnter)
{
    EXPECT_EQ(Closets("A.#..T"), "A.#ccc");
    EXPECT_EQ(Closets("A....T"), "A....T");
    EXPECT_EQ(Closets("A.X..T"), "A.Xccc");
    EXPECT_EQ(Closets("A.X..T", 2), "A.X..T");
    EXPECT_EQ(Closets("A#.X.T", 3), "A#cccc");
    EXPECT_EQ(Closets("A#..#."), "A#..#.");
}
