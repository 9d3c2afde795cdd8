// The commands that only the program has. They are declared as the operations are.
#pragma once

#include "app/operations/operation.h"

namespace bokgi::cli {

using operations::Caller;
using operations::Job;
using operations::New;
using operations::Operation;
using operations::Type;

// Each is in the file of its name.
Operation RecordOperation();
Operation PlayOperation();
Operation RecoverOperation();
Operation SelfplayOperation();

}  // namespace bokgi::cli
