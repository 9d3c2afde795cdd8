// Running a tournament. The page keeps its workbook, which is the one that `pair` and `score` read,
// and sends it with each request, as the first file of a Parcel.
#pragma once

#include "app/service/parcel.h"
#include "app/service/request.h"
#include "bokgi/pair.h"
#include "bokgi/score.h"

namespace bokgi::service {

// Makes the change that is asked for, and answers with the workbook and all that it says. Both
// routes rank by the parcel's `ranking`, an object with options of `score` such as "tiebreak".
BoardReply ChangeEvent(const Request& request);

// A `round`'s sheets, the certificates for some `places`, or else the standings, as a PDF.
BoardReply PrintEvent(const Request& request);

}  // namespace bokgi::service
