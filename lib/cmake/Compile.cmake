# What every target of this project is compiled with. These options come after any that a user or an
# enclosing project gives, and so they win.
function(bokgi_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # A fused multiply-add rounds differently, and stored Alkkagi games would replay differently. So
  # could code that link-time optimisation moved into a caller with other flags.
  target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno -fno-lto
    # Otherwise position-independent code may not inline any function that another file could call.
    $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>
    -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${BOKGI_WERROR}>:-Werror>
    # GCC sees overlaps in std::string, unset optionals and dangling references that are not there.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage
      -Wno-dangling-reference>)
  cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../..)
  target_include_directories(${target} PRIVATE ${root}lib ${root})
  target_precompile_headers(${target} PRIVATE ${BOKGI_PRECOMPILED_HEADERS})
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF INTERPROCEDURAL_OPTIMIZATION OFF
    UNITY_BUILD "${BOKGI_UNITY}" UNITY_BUILD_BATCH_SIZE ${BOKGI_UNITY_BATCH_SIZE}
    POSITION_INDEPENDENT_CODE ON)
endfunction()

# Sets a variable to a file's bytes as a C++ string literal, for building the file into a program.
function(bokgi_literal variable path)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  set(${variable} "\"${bytes}\"" PARENT_SCOPE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endfunction()
