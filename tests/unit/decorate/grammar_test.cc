#include "decorate/mod.h"

TEST(Header, TakesEverySpelling)
{
    for (const char *text :
         {"actor A : DoomImp 123 {}", "ACTOR A:doomimp 123{}",
          "actor A: DoomImp 123 {}", "actor A :DoomImp 123\n{\n}",
          "actor \"A\" : \"DoomImp\" 123 {}",
          "actor A : DoomImp 123//$Category x\n{}",
          "actor A : DoomImp 123/*x*/{}",
          "actor A : DoomImp 123 ; remark {\n{}",
          "actor A : DoomImp replaces Demon 123 {}",
          "actor A : DoomImp 123 replaces Demon {}",
          "#region x\nactor A : DoomImp 123 {};"})
    {
        const Mod mod(text);
        EXPECT_EQ(mod.Class(), "DoomImp 123:") << text;
        EXPECT_EQ(mod.Findings(), "") << text;
    }
}

TEST(Header, TakesOddNames)
{
    const Mod mod("actor 9mm-Round+1 {} actor A : 9mm-round+1 {}");
    EXPECT_EQ(mod.Class(), "9mm-Round+1 -1:");
}

TEST(Header, AStrayColonIsNamedAndSpoilsOneActor)
{
    for (const char *header :
         {"actor A : 123", "actor A :: DoomImp",
          "actor A :", "actor A : DoomImp : 5", "actor A : DoomImp 5:"})
    {
        const Mod mod(std::string("\n") + header + " { Health 1 }\nactor B {}");
        EXPECT_EQ(mod.Findings().rfind("decorate:2:", 0), 0u) << header;
        EXPECT_EQ(mod.Class(), "left out: errors") << header;
        EXPECT_EQ(mod.Class("B"), "Actor -1:") << header;
    }
}

TEST(Header, ASecondDefinitionLeavesTheNameToTheFirst)
{
    const Mod mod("actor A 1000 {} actor A 1001 {}");
    EXPECT_EQ(mod.Class(), "Actor 1000:");
    EXPECT_STREQ(Shim_Numbered(mod.library, 1001), "A");
    EXPECT_SAYS(mod, "warning: there is already a class 'A'");
}

TEST(Inheritance, AParentMayComeLater)
{
    const Mod mod("actor A : B { Health N } actor B { const int N = 7; }");
    EXPECT_EQ(mod.Class(), "B -1: Health=7");
}

TEST(Inheritance, FaultsLeaveOutTheHeirsToo)
{
    const Mod mod(
        "actor A : B {} actor B : A {} actor C { Oops } actor D : C {}"
        "actor E : DoomInp {} actor F : Ettin {}");
    EXPECT_SAYS(mod, "inherits from itself");
    EXPECT_EQ(mod.Class("D"), "left out: parent C");
    EXPECT_SAYS(mod, "error: unknown class 'DoomInp'; did you mean 'DoomImp'?");
    EXPECT_SAYS(mod, "warning: 'Ettin' is one of ZDoom's classes");
}

TEST(Replacement, ChainsEndAndCirclesDoNothing)
{
    const Mod mod(
        "actor A replaces Demon {} actor B replaces A {}"
        "actor C replaces D {} actor D replaces C {}"
        "actor E replaces TeleportDest {} actor F replaces Cacodemon { Oops }");
    EXPECT_STREQ(Shim_Replacement(mod.library, "Demon"), "B");
    EXPECT_STREQ(Shim_Replacement(mod.library, "TeleportDest"), "");
    EXPECT_STREQ(Shim_Replacement(mod.library, "Cacodemon"), "");
    EXPECT_SAYS(mod, "never end");
}

TEST(Properties, NeedNoQuotesCommasOrNewLines)
{
    const Mod mod(
        "actor A { Health \"10\" SeeSound imp/sight DropItem Clip 128 2 "
        "+ FLOAT-SOLID Scale .5 Alpha 1. Mass 0x10 Speed 3-NOGRAVITY\n"
        "PainChance 5 PainChance \"Fire\", 6 Damage (2 * 3)\n+MISSILE Radius\n "
        "9 }");
    EXPECT_EQ(
        mod.Class(),
        "Actor -1: Health=10 SeeSound=imp/sight DropItem=Clip,128,2 +FLOAT "
        "-SOLID Scale=0.5 Alpha=1 Mass=16 Speed=3 -NOGRAVITY PainChance=,5 "
        "PainChance=Fire,6 Damage=code +MISSILE Radius=9");
    EXPECT_EQ(mod.Findings(), "");
}

TEST(Properties, TakeZDoomsOlderSpellings)
{
    const Mod mod("actor A { RenderStyle STYLE_Add SeeSound\nimp/sight Mass "
                  "99999999999999 }");
    EXPECT_EQ(mod.Class(),
              "Actor -1: RenderStyle=Add SeeSound=imp/sight Mass=2.14748e+09");
}

TEST(Properties, TakeConstants)
{
    const Mod mod(
        "const int N = 7 / 2; const float F = 0.25; enum { P, Q = 5, R };"
        "actor A { Health N\n+FLOAT Alpha F Mass R Speed (N + P + 1) }");
    EXPECT_EQ(mod.Class(),
              "Actor -1: Health=3 +FLOAT Alpha=0.25 Mass=6 Speed=4");
}

TEST(Properties, AmbiguousNumbersAreExplained)
{
    EXPECT_SAYS(Mod("actor A { Aim_Accuracy 0,5 }"),
                "1:25: error: a decimal comma");
    EXPECT_SAYS(Mod("actor A { DamageFactor 0,5 }"), "decimal comma");
    EXPECT_SAYS(Mod("actor A { Health 1,000 }"), "decimal comma");
    EXPECT_SAYS(Mod("actor A { Health 010 }"), "octal, so this is 8");
    EXPECT_SAYS(Mod("actor A { Health 2.5 }"), "whole number; read as 2");
    EXPECT_SAYS(Mod("actor A { Hearing_Chance 101 }"), "must be from 0 to 100");
    EXPECT_SAYS(Mod("actor A { Health 99999999999999999999 }"),
                "warning: Health goes from");
}

TEST(Mistakes, OneNeverHidesTheNext)
{
    const Mod mod("actor A\n{\n Helth 5\n +FLAOT +SOLLID\n Obituary \"x\n"
                  " States {\n See: TROOP A 1\n TROO A x\n TROO A 1 A_Chace\n "
                  "Goto Sea\n }\n"
                  "actor B { Speed fast }\nactor C {}\n");
    EXPECT_SAYS(mod, "2:1: error: this '{' is never closed");
    EXPECT_SAYS(mod,
                "3:2: error: unknown property 'Helth'; did you mean 'Health'?");
    EXPECT_SAYS(mod, "4:3: error: unknown flag 'FLAOT'; did you mean 'FLOAT'?");
    EXPECT_SAYS(mod, "4:10: error: unknown flag 'SOLLID'");
    EXPECT_SAYS(mod, "5:11: error: this string is never closed");
    EXPECT_SAYS(mod, "7:7: error: 'TROOP' is no sprite's name");
    EXPECT_SAYS(mod, "8:9: error: expected a duration");
    EXPECT_SAYS(mod, "did you mean 'A_Chase'?");
    EXPECT_SAYS(mod, "10:7: warning: unknown label 'Sea'; did you mean 'See'?");
    EXPECT_SAYS(mod, "12:17: error: expected a number");
    EXPECT_EQ(mod.Class("C"), "Actor -1:");
}

TEST(Mistakes, AnUnknownParentHidesNothingAndAddsNothing)
{
    const Mod mod("actor A : Qqqq { States { X: TROO A 1\nGoto See+1 } }\n"
                  "actor B : A { Zzzz 1 }");
    EXPECT_EQ(mod.Findings(),
              "decorate:1:11: error: unknown class 'Qqqq'\n"
              "decorate:3:7: note: 'B' is left out with its parent\n"
              "decorate:3:15: error: unknown property 'Zzzz'\n");
}

TEST(Mistakes, ABeginnersAreExplained)
{
    EXPECT_SAYS(Mod("actor A : Zombie {}"),
                "left out; did you mean 'ZombieMan'?");
    EXPECT_SAYS(Mod("actor A : Imp {}"), "did you mean 'DoomImp'?");
    EXPECT_SAYS(Mod("actor A { Pistol 10 }"), "outside any actor");
    EXPECT_SAYS(Mod("# guards"), "a comment starts with //");
    EXPECT_SAYS(Mod("actor A { Health 5 # tough\n}"),
                "a comment starts with //");
    EXPECT_SAYS(Mod("actor A { Vision_Threshold 40% }"), "leave out the %");
    EXPECT_SAYS(Mod("actor A { Shout = 40 }"), "only a space comes between");
    EXPECT_SAYS(Mod("actor A { PATROL }"), "write +PATROL");
}

TEST(Mistakes, AModdersTextIsNoFormat)
{
    EXPECT_SAYS(Mod("actor A : %n%s%999d {}"), "unknown class '%n%s%999d'");
}

static std::string States(const std::string &text)
{
    return "actor A : DoomImp { States {\n" + text + "\n} }";
}

TEST(States, FlowWords)
{
    const Mod mod(States("Spawn: troo ab 4 Bright\nLoop\n"
                         "Pain: TROO C 1\nHurt: Ouch: TROO D 2 A_Pain\nWait\n"
                         "TROO E 3\nStop\nMelee: Goto Pain+2\n"
                         "Missile: TROO F 1\nGoto Super::See + 1\n"
                         "See: Stop\nRaise: TROO G 1\nGoto Pain\nStop\n"
                         "Death: TROO H -5"));
    EXPECT_EQ(mod.Findings(), "");
    EXPECT_EQ(mod.Run("Spawn"), "TROOA4* TROOB4* again0");
    EXPECT_EQ(mod.Run("Pain"), "TROOC1 TROOD2! again1");
    EXPECT_EQ(mod.Run("Ouch"), mod.Run("Hurt"));
    EXPECT_EQ(mod.Run("Melee"), "TROOE3 stop");
    EXPECT_EQ(mod.Run("Missile"), "TROOF1 stock111");
    EXPECT_EQ(mod.Run("See"), "stop");
    EXPECT_EQ(mod.Run("Raise"), "TROOG1 stop");
    EXPECT_EQ(mod.Run("Death"), "TROOH-1 TROOA4* TROOB4* again1");
}

TEST(States, AFrameFallsThroughAnAlias)
{
    EXPECT_EQ(Mod(States("Pain: TROO A 1\nMelee: Goto See")).Run("Pain"),
              "TROOA1 stock110");
}

TEST(States, OddFrames)
{
    const Mod mod(States(
        "Spawn: \"####\" \"#A\" 1 9MMB [\\]^ 2 \"----\" B random(3, 5) Stop"));
    EXPECT_EQ(mod.Run("Spawn"),
              "#####1 ####A1 9MMB[2 9MMB\\2 9MMB]2 9MMB\\2 #####3! stop");
}

TEST(States, DottedLabelsFallBack)
{
    const Mod mod(States("Death: TROO A 1\nStop\nBurn: TROO B 1\nStop\n"
                         "Death.Extreme: TROO C 1\nStop"));
    EXPECT_EQ(mod.Run("Death.Acid.Green"), "TROOA1 stop");
    EXPECT_EQ(mod.Run("Death.Fire"), "TROOB1 stop");
    EXPECT_EQ(mod.Run("XDeath"), "TROOC1 stop");
    EXPECT_EQ(mod.Run("Other"), "none");
}

TEST(States, GotoIsBoundInItsOwnClass)
{
    const Mod mod(States("Pain: TROO A 1\nGoto Rest\nRest: TROO B 1\nStop")
                  + "actor B : A { States { Rest: TROO C 1\nGoto A::Rest } }");
    EXPECT_EQ(mod.Run("Pain", "B"), "TROOA1 TROOB1 stop");
    EXPECT_EQ(mod.Run("Rest", "B"), "TROOC1 TROOB1 stop");
}

TEST(States, JumpsToNowhere)
{
    EXPECT_EQ(Mod(States("Pain: TROO A 1\nGoto Gone")).Run("Pain"),
              "TROOA1 stop");
    EXPECT_EQ(Mod(States("Pain: TROO A 1\nGoto Gone+1")).Class(),
              "left out: errors");
    EXPECT_SAYS(Mod(States("Pain: TROO A 1\nGoto Pain+9")),
                "past the last frame");
    EXPECT_SAYS(Mod(States("X: Goto Y\nY: Goto X")), "only to other Gotos");
    EXPECT_SAYS(Mod(States("X: Loop")), "Loop has no frame before it");
}

TEST(Senses, SlipsAreReadAsMeant)
{
    const Mod mod("actor A { Hearing Range 600\nSearch_Raduis "
                  "99\nPersistence\n+WALL_AVOID }");
    const senses_t senses = mod.Senses();
    EXPECT_EQ(senses.value[HEARING_RANGE], 600);
    EXPECT_EQ(senses.value[SEARCH_RADIUS], 99);
    EXPECT_EQ(senses.value[CHASE_PERSISTENCE], 100);
    EXPECT_EQ(senses.value[SEARCH_EMPTY_AVOID], 1);
    EXPECT_EQ(
        mod.Findings(),
        "decorate:1:11: warning: 'Hearing Range' is read as 'Hearing_Range'\n"
        "decorate:2:1: warning: 'Search_Raduis' is read as 'Search_Radius'\n"
        "decorate:3:1: warning: Persistence has no value, so it takes its "
        "default\n");
}

TEST(Senses, ChaseFlagsExcludeEachOther)
{
    EXPECT_SAYS(Mod("actor A { +CHASE_RANDOM +CHASE_SEARCH }"),
                "error: +CHASE_SEARCH contradicts");
    const Mod mod("actor B { +CHASE_RANDOM } actor A : B { +CHASE_SEARCH }");
    EXPECT_EQ(mod.Senses().value[CHASE_STYLE], CHASE_SEARCH);
}

TEST(Senses, ExtensionsAddUpUnderWhatAClassSets)
{
    const Mod mod(
        "actor A : DoomImp { Hearing_Chance 3 } actor B : A { +STOCK_SENSES }"
        "EXTEND ACTOR DoomImp, Demon { Hearing_Range 2 Hearing_Chance 2 }"
        "EXTEND MONSTERS { Hearing_Range 1 Hearing_Falloff 1 Vision_Range 1 }"
        "EXTEND MONSTERS { Vision_Range 4 }"
        "EXTEND ACTOR DoomImp { Shout 9 Health 5 }");
    const senses_t senses = mod.Senses();
    EXPECT_EQ(senses.value[HEARING_FALLOFF], 1);
    EXPECT_EQ(senses.value[HEARING_RANGE], 2);
    EXPECT_EQ(senses.value[HEARING_CHANCE], 3);
    EXPECT_EQ(senses.value[VISION_RANGE], 4);
    EXPECT_EQ(senses.value[SHOUT_LOUDNESS], 0);
    EXPECT_EQ(mod.Senses("A", false).sets, SET_HEARING);
    EXPECT_EQ(mod.Senses("Spectre").value[HEARING_RANGE], 2);
    EXPECT_EQ(mod.Senses("B").sets, 0);
    EXPECT_SAYS(mod, "EXTEND takes only sense properties");
}

TEST(Acoustics, LaterBlocksOverrideAndFaultyOnesDoNothing)
{
    const int fist = 0, pistol = 1;
    const Mod mod("Acoustics { Fist 1 Pistol 2 Flat \"MUD\" 30 Flat TIN 200 }"
                  "Acoustics { pistol 3 Flat \"tin\" 300 }"
                  "Acoustics { Fist 9 Flat MUD 9\nPistl 9 }");
    EXPECT_EQ(Shim_Loudness(mod.library, fist), 1);
    EXPECT_EQ(Shim_Loudness(mod.library, pistol), 3);
    EXPECT_EQ(Shim_FlatPercent(mod.library, "MUD"), 30);
    EXPECT_EQ(Shim_FlatPercent(mod.library, "TIN"), 300);
    EXPECT_SAYS(mod, "did you mean 'Pistol'?");
}

TEST(ZScript, ReadsTheSameVocabulary)
{
    const Mod mod(Mod::Files{
        {"zscript",
         "version \"4.1\" const N = 4; class H : EventHandler { void F() {} }\n"
         "class A : B replaces Demon { int count; Default { Health N + 1; "
         "+FLOAT\n"
         "SeeSound (\"imp/sight\"); Hearing_Range\n9; }\n"
         "States { Pain: TROO A\nN Bright A_Pain(); TROO B 1 { A_Pain(); } "
         "Goto See; } }\n"
         "class B : DoomImp {}"},
        {"mapinfo", "map MAP01 \"x\" { sky1 = \"a\" } DoomEdNums { 700 = A 701 "
                    "= \"Demon\" }"}});
    EXPECT_EQ(mod.Class(), "B -1: Health=5 +FLOAT SeeSound=imp/sight");
    EXPECT_EQ(mod.Run("Pain"), "TROOA4*! TROOB1! stock110");
    EXPECT_EQ(mod.Senses().value[HEARING_RANGE], 9);
    EXPECT_STREQ(Shim_Numbered(mod.library, 700), "A");
    EXPECT_STREQ(Shim_Numbered(mod.library, 701), "Demon");
    EXPECT_FALSE(mod.Says("error")) << mod.Findings();
}

TEST(ZScript, CodeIsSkippedButTyposAreErrors)
{
    const Mod mod(Mod::Files{
        {"zscript",
         "class A : Actor { States { Spawn: TROO A 1 Mine(); Loop; } void "
         "Mine() {} }\n"
         "class B : Actor { States { Spawn: TROO A 1 A_Lok(); Loop; } }\n"
         "class C : Actor { Health 5; }"}});
    EXPECT_EQ(mod.Run("Spawn"), "TROOA1 again0");
    EXPECT_EQ(mod.Verdict(), "changed: ZScript code, ZScript function Mine");
    EXPECT_EQ(mod.Class("B"), "left out: errors");
    EXPECT_SAYS(mod, "go inside Default");
}

TEST(Sndinfo, NamesAliasesAndChoices)
{
    const Mod mod(Mod::Files{
        {"sndinfo", "a/one FIRST // x\na/two = \"sounds/2.ogg\"\n$limit a/one "
                    "3\na/one LATER\n"
                    "$random a/any { a/one\n a/two }\n$alias a/same a/any\n"
                    "$ifhexen\nb/x X\n$endif\nb/lonely\nb/y Y"}});
    EXPECT_STREQ(Shim_Sound(mod.library, "A/ONE"), "LATER");
    EXPECT_STREQ(Shim_Sound(mod.library, "a/two"), "sounds/2.ogg");
    EXPECT_STREQ(Shim_Sound(mod.library, "a/any"), "{a/one a/two}");
    EXPECT_STREQ(Shim_Sound(mod.library, "a/same"), "{a/any}");
    EXPECT_STREQ(Shim_Sound(mod.library, "b/x"), "absent");
    EXPECT_STREQ(Shim_Sound(mod.library, "b/y"), "Y");
    EXPECT_SAYS(mod, "sndinfo:11:1: warning: expected a lump's name");
}

TEST(Fidelity, FollowsWhatIsSpawnedFiredAndDropped)
{
    const Mod mod(
        "actor Gun : WeaponPiece { Anything at all }"
        "actor Scripted { States { Spawn: TROO A 1 ACS_Execute(1)\nStop } }"
        "actor Pretty { Decal Scorch }"
        "actor A { States { Spawn: TROO A 1 A_SpawnItemEx(\"B\")\nLoop } }"
        "actor B { DropItem A DropItem Scripted DropItem Pretty }"
        "actor C : B { DropItem Pretty }"
        "actor D : Scripted { States { Spawn: TROO A 1\nStop } }"
        "actor E { DropItem Gun } actor F : Cacodemon {}"
        "actor Ball : Scripted replaces CacodemonBall {}");
    EXPECT_EQ(mod.Verdict(), "changed: ACS_Execute, Decal");
    EXPECT_EQ(mod.Verdict("C"), "cosmetic: Decal");
    EXPECT_EQ(mod.Verdict("D"), "exact");
    EXPECT_EQ(mod.Verdict("E"), "changed: weapon piece Gun");
    EXPECT_EQ(mod.Verdict("F"), "changed: ACS_Execute");
    EXPECT_EQ(mod.Verdict("Gun"), "skipped: weapon piece");
    EXPECT_FALSE(mod.Says("error")) << mod.Findings();
}
