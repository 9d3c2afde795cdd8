// Players of about a keen beginner's strength, who make varied games quickly.
#pragma once

#include <optional>

#include "games/alkkagi/physics.h"
#include "games/omok/rules.h"
#include "games/othello/position.h"
#include "games/random.h"

namespace bokgi::casual {

// Likes corners and shuns the squares beside them. The game must not be over.
Point ChooseMove(const othello::Position& position, Random& random);

// Makes and blocks rows, and never fouls. Nothing if no point is legal.
std::optional<Point> ChooseMove(omok::Board board, Side side, omok::Rule rule, Random& random);

struct Flick {
  StoneId stone;
  alkkagi::Fixed pull;
};

// Of length 1, and turned by about `angle` radians. Without sin and cos, which differ between
// libraries.
Vector Turned(Vector direction, double angle);
// As near as a finger can pull, for a direction of length 1.
alkkagi::Fixed PullFor(Vector direction, double speed, const alkkagi::Surface& surface);

// Pictures a few shots at the other side's stones, picks one, and plays it with an unsteady hand.
Flick ChooseShot(const alkkagi::Layout& stones, Side side, const alkkagi::Surface& surface,
                 Random& random);

}  // namespace bokgi::casual
