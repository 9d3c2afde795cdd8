// A library is one tree, so all games are merged into it.
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/io/charset.h"
#include "formats/features.h"
#include "formats/format.h"
#include "formats/move_tree.h"
#include "formats/renlib/renlib.h"
#include "records/referee/verdict.h"

namespace bokgi {
namespace renlib {
namespace {

struct Branch {
  unsigned point = 0;
  unsigned flags = 0;
  std::string comment{};
  std::string label{};
  std::vector<int> children{};
};

class LibraryWriter final : public Writer {
 public:
  using Writer::Writer;

  Features Encode(const Record& record, const Verdict& verdict, std::string& out) const override {
    if (HasPointBeyond(record, kSize)) return {Feature::kWholeGame};
    out += record.SerializeAsString();
    return LostOnFifteenLines(record, verdict);
  }

  Features Append(std::string_view game) override {
    Record record;
    if (!record.ParseFromArray(game.data(), static_cast<int>(game.size())))
      return {Feature::kWholeGame};
    lost_ = {};
    lost_.Add(Feature::kGameBoundaries, tree_.size() > 1);
    Merge(MoveTreeOf(record));
    return lost_;
  }

  Features Finish() override {
    std::string bytes = std::string(kMagic) + "\x03\x04" + std::string(10, '\xff');
    for (std::vector<std::pair<int, bool>> stack = {{0, false}}; !stack.empty();) {
      const auto [at, has_sibling] = stack.back();
      stack.pop_back();
      AppendNode(tree_[at], has_sibling, bytes);
      for (const int child : tree_[at].children | std::views::reverse)
        stack.emplace_back(child, child != tree_[at].children.back());
    }
    file().Write(bytes);
    return {};
  }

 private:
  void Merge(const std::vector<MoveNode>& nodes) {
    const auto older = static_cast<int>(tree_.size());
    // Each node of the game, and the branch that it goes under.
    for (std::vector<std::pair<int, int>> stack = {{0, 0}}; !stack.empty();) {
      auto [at, branch] = stack.back();
      stack.pop_back();
      const MoveNode& node = nodes[at];
      if (node.kind != MoveNode::Kind::kRemark) branch = ChildFor(branch, node, older);
      if (node.note != nullptr) Annotate(tree_[branch], node);
      lost_.Add(Feature::kVariations, node.next == 0 && !node.variations.empty());
      for (const int variation : node.variations | std::views::reverse)
        stack.emplace_back(variation, branch);
      if (node.next != 0) stack.emplace_back(node.next, branch);
    }
  }

  // Only with earlier games: a game's own variations stay as it has them.
  int ChildFor(int parent, const MoveNode& node, int older) {
    const auto point = static_cast<unsigned>(
        node.kind == MoveNode::Kind::kPass ? 0 : 16 * (kSize - node.point.row) + node.point.column);
    for (const int child : tree_[parent].children) {
      if (child < older && tree_[child].point == point) return child;
    }
    tree_[parent].children.push_back(static_cast<int>(tree_.size()));
    tree_.push_back({point});
    return tree_[parent].children.back();
  }

  void Annotate(Branch& branch, const MoveNode& node) {
    std::string comment;
    for (const char c : node.note->comment()) {
      const bool ends_title =
          c == '\n' && branch.comment.empty() && comment.find(kEndOfTitle) == std::string::npos;
      if (c == '\n' && !ends_title) comment += '\r';
      if (c != '\0') comment += ends_title ? kEndOfTitle : c;
    }
    if (!comment.empty() && !branch.comment.empty()) branch.comment += "\r\n";
    lost_ = lost_ | AppendEncoded(comment, branch.comment);
    for (const v1::Mark& mark : node.note->marks()) {
      lost_.Add(Feature::kMarkColours, mark.colour() != v1::COLOUR_UNSPECIFIED);
      const bool fits = mark.shape() == v1::SHAPE_LABEL && mark.at() == ToString(node.point) &&
                        branch.label.empty();
      lost_ =
          lost_ | (fits ? AppendEncoded(mark.text().substr(0, mark.text().find('\0')), branch.label)
                        : Features{Feature::kMarks});
    }
    for (const v1::Tag& tag : node.note->tags()) {
      lost_.Add(Feature::kMoveTags, tag.key() != kFlagTag);
      if (tag.key() == kFlagTag) branch.flags |= tag.value() == "start" ? kStart : kMarked;
    }
  }

  static void AppendNode(const Branch& branch, bool has_sibling, std::string& bytes) {
    bytes += static_cast<char>(branch.point);
    bytes += static_cast<char>(
        branch.flags | (has_sibling ? kHasSibling : 0) | (branch.children.empty() ? kIsLeaf : 0) |
        (branch.comment.empty() ? 0 : kComment) | (branch.label.empty() ? 0 : kExtended));
    if (!branch.label.empty()) bytes.append({'\0', static_cast<char>(kLabel)});
    for (const std::string* text : {&branch.comment, &branch.label}) {
      if (!text->empty()) bytes.append(*text).append(2 - text->size() % 2, '\0');
    }
  }

  std::vector<Branch> tree_{1};
  Features lost_;
};

}  // namespace

}  // namespace renlib

const Format kRenLibFormat = {
    .name = "renlib",
    .extensions = "lib",
    .is_text = false,
    .recognise = renlib::Recognises,
    .read = renlib::Read,
    .make_writer = MakeWriter<renlib::LibraryWriter>,
    .only_game = Game::kOmok,
    .keeps = {Feature::kPasses, Feature::kComments, Feature::kMarks, Feature::kMoveTags,
              Feature::kVariations},
};

}  // namespace bokgi
