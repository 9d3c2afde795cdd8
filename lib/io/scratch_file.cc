#include "io/scratch_file.h"

#include <unistd.h>

#include <cstdlib>
#include <system_error>

#include "io/descriptor.h"
#include "io/input.h"

namespace bokgi {

ScratchFile::ScratchFile() {
  std::error_code error;
  std::string name = std::filesystem::temp_directory_path(error) / "bokgi-XXXXXX";
  if (!Descriptor(mkstemp(name.data())).is_open()) throw CannotWrite(name);
  path_ = name;
}

ScratchFile::~ScratchFile() { unlink(path_.c_str()); }

std::string ScratchFile::Read() const { return ReadWholeFile(path_); }

}  // namespace bokgi
