#include <gtest/gtest.h>

#include <random>
#include <string>

#include "scenario/scenario_shim.h"

namespace
{

class Read
{
  public:
    explicit Read(const std::string &text)
        : sound(Script_Read(&script, text.data(), text.size()))
    {
    }

    Read(const Read &) = delete;

    ~Read()
    {
        Script_Free(&script);
    }

    const command_t &operator[](int index) const
    {
        return script.commands.items[index];
    }

    script_t script{};
    bool sound;
};

std::string Text(value_t value)
{
    char text[VALUE_SIZE];
    Value_Format(&value, text);
    return text;
}

TEST(Scenario, ReadsEveryPartOfACommand)
{
    const Read read("# start\n\n SPAWN a Demon -1.5 +2 -90 Ambush# x\n"
                    "save \"my # file\"\nhold 3 run fire\n");
    ASSERT_TRUE(read.sound) << read.script.fault;
    ASSERT_EQ(read.script.commands.count, 3);
    EXPECT_EQ(read[0].line, 3);
    EXPECT_STREQ(read[0].name, "a");
    EXPECT_STREQ(read[0].word, "Demon");
    EXPECT_EQ(read[0].place.x, -FIX_ONE * 3 / 2);
    EXPECT_EQ(read[0].place.y, FIX(2));
    EXPECT_EQ(read[0].angle, 3 * BAM_90);
    EXPECT_TRUE(read[0].flagged);
    EXPECT_STREQ(read[1].word, "my # file");
    EXPECT_EQ(read[2].keys, unsigned{HOLD_RUN | HOLD_FIRE});
}

TEST(Scenario, MapCountAndLivingAreStillFreeAsNames)
{
    const Read read("expect living x > 0\nexpect living Demon > 0\n"
                    "expect map x > 0\nexpect map tic > 0");
    ASSERT_TRUE(read.sound) << read.script.fault;
    EXPECT_EQ(read[0].condition.field, FIELD_X);
    EXPECT_EQ(read[1].condition.field, FIELD_CLASS_LIVING);
    EXPECT_STREQ(read[1].name, "Demon");
    EXPECT_EQ(read[2].condition.field, FIELD_X);
    EXPECT_EQ(read[3].condition.field, FIELD_MAP_TIC);
}

TEST(Scenario, FaultsNameTheLineAndTheCause)
{
    const std::pair<std::string, const char *> cases[] = {
        {"wiat 3", "did you mean 'wait'?"},
        {"wait", "write it as: wait TICS"},
        {"walk 1,2", "with spaces, not commas"},
        {"walk 1,5 2", "write decimals with a point"},
        {"walk 40000 0", "X must be from -32767 to 32767"},
        {"wait 99999999999999999999999", "TICS must be from 0 to 10000000"},
        {"wait -1", "TICS must be from 0"},
        {"wait 1.5", "whole number"},
        {"wait 1e3", "must be a number"},
        {"wait .", "must be a number"},
        {"seed 4294967296", "the seed must be from"},
        {"spawn a Demon 0 0 0 deaf", "choose from: ambush"},
        {"expect a helth == 1", "did you mean 'health'?"},
        {"expect a tic == 1", "unknown field 'tic'"},
        {"expect a x = 1", "unknown comparison"},
        {"expect a mode != idel", "unknown mode 'idel'"},
        {"expect a mode < idle", "compares only numbers"},
        {"expect a x >= null", "compares only numbers"},
        {"expect a belief == 3", "belief.x"},
        {"expect a exists == 1", "false true"},
        {"save \"a", "never closed"},
        {"\x1b[32mgod", "control character"},
        {"hold 1 jump", "unknown key 'jump'"},
        {"show " + std::string(64, 'n'), "at most 63 bytes"},
        {"a b c d e f g h i j k l m n o p q", "more than 16 words"},
    };
    for (const auto &faulty : cases)
    {
        const std::string &line = faulty.first;
        const char *cause = faulty.second;
        const Read read("god\n" + line + "\ngod");
        EXPECT_FALSE(read.sound) << line;
        EXPECT_EQ(read.script.fault_line, 2) << line;
        EXPECT_NE(std::string(read.script.fault).find(cause), std::string::npos)
            << line << ": " << read.script.fault;
    }
}

TEST(Scenario, AShownNumberEqualsItselfWhenExpected)
{
    std::mt19937 chance(1);
    for (int i = 0; i < 2000; i++)
    {
        const value_t shown =
            Value_Fix(static_cast<fix_t>(chance()) >> (chance() % 28));
        const Read read("expect a x == " + Text(shown));
        ASSERT_TRUE(read.sound) << read.script.fault;
        const value_t wanted = Condition_Wanted(&read[0].condition);
        EXPECT_TRUE(Value_Compare(&shown, COMPARE_EQUAL, &wanted))
            << Text(shown);
    }
}

TEST(Scenario, ValuesAreWrittenAsJsonHasThem)
{
    EXPECT_EQ(Text(Value_Int(100)), "100");
    EXPECT_EQ(Text(Value_Fix(-FIX_ONE / 4)), "-0.25");
    EXPECT_EQ(Text(Value_Fix(-1)), "0");
    EXPECT_EQ(Text(Value_Place(FIX(10), -FIX_ONE / 3)), "[10, -0.333]");
    EXPECT_EQ(Text(Value_Word(nullptr)), "null");
}

TEST(Scenario, NullHasNoOrderAndIsNotZero)
{
    const value_t null = Value_Word(nullptr);
    const value_t zero = Value_Int(0);
    for (int sign = 0; sign < COMPARE_COUNT; sign++)
    {
        EXPECT_EQ(Value_Compare(&null, static_cast<comparison_t>(sign), &zero),
                  sign == COMPARE_UNEQUAL);
    }
}

} // namespace
