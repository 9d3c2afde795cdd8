// The record of a game, which is a protobuf message: see proto/bokgi/v1/record.proto.
#pragma once

#include "bokgi/types.h"
#include "bokgi/v1/record.pb.h"

namespace bokgi {

using Record = v1::Record;

// A record with default settings and no events.
Record NewRecord(Game game);

}  // namespace bokgi
