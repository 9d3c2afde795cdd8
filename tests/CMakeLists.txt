find_package(GTest REQUIRED)
include(GoogleTest)
if(BOKGI_PRECOMPILED_HEADERS)
  list(APPEND BOKGI_PRECOMPILED_HEADERS <gmock/gmock.h>)
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cc)
add_library(bokgi_test_support STATIC ${sources})
bokgi_configure(bokgi_test_support)
# The library does the work, and optimising the assertions around it only slows the build.
target_compile_options(bokgi_test_support PUBLIC -O0)
target_compile_definitions(bokgi_test_support PUBLIC BOKGI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bokgi_test_support PUBLIC
  bokgi fmt::fmt ZLIB::ZLIB LibArchive::LibArchive PkgConfig::bokgi_hwy GTest::gmock GTest::gtest_main)

# A program for each layer, from the folder of its name: bokgi_events_tests, and `ctest -L events`.
function(bokgi_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cc)
  add_executable(bokgi_${layer}_tests ${sources})
  bokgi_configure(bokgi_${layer}_tests)
  target_link_libraries(bokgi_${layer}_tests PRIVATE bokgi_test_support ${ARGN})
  gtest_discover_tests(bokgi_${layer}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${layer})
endfunction()

foreach(layer IN ITEMS core games records formats report batch live study events)
  bokgi_tests(${layer})
endforeach()

if(BOKGI_RENDER)
  find_package(PNG REQUIRED)
  bokgi_tests(render bokgi::render PNG::PNG GIF::GIF PkgConfig::bokgi_pango)
  bokgi_tests(app bokgi::render)
  target_sources(bokgi_app_tests PRIVATE fuzz/findings_test.cc fuzz/targets.cc)
  bokgi_tests(cli bokgi::render)
  foreach(target IN ITEMS bokgi_render_tests bokgi_cli_tests)
    target_compile_definitions(${target} PRIVATE
      BOKGI_PROGRAM="$<TARGET_FILE:bokgi_cli>" BOKGI_SAMPLE_PROGRAM="$<TARGET_FILE:record_a_game>")
    add_dependencies(${target} bokgi_cli record_a_game)
  endforeach()
endif()

add_executable(fit_othello EXCLUDE_FROM_ALL fit/fit_othello.cc)
bokgi_configure(fit_othello)
target_link_libraries(fit_othello PRIVATE bokgi)
