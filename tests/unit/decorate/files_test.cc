#include <memory>

#include "decorate/mod.h"

using namespace std::string_literals;

static const char *const sample =
    "const int N = 4;\n"
    "actor A : DoomImp 900// note\n{\n Health N Obituary \"x y\" +FLOAT "
    "Hearing_Range 70\n"
    " States\n {\n Pain:\n  TROO AB 2 A_Jump(9, \"See\")\n  Goto See+1\n }\n}\n"
    "actor B : A\n{\n Speed 2\n}\n";

static std::string Decoded(const std::string &bytes)
{
    const std::unique_ptr<char, void (*)(void *)> text(
        Text_Decode(bytes.data(), bytes.size()), free);
    return text ? text.get() : "binary";
}

static std::string Widened(const std::string &text, int width, bool big)
{
    std::string wide;
    for (const char letter : text)
    {
        const std::string zeros(width - 1, '\0');
        wide += big ? zeros + letter : letter + zeros;
    }
    return wide;
}

TEST(Text, EveryEncodingGivesTheSameText)
{
    const std::string clean = "say \"caf\xc3\xa9\" -1\nend\n";
    const std::string latin = "say \"caf\xe9\" -1\nend\n";
    for (const std::string &bytes :
         {clean, latin, "\xef\xbb\xbf" + clean, clean + "\x1a",
          clean + "\x1a\r\n", clean + "\0\0\0"s,
          "say \"caf\xe9\" -1\r\nend\r\n"s, "say \"caf\xe9\" -1\rend\r"s,
          "say\xa0\x93"
          "caf\xe9\x94 \x96"
          "1\nend\n"s,
          "say\xc2\xa0\xe2\x80\x9c"
          "caf\xc3\xa9\xe2\x80\x9d \xe2\x88\x92"
          "1\nend\n"s,
          "say \"caf\xc3\xa9\xe2\x80\x9d -1\nend\n"s,
          "\xff\xfe" + Widened(latin, 2, false),
          "\xfe\xff" + Widened(latin, 2, true), Widened(latin, 2, false),
          Widened(latin, 2, true), "\xff\xfe\0\0"s + Widened(latin, 4, false),
          Widened(latin, 4, true)})
    {
        EXPECT_EQ(Decoded(bytes), clean);
    }
}

TEST(Text, CurlyQuotesInsideAStringStay)
{
    const std::string text = "\"a \xe2\x80\x9c"
                             "b\xe2\x80\x9d\"";
    EXPECT_EQ(Decoded(text), text);
}

TEST(Text, EmptyIsTextAndBinaryIsNot)
{
    EXPECT_EQ(Mod("").Findings(), "");
    EXPECT_EQ(Decoded("\xff\xfe"), "");
    EXPECT_EQ(Mod("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1"s).Findings(),
              "decorate:1:1: error: this is binary data, not text\n");
}

TEST(Include, FindsAnySpellingAndReadsAFileOnce)
{
    const Mod mod(Mod::Files{
        {"decorate", "#include \"ACTORS\\\\One.dec\"\n#include actors/one.dec"},
        {"actors/one.dec", "#include \"two.dec\" actor A : B {}"},
        {"actors/two.dec", "#include \"./x/../decorate\" actor B {}"}});
    EXPECT_EQ(mod.Findings(), "");
    EXPECT_EQ(mod.Class(), "B -1:");
}

TEST(Include, CannotLeaveItsMod)
{
    for (const char *path : {"../x", "/x", "a/../../x", "..\\x", "C:\\x"})
    {
        const Mod mod(Mod::Files{{"decorate", "#include \""s + path + "\""},
                                 {path, "actor A {}"},
                                 {"x", "actor A {}"}});
        EXPECT_SAYS(mod, "outside this mod");
        EXPECT_EQ(mod.Class(), "absent");
    }
    EXPECT_SAYS(Mod("#include \"gone\""),
                "1:10: error: 'gone' is not a file of this mod");
}

TEST(Limits, AreRefusedByName)
{
    Mod::Files files{{"decorate", "#include f0"}};
    std::string line = "actor C0 {}";
    for (int i = 0; i < 120; i++)
    {
        files["f" + std::to_string(i)] = "#include f" + std::to_string(i + 1);
        line += "actor C" + std::to_string(i + 1) + " : C" + std::to_string(i)
                + " {}";
    }
    EXPECT_SAYS(Mod(files), "deeper than the limit of 32");
    EXPECT_SAYS(Mod(line), "'C101' has more than the limit of 100 ancestors");
    EXPECT_SAYS(Mod(std::string((16 << 20) + 1, ' ')), "limit of 16 MB");
    EXPECT_SAYS(Mod("actor " + std::string(256, 'x') + " {}"),
                "limited to 255");
    EXPECT_SAYS(Mod("actor A 32768 {}"), "from -1 to 32767");
    EXPECT_SAYS(Mod("actor A { States { X: TROO " + std::string(1000001, 'A')
                    + " 1 } }"),
                "limit of 1000000 states");
    EXPECT_SAYS(Mod("actor A { Damage " + std::string(100000, '(') + " }"),
                "error");
    EXPECT_SAYS(Mod("actor A " + std::string(100000, '{')), "never closed");
}

TEST(Property, AFileCutAtAnyByteDropsNothingSilently)
{
    const std::string whole = sample;
    for (size_t size = 0; size <= whole.size(); size++)
    {
        const std::string text = whole.substr(0, size);
        const Mod mod(text);
        const std::string ending =
            ("\n}" + text).substr(text.find_last_not_of('\n') + 1, 2);
        const bool between = ending == "\n}" || ending == "4;";
        EXPECT_EQ(mod.Says(": error: "), !between) << text << mod.Findings();
        EXPECT_EQ(mod.Class() == "absent",
                  text.find("actor A") == std::string::npos)
            << text;
    }
}

TEST(Property, LayoutCommentsAndCaseChangeNothing)
{
    static const char *const blanks[] = {" ", "\t ", " /* } */ ", "\xc2\xa0"};
    static const char *const ends[] = {"\n", "\r\n", "\r", " // actor {\n\n"};
    const Mod clean(sample);
    random_t generator = {1};
    for (int round = 0; round < 100; round++)
    {
        std::string text;
        for (const char letter : std::string(sample))
        {
            const int pick = Random_Between(&generator, 0, 3);
            text +=
                letter == ' ' ? blanks[pick]
                : letter == '\n'
                    ? ends[pick]
                    : std::string(1, (char)(pick ? letter : toupper(letter)));
        }
        const Mod mod(text);
        EXPECT_EQ(mod.Findings(), "") << text;
        EXPECT_EQ(mod.Run("Pain", "B"), clean.Run("Pain", "B")) << text;
        EXPECT_EQ(mod.Senses("B").value[HEARING_RANGE], 70);
        EXPECT_EQ(Shim_Shape(mod.library), Shim_Shape(clean.library)) << text;
    }
}

TEST(Property, TheShapeFollowsPlayAndNotSenses)
{
    const auto shape_with = [](const std::string &from, const std::string &to)
    {
        std::string text = sample;
        return Shim_Shape(
            Mod(text.replace(text.find(from), from.size(), to)).library);
    };
    const uint64_t shape = Shim_Shape(Mod(sample).library);
    EXPECT_EQ(shape_with("70", "71 Shout 3"), shape);
    EXPECT_EQ(shape_with("x y", "other"), shape);
    for (const char *number : {"4", "900", "2 ", "9,", "1\n"})
    {
        EXPECT_NE(shape_with(number, "1"s + number), shape) << number;
    }
}

TEST(Property, DamageToOneActorSparesTheNext)
{
    random_t generator = {2};
    const std::string marks = "{}():;,+-\"0x# \n";
    for (int round = 0; round < 500; round++)
    {
        std::string text = sample;
        for (int i = 0; i < 3; i++)
        {
            text[Random_Between(&generator, 0, (int)text.size() - 2)] =
                marks[Random_Between(&generator, 0, (int)marks.size() - 1)];
        }
        EXPECT_EQ(Mod(text + "actor Z { Health 5 }").Class("Z"),
                  "Actor -1: Health=5")
            << text;
    }
}
