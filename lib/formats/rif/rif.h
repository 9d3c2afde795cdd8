// RenjuNet's XML database: tables of rules, players and tournaments, and games that refer to their
// rows by id.
#pragma once

#include "formats/source.h"

namespace bokgi::rif {

inline constexpr int kSize = 15;

bool Recognises(Source& source);
void Read(Source& source);

}  // namespace bokgi::rif
