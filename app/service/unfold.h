// Makes a file ready to be corrected on the page.
#pragma once

#include "app/service/request.h"

namespace bokgi::service {

// A Parcel of what stands for the one file of `part`: the files in it if it is an archive, its text
// as UTF-8, or else its games in the text notation.
BoardReply Unfold(const Inputs& part);

}  // namespace bokgi::service
