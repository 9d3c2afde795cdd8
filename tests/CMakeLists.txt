find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
list(FILTER sources EXCLUDE REGEX "/tests/(bench/|fit/|browser/|determinism/|fuzz/main)")
if(NOT BOKGI_RENDER)
  list(FILTER sources EXCLUDE REGEX "/tests/(render|guides|cli)/")
endif()
add_executable(bokgi_tests ${sources})
bokgi_configure(bokgi_tests)
# The library does the work, and optimising the assertions around it only slows the build.
target_compile_options(bokgi_tests PRIVATE -O0)
target_compile_definitions(bokgi_tests PRIVATE BOKGI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bokgi_tests PRIVATE bokgi fmt::fmt ZLIB::ZLIB LibArchive::LibArchive PkgConfig::bokgi_hwy
  GTest::gmock GTest::gtest_main)
if(BOKGI_RENDER)
  find_package(PNG REQUIRED)
  target_link_libraries(bokgi_tests PRIVATE bokgi::render PNG::PNG GIF::GIF PkgConfig::bokgi_pango)
  target_compile_definitions(bokgi_tests PRIVATE
    BOKGI_PROGRAM="$<TARGET_FILE:bokgi_cli>" BOKGI_SAMPLE_PROGRAM="$<TARGET_FILE:record_a_game>")
  add_dependencies(bokgi_tests bokgi_cli record_a_game)
endif()
gtest_discover_tests(bokgi_tests DISCOVERY_MODE PRE_TEST)

# The searches are too slow to test unoptimised, even where all else is.
target_compile_options(bokgi_games PRIVATE $<$<CONFIG:None>:-O1>)

add_executable(fit_othello EXCLUDE_FROM_ALL fit/fit_othello.cc)
bokgi_configure(fit_othello)
target_link_libraries(fit_othello PRIVATE bokgi)
