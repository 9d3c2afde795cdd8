// How code deep in a reader gives up on input that is past one of the limits. A batch turns it into
// a `limit` problem of that game or file, and goes on.
#pragma once

#include "bokgi/problem.h"

namespace bokgi {

class OverLimit : public Error {
 public:
  using Error::Error;
};

}  // namespace bokgi
