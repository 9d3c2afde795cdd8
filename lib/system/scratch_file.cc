#include "system/scratch_file.h"

#include <unistd.h>

#include <cstdlib>
#include <system_error>

#include "system/descriptor.h"

namespace bokgi {

ScratchFile::ScratchFile() {
  std::error_code error;
  std::string name = std::filesystem::temp_directory_path(error) / "bokgi-XXXXXX";
  if (!Descriptor(mkstemp(name.data())).is_open()) throw CannotWrite(name);
  path_ = name;
}

ScratchFile::~ScratchFile() { unlink(path_.c_str()); }

}  // namespace bokgi
