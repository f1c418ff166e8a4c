#include <gtest/gtest.h>
#include <vector>

#include "mind/stage.h"

class Rules : public testing::Test
{
  protected:
    void SetUp() override
    {
        Senses_Give(&senses, SQUAD_NAME, 1);
        Senses_Give(&senses, NOTICES_CORPSES, 1);
        Senses_Give(&senses, SURPRISE_DAMAGE, 200);
        Senses_Give(&senses, SURPRISE_MELEE, 1000);
        Senses_Complete(&senses);
        for (int i = 0; i < COUNT_OF(minds); i++)
        {
            Mind_Init(&minds[i], &senses, i, {});
        }
    }

    void TearDown() override
    {
        for (mind_t &mind : minds)
        {
            Mind_Free(&mind);
        }
        free(bodies.items);
        free(queue.waiting.items);
    }

    // All are near, and all but `cut_off` within the walk.
    void Form(int who, int budget, mind_t *cut_off = nullptr)
    {
        mind_t *all[] = {&minds[0], &minds[1], &minds[2], &minds[3]};
        mind_list_t near = {all, COUNT_OF(all), 0};
        Squad_Form(
            &minds[who], &near,
            [](void *context, const mind_t *other) { return other != context; },
            cut_off, &budget);
    }

    std::vector<int> SquadOf(int who)
    {
        std::vector<int> serials(minds[who].group->members.count);
        for (size_t i = 0; i < serials.size(); i++)
        {
            serials[i] = minds[who].group->members.items[i]->serial;
        }
        return serials;
    }

    bool Finds(int who)
    {
        Bodies_Look(&bodies, &minds[who], &world);
        return minds[who].cause.kind == CAUSE_SAW_BODY;
    }

    senses_t senses = {};
    mind_t minds[4] = {};
    world_t world = Stage_World();
    body_list_t bodies = {};
    noise_queue_t queue = {};
};

TEST_F(Rules, ALeaderTakesInTheLivingWithinTheWalk)
{
    minds[1].mode = MODE_DEAD;
    Form(0, 100, &minds[2]);
    EXPECT_EQ(SquadOf(0), (std::vector<int>{0, 3}));
    EXPECT_FALSE(minds[2].grouped);
}

TEST_F(Rules, ThoseBeyondTheBudgetJoinLaterAndInOrder)
{
    Form(0, 1);
    EXPECT_EQ(SquadOf(0), (std::vector<int>{0, 1}));
    Form(3, 1);
    Form(2, 1);
    EXPECT_EQ(SquadOf(0), (std::vector<int>{0, 1, 2, 3}));
}

TEST_F(Rules, SurpriseLastsTheTicAndNeverOverkills)
{
    const auto damage = [&](int now, fix_t x, bool melee, int health)
    {
        player_blow_t blow = {{x, 0}, melee, 10, health};
        Modes_Surprise(&minds[0], now, &blow);
        return blow.damage;
    };
    EXPECT_EQ(damage(1, FIX(50), true, 500), 20);
    minds[0].mode = MODE_FIGHT;
    EXPECT_EQ(damage(1, -FIX(50), true, 500), 100);
    EXPECT_EQ(damage(1, -FIX(50), true, 35), 35);
    EXPECT_EQ(damage(1, -FIX(50), false, 5), 10);
    EXPECT_EQ(damage(2, -FIX(50), true, 500), 10);
}

TEST_F(Rules, ABodyIsFoundOnceItHasFallenAndOnlyOnce)
{
    mobj_s victim = {{true, true, false, true, {FIX(200), 0}}, 0};
    Bodies_Add(&bodies, &world, &victim);
    world.now = 69;
    EXPECT_FALSE(Finds(0));
    world.now = 70;
    EXPECT_TRUE(Finds(0));
    EXPECT_FALSE(Finds(1));
    EXPECT_EQ(minds[0].errand, &victim);
    EXPECT_EQ(victim.holders, 1);
}

TEST_F(Rules, TheLikeliestRemainsNearByStandForAVanishedBody)
{
    mobj_s victim = {{true, true, false, true, {FIX(200), 0}}, 0};
    mobj_s corpse = {{true, false, true, true, {FIX(220), 0}}, 0};
    mobj_s gib = {{true, false, true, true, {FIX(205), 0}}, 0};
    mobj_s far = {{true, false, true, true, {FIX(400), 0}}, 0};
    Bodies_Add(&bodies, &world, &victim);
    Bodies_NoteSpawn(&bodies, &world, &corpse, REMAINS_CORPSE);
    Bodies_NoteSpawn(&bodies, &world, &gib, REMAINS_STILL);
    Bodies_NoteSpawn(&bodies, &world, &far, REMAINS_CORPSE);
    victim.corpse = {};
    ASSERT_TRUE(Finds(0));
    EXPECT_EQ(minds[0].belief.goal.x, FIX(220));
    EXPECT_EQ(minds[0].errand, &corpse);
    EXPECT_EQ(corpse.holders, 1);
}

TEST_F(Rules, TheQueueMergesPelletsDropsSilenceAndLetsGoOfMakers)
{
    mobj_s player = {};
    noise_t noise = {};
    noise.kind = NOISE_BULLET_IMPACT;
    noise.maker = &player;
    NoiseQueue_Add(&queue, &world, &noise);
    EXPECT_EQ(queue.waiting.count, 0);
    noise.loudness = 500;
    for (const int x : {0, 64, 65})
    {
        noise.place.x = FIX(x);
        NoiseQueue_Add(&queue, &world, &noise);
    }
    EXPECT_EQ(player.holders, 2);
    NoiseQueue_Sound(&queue, &world);
    EXPECT_EQ(player.holders, 0);
    EXPECT_EQ(queue.sounded.loudness, FULL_LOUDNESS);
    EXPECT_EQ(queue.by_enemy.place.x, FIX(65));
}

TEST_F(Rules, ABusyQueueKeepsAFewNoisesAndThePlayersOwnFirst)
{
    world.minds_near = [](vec2_t, fix_t, mind_list_t *near)
    {
        near->count = 0;
        return HEARING_WORK_A_TIC;
    };
    NoiseQueue_AddListener(&queue, &senses);
    mobj_s maker = {};
    for (int i = 0; i < 30; i++)
    {
        noise_t noise = {};
        noise.origin = i == 5 ? FROM_ENEMY : FROM_ELSEWHERE;
        noise.loudness = 50;
        noise.maker = &maker;
        noise.place.x = FIX(100 * i);
        noise.door_sector = NO_SECTOR;
        NoiseQueue_Add(&queue, &world, &noise);
    }
    const acoustics_t acoustics = {};
    world.acoustics = &acoustics;
    NoiseQueue_Sound(&queue, &world);
    ASSERT_EQ(queue.waiting.count, 8);
    EXPECT_EQ(maker.holders, 8);
    EXPECT_EQ(queue.waiting.items[1].origin, FROM_ENEMY);
}

static std::vector<footfall_t> Footfalls(gait_t gait, int speed)
{
    gait.fastest_walk = FIX(12);
    feet_t feet;
    Feet_Init(&feet);
    EXPECT_EQ(Feet_Advance(&feet, &gait), FOOTFALL_TELEPORTED);
    std::vector<footfall_t> falls;
    for (int tic = 0; tic < 25; tic++)
    {
        gait.place.x += FIX(speed);
        if (const footfall_t fall = Feet_Advance(&feet, &gait))
        {
            falls.push_back(fall);
        }
    }
    return falls;
}

TEST(Feet, StepEveryTenTicsOnlyUnderTheirOwnPowerOnTheFloor)
{
    const gait_t steered = {{}, 0, {}, 0, true};
    EXPECT_EQ(Footfalls(steered, 8), std::vector(2, FOOTFALL_WALK));
    EXPECT_EQ(Footfalls(steered, 16), std::vector(2, FOOTFALL_RUN));
    EXPECT_TRUE(Footfalls(steered, 0).empty());
    EXPECT_TRUE(Footfalls({{}, 0, {}, 0, false}, 16).empty());
    EXPECT_TRUE(Footfalls({{}, FIX(8), {}, 0, true}, 16).empty());
}

TEST(Noise, KindsKeepTheNumbersOfEdition1)
{
    EXPECT_EQ(Noise_Number(NOISE_MONSTER_ATTACK), 18);
    EXPECT_EQ(Noise_Number(NOISE_SCRIPT), 24);
    EXPECT_EQ(Noise_Number(NOISE_ACTION), 26);
}
