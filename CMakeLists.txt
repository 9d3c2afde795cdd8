cmake_minimum_required(VERSION 3.25)
project(bokgi VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Records, replays, draws and scores Othello, Omok and Alkkagi")

option(BOKGI_RENDER "Build the picture library and the program, which need Cairo" ON)
option(BOKGI_TESTS "Build the tests and the sample programs" OFF)
option(BOKGI_BENCH "Set up the benchmarks, which need Google Benchmark and Box2D" OFF)
option(BOKGI_WERROR "Treat warnings as errors" OFF)
# Headers are most of the compile time, so each layer is compiled as one or two units.
option(BOKGI_UNITY "Compile each layer's files together" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(PkgConfig REQUIRED)

# What every target of this project is compiled with.
function(bokgi_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # A fused multiply-add rounds differently, and stored Alkkagi games would replay differently.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-fast-math -fno-math-errno
    -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${BOKGI_WERROR}>:-Werror>
    # GCC 12 sees overlaps in std::string and unset values in std::optional that are not there.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage>)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/lib ${PROJECT_SOURCE_DIR})
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${BOKGI_UNITY} UNITY_BUILD_BATCH_SIZE 16 POSITION_INDEPENDENT_CODE ON)
endfunction()

# Sets a variable to a file's bytes as a C++ string literal, for building the file into a program.
function(bokgi_literal variable path)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  set(${variable} "\"${bytes}\"" PARENT_SCOPE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endfunction()

add_subdirectory(proto)
add_subdirectory(lib)
if(BOKGI_RENDER)
  add_subdirectory(render)
  add_subdirectory(cli)
endif()
if(BOKGI_TESTS)
  enable_testing()
  add_subdirectory(samples)
  add_subdirectory(tests)
endif()
if(BOKGI_BENCH)
  add_subdirectory(tests/bench)
endif()
