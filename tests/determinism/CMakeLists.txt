# The physics alone, as a project of its own, so that it builds for any machine with no libraries.
cmake_minimum_required(VERSION 3.25)
project(bokgi_determinism LANGUAGES CXX)

set(BOKGI_UNITY_BATCH_SIZE 0)
include(../../lib/cmake/Compile.cmake)
file(GLOB physics ../../lib/games/alkkagi/*.cc)
add_library(physics STATIC ${physics})
bokgi_configure(physics)
target_include_directories(physics PUBLIC ../.. ../../lib ../../lib/include)
set_target_properties(physics PROPERTIES UNITY_BUILD ON)

# With the caller's flags and none of bokgi's, as a user's program would be.
add_executable(print_hash print_hash.cc)
target_link_libraries(print_hash PRIVATE physics)
