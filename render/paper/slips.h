// What the players of each board fill in and hand back.
#pragma once

#include "bokgi/pair.h"
#include "render/paper/paper.h"

namespace bokgi::paper {

// Eight to a page; for Alkkagi two, with a line for each shot.
void AddSlips(const Pairing& pairing, Language language, Paper& paper);

}  // namespace bokgi::paper
