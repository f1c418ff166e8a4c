"""Heights that several parts share. The yards are at 0."""

RIVER = -128
BANK = -112
FULL = -32  # the water, in whichever channel has it
CREST = 256
