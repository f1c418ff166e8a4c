"""The editor numbers and flags that the kit lacks."""

HAMMER, PRISONER = 9326, 9328  # of lumps/decorate.cast
WHEEL, TURBINE, BEACON, RESERVE, RESERVE_DOG = range(9330, 9335)  # of wheel.py

ALL = 7  # there at every difficulty
