// Reviews as one self-contained page: for each game a graph, and diagrams of its turning points.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "analysis/review.h"
#include "bokgi/record.h"
#include "bokgi/types.h"

namespace bokgi::pages {

std::string ReviewSection(const Review& review, const Record& record, std::int64_t number,
                          Language language);
std::string ReviewPage(std::string_view sections, Language language);

}  // namespace bokgi::pages
