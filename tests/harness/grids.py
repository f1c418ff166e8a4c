"""Maps of many square sectors, too large to paint one by one."""


def add_grid(level, columns, rows, size, corner=(0, 0)):
    """Returns the sectors, by column and then row."""
    cells = [[level.raw.sector() for _ in range(rows)] for _ in range(columns)]
    line = level.raw.line
    for x in range(columns):
        for y in range(rows):
            left, bottom = corner[0] + x * size, corner[1] + y * size
            right, top = left + size, bottom + size
            cell = cells[x][y]
            line((left, bottom), (left, top), cell, cells[x - 1][y] if x else None)
            line((right, bottom), (left, bottom), cell, cells[x][y - 1] if y else None)
            if x == columns - 1:
                line((right, top), (right, bottom), cell)
            if y == rows - 1:
                line((left, top), (right, top), cell)
    return cells
