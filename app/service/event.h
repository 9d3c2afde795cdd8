// Running a tournament. The page keeps its workbook, which is the one that `pair` and `score` read,
// and sends it with each request, as the first file of a Parcel.
#pragma once

#include "app/service/parcel.h"
#include "app/service/request.h"
#include "bokgi/pair.h"
#include "bokgi/score.h"

namespace bokgi::board {

// Makes the change that is asked for, and answers with the workbook and all that it says.
BoardReply ChangeEvent(const Request& request);

// For paper.
Scores ScoresIn(const Parcel& parcel);
Pairing RoundIn(const Parcel& parcel);

}  // namespace bokgi::board
