// The places that the solver thinks about: a node every 32 units, nudged to
// where a player fits. Nodes come in tiles of 8 by 8, so that a set of them is
// a bitboard. Which steps between them can be taken is asked of the same
// collision tests that monsters' routes use, with the level as it stands.

#ifndef TOOLS_SOLVE_LATTICE_H
#define TOOLS_SOLVE_LATTICE_H

#include <assert.h>

#include "space/map/plane.h"
#include "space/walk/body.h"

#define NODE_SPACING 32 // map units
#define TILE_SIDE 8     // nodes
#define TILE_NODES 64
#define NO_NODE (-1)
#define LOUD_FALL FIX(35)

// Anticlockwise from east. The odd ones are diagonal.
#define DIRECTIONS 8

// A bit for each node of one tile. A node's number is its tile's times
// TILE_NODES, plus its bit's.
typedef uint64_t nodes_t;

typedef struct
{
    nodes_t room;               // he can stand there
    nodes_t enters[DIRECTIONS]; // he can step there from that neighbour
    nodes_t falls[DIRECTIONS];  // of those, the ones that end in a loud landing
} tile_ground_t;

static inline int Node_Tile(int node)
{
    return node / TILE_NODES;
}

static inline nodes_t Node_Bit(int node)
{
    assert(node >= 0);
    return (nodes_t)1 << node % TILE_NODES;
}

// The first node of a set that is not empty.
static inline int Nodes_First(int tile, nodes_t nodes)
{
    return tile * TILE_NODES + __builtin_ctzll(nodes);
}

// Call once, as the level begins.
void Lattice_Build(void);

// Catches up with doors, lifts, lights and the player's posture. Call it every
// few tics.
void Lattice_Refresh(void);

bool Lattice_Crouching(void);

// A tile that has nodes always has all its neighbours.
int Lattice_TileCount(void);
int Lattice_NextTile(int tile, int direction);
nodes_t Lattice_Nodes(int tile);
box_t Lattice_TileBox(int tile);

// The tile's nodes whose neighbour in that direction is in a set, by tile.
nodes_t Lattice_Beside(const nodes_t *set, int tile, int direction);

int Lattice_Next(int node, int direction);

// Squares are numbered as nodes are, though some have none. Those inside have
// all their neighbours, and there is NO_NODE outside them.
int Lattice_SquareAt(vec2_t place);
bool Lattice_IsInside(int square);

// The node whose square holds the place, or NO_NODE if that square has none.
int Lattice_NodeAt(vec2_t place);

// The nearest that he could walk to from there, or NO_NODE.
int Lattice_NodeNear(vec2_t place);

vec2_t Lattice_Place(int node);
vec3_t Lattice_Feet(int node);
int Lattice_Sector(int node);

// A light that flickers counts as at its brightest.
int Lattice_Light(int sector);

// Hashes, for caches: of the heights of all that overlaps a box, and of the
// lights on a tile.
uint64_t Lattice_Shape(box_t box);
uint64_t Lattice_Lighting(int tile);

tile_ground_t Lattice_Ground(int tile);

// The tile's nodes in which some fall ends.
nodes_t Lattice_Landings(int tile);

// Whether he can walk the straight line now. Unlike a monster, he may overhang
// a ledge and drop from it.
bool Lattice_CanStride(vec2_t from, vec2_t to);

// Whether that line goes over a ledge, to a loud landing.
bool Lattice_HasFall(vec2_t from, vec2_t to);

// The nearest place with room for him between the walls. False if none is near.
bool Lattice_Fit(vec2_t place, vec2_t *fitted);

#endif
