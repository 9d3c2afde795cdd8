// The calls of a WebAssembly module. Each is a request like those of the page's service.
#pragma once

#include <optional>

#include "app/service/parcel.h"
#include "app/service/request.h"
#include "bokgi/inputs.h"
#include "bokgi/live.h"

namespace bokgi::web {

// Each module has its own. It may throw Error.
BoardReply Answer(const BoardRequest& request);

// The package's calls that draw nothing. The body is a Parcel of options and files.
std::optional<BoardReply> AnswerForPackage(const BoardRequest& request);

// One call of the package, and the problems that it meets.
class PackageCall {
 public:
  explicit PackageCall(const BoardRequest& request);

  const board::Parcel& options() const { return parcel_; }
  Language language() const { return language_; }
  Inputs inputs();
  // Each is refereed, so that its problems are noted.
  std::vector<Record> Games(IndexRange index = {});
  void Note(const Problem& problem);
  void ForgetProblems() { problems_.clear(); }
  // A Parcel of the files, and after them "problems".
  BoardReply Reply(std::vector<Content> files) const;

 private:
  board::Parcel parcel_;
  Language language_;
  std::vector<Problem> problems_;
};

}  // namespace bokgi::web
