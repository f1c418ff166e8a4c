#include <gtest/gtest.h>

#include "shim.h"

BEGIN_C
#include "base/ascii.h"
END_C

TEST(Ascii, SpellsWhatItCan)
{
    EXPECT_STREQ(Ascii_Fold("plain\t~?"), "plain\t~?");
    EXPECT_STREQ(Ascii_Fold("À Łódź, ſž"), "A Lodz, sz");
    EXPECT_STREQ(Ascii_Fold("“Zoë’s”—groß…"), "\"Zoe's\"--gross...");
    EXPECT_STREQ(Ascii_Fold("e\u0301\u00A0½©"), "e 1/2(C)");
    EXPECT_STREQ(Ascii_Fold("北 \U0001F600"), "? ?");
}

TEST(Ascii, MarksEachByteThatIsNotUtf8)
{
    EXPECT_STREQ(Ascii_Fold("caf\xE9 \x80 \xFF \xE2\x80"), "caf? ? ? ??");
}
