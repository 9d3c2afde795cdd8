// libarchive turns names into the locale's encoding, and loses those that it cannot.
#pragma once

#include <clocale>

namespace bokgi {

// This thread's, while it lives.
class Utf8Locale {
 public:
  Utf8Locale() {
    static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(before_); }

 private:
  locale_t before_ = nullptr;
};

}  // namespace bokgi
