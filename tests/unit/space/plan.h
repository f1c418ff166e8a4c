// A tiled level that frees itself, and random ones.

#ifndef TESTS_PLAN_H
#define TESTS_PLAN_H

#include <string>
#include <utility>
#include <vector>

#include "space/space_shim.h"

struct Tile
{
    int column, row;
};

class Plan
{
  public:
    explicit Plan(std::vector<std::string> drawing) : rows(std::move(drawing))
    {
        std::vector<const char *> text;
        text.reserve(rows.size());
        for (const std::string &row : rows)
        {
            text.push_back(row.c_str());
        }
        tiles = Tiles_New(text.data(), (int)text.size());
        space = Tiles_Space(tiles);
    }

    Plan(const Plan &) = delete;

    ~Plan()
    {
        Tiles_Free(tiles);
    }

    vec2_t At(int column, int row) const
    {
        return Tiles_Middle(tiles, column, row);
    }

    char Kind(Tile tile) const
    {
        const bool inside = tile.row >= 0 && tile.row < (int)rows.size()
                            && tile.column >= 0
                            && tile.column < (int)rows[0].size();
        return inside ? rows[tile.row][tile.column] : '#';
    }

    Tile AnyFloor(random_t *dice) const
    {
        Tile tile = {-1, -1};
        while (Kind(tile) != '.')
        {
            tile = {Random_Between(dice, 0, (int)rows[0].size() - 1),
                    Random_Between(dice, 0, (int)rows.size() - 1)};
        }
        return tile;
    }

    // Steps from tile to tile over the given kinds; -1 if there is no way.
    int Steps(Tile from, Tile to, const std::string &kinds) const
    {
        std::vector<std::string> seen = rows;
        std::vector<std::pair<Tile, int>> queue = {{from, 0}};
        for (size_t i = 0; i < queue.size(); i++)
        {
            const auto [at, steps] = queue[i];
            if (at.column == to.column && at.row == to.row)
            {
                return steps;
            }
            for (const Tile step :
                 {Tile{1, 0}, Tile{-1, 0}, Tile{0, 1}, Tile{0, -1}})
            {
                const Tile next = {at.column + step.column, at.row + step.row};
                if (kinds.find(Kind(next)) != std::string::npos
                    && seen[next.row][next.column])
                {
                    seen[next.row][next.column] = 0;
                    queue.emplace_back(next, steps + 1);
                }
            }
        }
        return -1;
    }

    std::vector<std::string> rows;
    tiles_t *tiles;
    space_t *space;
};

// Each tile is drawn evenly from `kinds`.
inline std::vector<std::string> Scatter(random_t *dice, int side,
                                        const std::string &kinds)
{
    std::vector<std::string> rows(side, std::string(side, '.'));
    for (std::string &row : rows)
    {
        for (char &tile : row)
        {
            tile = kinds[Random_Between(dice, 0, (int)kinds.size() - 1)];
        }
    }
    rows[0][0] = '.';
    return rows;
}

inline double Units(fix_t value)
{
    return value / (double)FIX_ONE;
}

#endif
