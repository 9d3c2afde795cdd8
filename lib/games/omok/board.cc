#include "games/omok/board.h"

#include <cassert>

namespace bokgi::omok {

Board::Board(int size) : size_(size) {
  assert(size >= kMinSize && size <= kMaxSize);
  const auto open = [this](Point first, int axis, int length) {
    lines_[LineIndex(first, axis)].outside =
        ~(Bit(first, axis) * ((std::uint64_t{1} << length) - 1));
  };
  for (int i = 1; i <= size; ++i) {
    const int rest = size + 1 - i;
    open({1, i}, 0, size);
    open({i, 1}, 1, size);
    open({1, i}, 2, rest);
    open({i, 1}, 2, rest);
    open({1, i}, 3, i);
    open({i, size}, 3, rest);
  }
}

}  // namespace bokgi::omok
