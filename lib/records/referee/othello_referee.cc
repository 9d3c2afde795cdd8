#include "records/referee/othello_referee.h"

#include "records/record/board_setup.h"

namespace bokgi {
namespace {

GameProblem IllegalInOthello(const Message& cause, const othello::Position& position) {
  return {Code::kIllegalMove, Say("{}; {} can play {}", "{}. {}이 둘 수 있는 곳: {}", cause,
                                  position.next(), othello::PointsOf(position.legal()))};
}

Message WhyNotLegal(Point point, const othello::Position& position) {
  if (!othello::OnBoard(point)) return Say("{} is off the board", "{} 자리는 판 밖입니다", point);
  if (((position.discs().black | position.discs().white) & othello::BitOf(point)) != 0) {
    return Say("{} is taken", "{}에는 이미 돌이 있습니다", point);
  }
  return Say("{} flips nothing", "{}에 두면 뒤집히는 돌이 없습니다", point);
}

}  // namespace

MaybeProblem OthelloReferee::SetUp(const Record& record) {
  if (record.has_size() && record.size() != othello::kSize) {
    return GameProblem{Code::kUnsupported,
                       Say("Othello on a {0}x{0} board is not supported, only on 8x8",
                           "{0}x{0} 오델로는 지원하지 않습니다. 8x8만 됩니다", record.size()),
                       "size"};
  }
  BySide<othello::Bits> discs = othello::kStart;
  if (record.has_setup()) {
    if (MaybeProblem problem = CheckPieces(record.setup(), othello::kSize)) return problem;
    discs = {};
    for (const v1::Piece& piece : record.setup().pieces()) {
      discs[OwnerOf(piece)] |= othello::BitOf(PointOf(piece));
    }
  }
  position_ = othello::Position(discs, FirstSide(record));
  placed_by_black_ = discs.black;
  has_clock_ = record.clock_us() > 0;
  SeeIfOver();
  return std::nullopt;
}

Side OthelloReferee::Actor(const Event& event) const {
  return event.action == Action::kPass && pass_unwritten_ ? Opponent(next()) : next();
}

MaybeProblem OthelloReferee::Play(const Event& event) {
  return event.action == Action::kMove ? Move(event.point) : Pass();
}

MaybeProblem OthelloReferee::Move(Point point) {
  if (!position_.IsLegal(point)) return IllegalInOthello(WhyNotLegal(point, position_), position_);
  if (next() == Side::kBlack) placed_by_black_ |= othello::BitOf(point);
  numbers_[othello::IndexOf(point)] = ++moves_;
  last_move_ = point;
  last_flips_ = position_.Play(othello::BitOf(point));
  SeeIfOver();
  return std::nullopt;
}

MaybeProblem OthelloReferee::Pass() {
  if (!pass_unwritten_) {
    return IllegalInOthello(
        Say("a side may pass only when it has no move", "둘 곳이 있으면 패스할 수 없습니다"),
        position_);
  }
  pass_unwritten_ = false;
  return std::nullopt;
}

MaybeProblem OthelloReferee::TimeOut() {
  if (!has_clock_) return NoClock();
  result_ = Result{Opponent(next()), Reason::kTimeout};
  return std::nullopt;
}

void OthelloReferee::SeeIfOver() {
  pass_unwritten_ = position_.passed();
  if (position_.over()) result_ = othello::FinalResult(tally());
}

OthelloStep OthelloReferee::Describe(Action last, bool over) const {
  OthelloStep step{.discs = tally(), .passed = position_.passed() && !over};
  const othello::Bits black = position_.discs().black;
  for (const Point at : othello::PointsOf(black | position_.discs().white)) {
    const auto side_in = [at](othello::Bits blacks) {
      return (blacks & othello::BitOf(at)) != 0 ? Side::kBlack : Side::kWhite;
    };
    step.pieces.push_back(
        {at, side_in(black), numbers_[othello::IndexOf(at)], side_in(placed_by_black_)});
  }
  if (last == Action::kMove) {
    step.move = last_move_;
    step.flips = othello::PointsOf(last_flips_);
  }
  if (!over) step.legal = othello::PointsOf(position_.legal());
  return step;
}

}  // namespace bokgi
