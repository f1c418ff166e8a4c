#include <cmath>
#include <random>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "expr/expr_shim.h"

namespace
{

double Value(const std::string &text, unsigned seed = 1)
{
    const shim_run_t run = Shim_Expression(text.c_str(), seed);
    EXPECT_TRUE(run.compiled) << text << ": " << run.error;
    return static_cast<double>(run.value) / NUMBER_ONE;
}

shim_run_t Action(const std::string &text, bool zscript = false)
{
    return Shim_Action(text.c_str(), zscript);
}

TEST(Expressions, FollowCsRules)
{
    const std::pair<const char *, double> cases[] = {
        {"1 + 2 * 3", 7},
        {"7 / 2", 3},
        {"7 / 2.0", 3.5},
        {"-7 / 2", -3},
        {"-7 % 3", -1},
        {"10 - 3 - 2", 5},
        {"1 << 4 | 1", 17},
        {"-8 >> 1", -4},
        {"-1 >>> 28", 15},
        {"6 & 3 ^ 1", 3},
        {"~0", -1},
        {"!3 || 2 < 3", 1},
        {"1 == 1.0 && 2 != 3", 1},
        {"0 ? 1 : 0 ? 2 : 3", 3},
        {"2 ** 10", 1024},
        {"SEVEN * true", 7},
        {"0x7fffffff + 1", -2147483648.0},
        {"5 / n", 0},
        {"5.0 % n", 0},
        {"int(100 * 0.7)", 70},
        {"100000 * 1.5", 150000},
        {"max(1, 9, 3)", 9},
        {"clamp(9, 1, 3)", 3},
        {"abs(-2) + min(4, 5)", 6},
        {"floor(-1.5)", -2},
        {"round(2.5)", 3},
        {"ceil(1.25)", 2},
        {"SXF_SETMASTER | 1", 17},
        {"list[7]", 0}};
    for (const auto &[text, value] : cases)
    {
        EXPECT_EQ(Value(text), value) << text;
    }
}

TEST(Expressions, FunctionsMatchTheLibrarys)
{
    std::mt19937 generator(1);
    const double degree = M_PI / 180;
    for (int i = 0; i < 200; i++)
    {
        const double x = static_cast<int>(generator() % 125) / 64.0 - 62 / 64.0;
        const std::pair<std::string, double> cases[] = {
            {"sin(f * 700)", std::sin(x * 700 * degree)},
            {"cos(f * 700)", std::cos(x * 700 * degree)},
            {"tan(f * 60)", std::tan(x * 60 * degree)},
            {"asin(f)", std::asin(x) / degree},
            {"acos(f)", std::acos(x) / degree},
            {"atan(f * 9)", std::atan(x * 9) / degree},
            {"atan2(f, -0.5)", std::atan2(x, -0.5) / degree},
            {"VectorAngle(f, 0.5)", std::atan2(0.5, x) / degree},
            {"sqrt(f * 900 + 900)", std::sqrt(x * 900 + 900)},
            {"exp(f * 5)", std::exp(x * 5)},
            {"log(f * 900 + 900)", std::log(x * 900 + 900)},
            {"log10(f + 2)", std::log10(x + 2)},
            {"sinh(f) + cosh(f) * 2", std::sinh(x) + std::cosh(x) * 2},
            {"tanh(f)", std::tanh(x)},
            {"3 ** f", std::pow(3, x)}};
        for (const auto &[text, value] : cases)
        {
            EXPECT_NEAR(Value("(f = " + std::to_string(x) + ") * 0 + " + text),
                        value, 0.005)
                << text << " at " << x;
        }
    }
}

TEST(Expressions, RollsCoverTheirRange)
{
    std::set<double> whole, picked;
    for (unsigned seed = 0; seed < 200; seed++)
    {
        whole.insert(Value("random[name](2, -1)", seed));
        picked.insert(Value("frandompick(0.5, 9)", seed));
        EXPECT_LE(std::abs(Value("frandom(-0.5, 0.5)", seed)), 0.5);
        EXPECT_LE(std::abs(Value("random2(7)", seed)), 7);
    }
    EXPECT_EQ(whole, (std::set<double>{-1, 0, 1, 2}));
    EXPECT_EQ(picked, (std::set<double>{0.5, 9}));
}

TEST(Actions, TakeTheirDefaults)
{
    EXPECT_STREQ(Action("A_FadeOut").calls, "A_FadeOut(0 1)");
    EXPECT_STREQ(Action("a_jump(9, 1, \"X\", 3)").calls, "A_Jump(9 1 -1 3)");
    EXPECT_STREQ(Action("A_ChangeVelocity(z: 3)", true).calls,
                 "A_ChangeVelocity(0 0 3 0 0)");
}

TEST(Actions, StatementsFlow)
{
    EXPECT_STREQ(Action("{ for (n = 0; n < 9; n++) { if (n == 1) continue;"
                        " else if (n > 2) break; list[n] += n + 4; }"
                        " do A_Turn(list[--n]); while (n); return; A_Stop; }")
                     .calls,
                 "A_Turn(6)A_Turn(0)A_Turn(4)");
    EXPECT_TRUE(Action("{ for (;;) {} }").cut_off);
}

TEST(Actions, SayWhatTheyLack)
{
    EXPECT_STREQ(Action("ACS_Execute(1, (2))").lacks, "!ACS_Execute");
    EXPECT_STREQ(Action("A_QueueCorpse").lacks, "~A_QueueCorpse");
    EXPECT_STREQ(Action("A_KeenDie(666)").lacks, "");
    EXPECT_STREQ(Action("A_KeenDie(5)").lacks, "!A_KeenDie(doortag)");
    EXPECT_STREQ(Action("A_Warp(1, 0, 0, 0, 0, WARPF_USETID)").lacks,
                 "!WARPF_USETID");
    EXPECT_STREQ(Action("A_Warp(1, 0, 0, 0, 0, 8193)").lacks, "!WARPF_USETID");
    EXPECT_STREQ(Action("A_ChangeFlag(\"BUMPSPECIAL\", 1)").lacks,
                 "!BUMPSPECIAL");
    EXPECT_STREQ(Action("{ target.Die(); }", true).lacks,
                 "!imperative ZScript");
}

TEST(Actions, MistakesAreNamed)
{
    const std::pair<std::string, const char *> cases[] = {
        {"A_Chsae", "unknown action 'A_Chsae'; did you mean 'A_Chase'?"},
        {"A_Turn(helth)", "unknown name 'helth'; did you mean 'health'?"},
        {"A_Jump(5)", "A_Jump needs a value for 'label'"},
        {"A_Turn(1, 2)", "A_Turn takes at most 1 argument"},
        {"A_Jump(1 + \"x\", 1)", "expected a number, found a string"},
        {"A_Turn(sin())", "sin does not take 0 arguments"},
        {"A_Jump(5, -1)", "a jump cannot count backwards"},
        {"A_JumpIfMode(\"serch\", 1)",
         "unknown mode 'serch'; did you mean 'search'?"},
        {"{ x = 1; }", "only a variable that is not read-only can be changed"},
        {"{ break; }", "this is not in a loop"},
        {"A_Turn" + std::string(5000, '('), "this is nested too deeply"}};
    for (const auto &[text, error] : cases)
    {
        EXPECT_STREQ(Action(text).error, error);
    }
}

TEST(Actions, EverySignatureCompiles)
{
    for (int i = 0; i < action_word_count; i++)
    {
        if (Action_Find(action_words[i].name) != &action_words[i])
        {
            continue; // only an earlier edition sees this row
        }
        parameter_t parameters[MOST_PARAMETERS];
        const int count = Action_Parameters(&action_words[i], parameters);
        std::string given, all;
        for (int p = 0; p < count; p++)
        {
            const bool needed = !*parameters[p].initial;
            all += std::string(p ? "," : "")
                   + (needed ? "0" : parameters[p].initial);
            given = needed ? all : given;
        }
        const std::string name = action_words[i].name;
        const shim_run_t spelt = Action(name + "(" + all + ")");
        EXPECT_TRUE(spelt.compiled) << name << ": " << spelt.error;
        EXPECT_STREQ(Action(name + "(" + given + ")").calls, spelt.calls);
    }
}

TEST(Actions, AnyTokensCompileOrFailWithAMessage)
{
    const char *const tokens[] = {
        "(",     ")",          "(",      ")",      ",",    ";",     "{",
        "}",     "[",          "]",      "n",      "f",    "list",  "1",
        "-",     "2147483647", "0.5",    "*",      "/",    "**",    "<<",
        "?",     ":",          "=",      "++",     "if",   "while", "return",
        "\"x\"", "exp",        "random", "A_Jump", "args", ".",     "%"};
    std::mt19937 generator(2);
    for (int i = 0; i < 5000; i++)
    {
        std::string text = "{";
        for (unsigned left = generator() % 8; left; left--)
        {
            text += std::string(" ") + tokens[generator() % std::size(tokens)];
        }
        const shim_run_t run = Action(text + "; }");
        EXPECT_TRUE(run.compiled || *run.error) << text;
    }
}

} // namespace
