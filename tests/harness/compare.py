"""Comparing two runs tic by tic."""

from itertools import zip_longest


def first_difference(one, other):
    """The first pair of checksum lines that differ, or None."""
    return next((pair for pair in zip_longest(one, other) if pair[0] != pair[1]), None)


def engine_only(checksums):
    """Without the column for Earshot's own state, as unpatched Woof gives them."""
    return [line.rsplit(" ", 1)[0] for line in checksums]
