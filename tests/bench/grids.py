"""Generated maps: an open grid of sectors, full of imps."""

from builder import Level, rect

CELL = 128


def grid(columns, rows, monsters):
    """Centred on 0, 0, with the imps nearest the middle; the player is sealed off."""
    level = Level()
    cells = [[level.raw.sector() for _ in range(rows)] for _ in range(columns)]
    middles = []
    for x in range(columns):
        for y in range(rows):
            left, bottom = (x - columns // 2) * CELL, (y - rows // 2) * CELL
            right, top = left + CELL, bottom + CELL
            cell = cells[x][y]
            level.raw.line((left, bottom), (left, top), cell, cells[x - 1][y] if x else None)
            level.raw.line((right, bottom), (left, bottom), cell, cells[x][y - 1] if y else None)
            if x == columns - 1:
                level.raw.line((right, top), (right, bottom), cell)
            if y == rows - 1:
                level.raw.line((left, top), (right, top), cell)
            middles.append((left + CELL // 2, bottom + CELL // 2))
    corner = (columns // 2 + 1) * CELL
    level.sector(rect(corner, 0, corner + CELL, CELL))
    level.player(corner + CELL // 2, CELL // 2)
    nearest = set(sorted(middles, key=lambda at: at[0] ** 2 + at[1] ** 2)[:monsters])
    for index, (x, y) in enumerate(middles):
        if (x, y) in nearest:
            level.thing("DoomImp", x, y, index * 45)
    return level.wad()
