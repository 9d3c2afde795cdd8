# Someone else's project, which uses bokgi as installed or straight from git.
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES CXX)

if(BOKGI_GIT)
  include(FetchContent)
  FetchContent_Declare(bokgi GIT_REPOSITORY ${BOKGI_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(bokgi)
else()
  find_package(bokgi 0.1 REQUIRED)
endif()

add_executable(referee referee.cc)
target_link_libraries(referee PRIVATE bokgi::bokgi)
if(TARGET bokgi::render)
  add_executable(record_a_game record_a_game.cc)
  target_link_libraries(record_a_game PRIVATE bokgi::render)
endif()
