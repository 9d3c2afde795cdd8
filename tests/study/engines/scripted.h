// An engine that says what it was given to say, whatever it is asked.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "core/base/strings.h"
#include "study/engines/engine.h"

namespace bokgi::test {

class ScriptedChannel final : public engines::Channel {
 public:
  ScriptedChannel(std::string script, std::string* heard)
      : script_(std::move(script)), heard_(heard) {}

  void Send(const std::string& lines) override {
    if (heard_ != nullptr) *heard_ += lines + '\n';
  }

  std::string Receive() override {
    while (!rest_.empty()) {
      if (const std::string_view line = Trim(TakeUntil(rest_, '\n')); !line.empty())
        return std::string(line);
    }
    throw engines::Fault({"has no more to say", "더 할 말이 없습니다"});
  }

  bool StaysSilent() override { return false; }
  void Pause() override {}
  void Close(const std::string& farewell) override { Send(farewell); }

 private:
  std::string script_;
  std::string_view rest_ = script_;
  std::string* heard_;
};

inline engines::Engine::Launcher Scripted(const std::string& script, std::string* heard = nullptr) {
  return [script, heard](const std::string& /*command*/, double /*seconds*/) {
    return std::make_unique<ScriptedChannel>(script, heard);
  };
}

}  // namespace bokgi::test
