"""Turns borders into lines: textures, their alignment, flags and specials.

A texture is laid by its place in the world, so it runs on unbroken across
splits, steps and openings. A mark lays it from the mark's own start instead.
"""

import math

from .canvas import Border, Mark, Solid, runs_with
from .geometry import Point
from .mapdata import NO_TEXTURE, SKY, Line, LineFlag, Sector, Side

_WIDEST_TEXTURE = 1024


def dress(border: Border) -> Line:
    a, b, front, back = border.start, border.end, border.front, border.back
    if isinstance(back, Solid):
        line = Line(a, b, _wall(border, back), None, LineFlag.BLOCK)
        if front.moves and front.floor == front.ceiling:
            line.flags |= LineFlag.LOWER_UNPEGGED
    else:
        line = Line(a, b, _opening(a, b, front, back, border.marks),
                    _opening(b, a, back, front, border.marks), LineFlag.TWO_SIDED)
        if not (front.moves or back.moves):
            line.flags |= LineFlag.UPPER_UNPEGGED | LineFlag.LOWER_UNPEGGED
    for mark in border.marks:
        line.flags |= mark.flags
        if mark.special or mark.tag:
            line.special, line.tag = mark.special, mark.tag
    return line


def _x_offset(a: Point, b: Point, mark: Mark | None) -> int:
    if mark is None:
        along = (a[0] * (b[0] - a[0]) + a[1] * (b[1] - a[1])) / math.dist(a, b)
        return round(along) % _WIDEST_TEXTURE
    origin = mark.start if runs_with(mark, a, b) else mark.end
    return round(math.dist(origin, a)) + mark.x_offset


def _first(*heights: int | None) -> int:
    return next(height for height in heights if height is not None)


def _wall(border: Border, solid: Solid) -> Side:
    sector = border.front
    mark = next((m for m in reversed(border.marks) if m.texture or m.middle), None)
    texture = (mark and (mark.texture or mark.middle)) or solid.wall or sector.wall
    datum = _first(mark.datum if mark else None, solid.datum, sector.datum)
    return Side(sector, texture, x_offset=_x_offset(border.start, border.end, mark),
                y_offset=0 if sector.floor == sector.ceiling and sector.moves
                else datum - sector.ceiling)


def _opening(a: Point, b: Point, near: Sector, far: Sector, marks: list[Mark]) -> Side:
    """The side of a two-sided line that is seen from `near`."""
    upper, lower = far.upper or near.wall, far.lower or near.wall
    open_sky = near.ceiling_flat == far.ceiling_flat == SKY
    shows_upper = far.ceiling < near.ceiling and not open_sky
    shows_lower = far.floor > near.floor
    datum = near.datum
    if shows_lower and far.lower:
        datum = far.floor
    elif shows_upper and far.upper:
        datum = far.ceiling
    middle, laid_by, lifted = NO_TEXTURE, None, 0
    for mark in marks:
        if mark.middle:
            middle, laid_by = mark.middle, mark
            lifted = 0 if mark.foot is None else mark.foot - max(near.floor, far.floor)
        if runs_with(mark, a, b) and (mark.texture or mark.upper or mark.lower):
            upper = mark.upper or mark.texture or upper
            lower = mark.lower or mark.texture or lower
            datum, laid_by = _first(mark.datum, datum), mark
    y_offset = datum - near.ceiling
    if middle != NO_TEXTURE or near.moves or far.moves:
        y_offset = lifted
    # Any tagged sector may move, and bare a wall that is hidden at the start.
    may_move = near.moves or far.moves or near.tag or far.tag
    return Side(near, middle, upper if shows_upper or may_move else NO_TEXTURE,
                lower if shows_lower or may_move else NO_TEXTURE,
                _x_offset(a, b, laid_by), y_offset)
