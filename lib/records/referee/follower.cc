#include "records/referee/follower.h"

#include <ranges>
#include <vector>

namespace bokgi {

const Referee* Follower::At(Spot spot) {
  if (!at_ || at_->line != spot.line || at_->index > spot.index) Restart(spot.line);
  PlayUpTo(spot);
  return referee_ ? &*referee_ : nullptr;
}

void Follower::Restart(int line) {
  referee_ = start_ != nullptr ? *start_ : Referee();
  if (start_ == nullptr && referee_->SetUp(record_, Detail::kVerdict)) referee_.reset();
  std::vector<Spot> forks;
  for (int child = line; child != 0; child = ParentOf(record_, child))
    forks.push_back({ParentOf(record_, child), BranchOf(record_, child)});
  at_.reset();
  for (const Spot fork : forks | std::views::reverse) PlayUpTo(fork);
}

void Follower::PlayUpTo(Spot spot) {
  const int played = at_ && at_->line == spot.line ? at_->index : 0;
  for (LineCursor cursor(record_, spot.line); referee_ && cursor.index() < spot.index;) {
    const Event event = cursor.Next();
    if (cursor.index() > played && referee_->Play(event)) referee_.reset();
  }
  at_ = spot;
}

}  // namespace bokgi
