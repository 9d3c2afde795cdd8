# What makes a rebuild after one edit quick. The preset "dev" asks for it.
set(BOKGI_PRECOMPILED_HEADERS <algorithm> <filesystem> <functional> <map> <optional> <ranges> <set>
  <variant> <fmt/format.h> <fmt/ranges.h> <google/protobuf/struct.pb.h>)

find_program(BOKGI_CCACHE ccache)
if(BOKGI_CCACHE)
  # Without these settings, ccache keeps nothing that was compiled with a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_DEPEND=1
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${BOKGI_CCACHE})
endif()

find_program(BOKGI_MOLD mold)
if(BOKGI_MOLD)
  add_link_options(-fuse-ld=mold)
endif()

# A thin archive names its objects, and does not copy them.
if(LINUX)
  set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcT <TARGET> <LINK_FLAGS> <OBJECTS>")
  set(CMAKE_CXX_ARCHIVE_FINISH "")
endif()
