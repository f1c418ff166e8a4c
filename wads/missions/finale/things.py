"""Editor numbers."""

# Of lumps/decorate.txt and lumps/decorate.cast
MARKSMAN = 9301
CAMERA, DOG, SERVANT, TECHNICIAN, PANEL = range(9320, 9325)
HAMMER, WATER, PRISONER = range(9326, 9329)

# Of wheel.py
WHEEL, TURBINE, BEACON, RESERVE, RESERVE_DOG = range(9330, 9335)

# Of stealth.pk3
WATER_BOLT, NOISE_BOLT, BOTTLE = range(9313, 9316)
(COINS, PURSE, GOBLET, PLATE, WINE, VASE, RING, NECKLACE, STATUETTE,
 INGOTS) = range(9350, 9360)
LEDGER = 9361

# The skills at which a thing is there.
EASY, MEDIUM, HARD = 1, 2, 4
SKILLED = MEDIUM | HARD
ALL = EASY | SKILLED
