find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_executable(bokgi_cli ${sources})
bokgi_configure(bokgi_cli)
target_compile_definitions(bokgi_cli PRIVATE BOKGI_VERSION="${PROJECT_VERSION}")
target_link_libraries(bokgi_cli PRIVATE bokgi::render fmt::fmt CLI11::CLI11)
set_target_properties(bokgi_cli PROPERTIES
  OUTPUT_NAME bokgi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# It runs once and is mostly CLI11, which takes twice as long to compile when optimised hard.
set_source_files_properties(main.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)
