// What to assume where a format is silent, and what the user's options override.
#pragma once

#include "bokgi/files.h"

namespace bokgi {

// Omok points with no header: a 15x15 board unless they need more, and fouls as warnings.
// Other games are left as they are.
void AssumeForBarePoints(const ReadOptions& options, Record& record);

int SizeForReach(int reach);

// Omok as libraries of openings have it: Renju, with passes, and fouls as warnings.
void AssumeStudyFile(int size, Record& record);

// --rule and --size.
void ApplyOverrides(const ReadOptions& options, Record& record);

}  // namespace bokgi
