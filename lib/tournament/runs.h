// Going through a sorted list group by group.
#pragma once

#include <algorithm>
#include <functional>
#include <span>

namespace bokgi {

// Calls `visit` with each run of items that have the same key.
template <typename Item, typename Key, typename Visit>
void ForEachRun(std::span<const Item> all, Key key, Visit visit) {
  while (!all.empty()) {
    const auto end = std::ranges::find_if(
        all, [&](const Item& it) { return std::invoke(key, it) != std::invoke(key, all[0]); });
    visit(std::span<const Item>(all.begin(), end));
    all = {end, all.end()};
  }
}

}  // namespace bokgi
