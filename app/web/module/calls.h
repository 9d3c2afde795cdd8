// The calls of a WebAssembly module. Each is a request like those of the page's service.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/operations/call.h"
#include "app/service/parcel.h"
#include "bokgi/live.h"

namespace bokgi::web {

// Each module has its own. It may throw Error.
BoardReply Answer(const BoardRequest& request);

// The small module cannot draw. The package then asks the other.
class NeedsPictures : public Error {
 public:
  NeedsPictures() : Error({"this module draws nothing", "이 모듈은 그림을 그리지 않습니다"}) {}
};

// One call of the package. Its body is a Parcel with the `settings` and the files, of which the
// first `inputs` are the games and the others are those that options name.
class PackageCall {
 public:
  explicit PackageCall(const BoardRequest& request);

  const service::Parcel& parcel() const { return parcel_; }
  // Its problems are noted.
  operations::JobCall Job();

  void Note(const Problem& problem) { problems_.push_back(problem); }
  void ForgetProblems() { problems_.clear(); }
  std::string AsJson(std::span<const Problem> problems) const;
  // A Parcel of the files, and after them "problems".
  BoardReply Reply(std::vector<Content> files) const;

 private:
  service::Parcel parcel_;
  Language language_;
  std::vector<Problem> problems_;
};

// Its reply has each result that was `wanted`, and each file that was written as "file:NAME".
BoardReply RunOperation(const operations::Operation& operation, PackageCall call);
BoardReply RunRecorder(PackageCall call);

}  // namespace bokgi::web
