// The whole core library. Pictures are in a second one: <bokgi/render.h>.
#pragma once

#include "bokgi/files.h"     // IWYU pragma: export
#include "bokgi/recorder.h"  // IWYU pragma: export
#include "bokgi/replay.h"    // IWYU pragma: export
