find_package(CLI11 REQUIRED)
find_package(httplib CONFIG QUIET)
if(NOT httplib_FOUND)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()

file(GLOB sources CONFIGURE_DEPENDS grammar/*.cc)
add_library(bokgi_grammar OBJECT ${sources})
bokgi_configure(bokgi_grammar)
target_compile_definitions(bokgi_grammar PRIVATE BOKGI_VERSION="${PROJECT_VERSION}")
target_link_libraries(bokgi_grammar PRIVATE bokgi fmt::fmt CLI11::CLI11)
# It runs once and is mostly CLI11, which takes twice as long to compile when optimised hard.
target_compile_options(bokgi_grammar PRIVATE $<$<CONFIG:Release>:-O1>)

file(GLOB sources CONFIGURE_DEPENDS board/*.cc)
add_library(bokgi_board OBJECT ${sources})
bokgi_configure(bokgi_board)
target_link_libraries(bokgi_board PRIVATE bokgi::render fmt::fmt httplib::httplib)
target_compile_options(bokgi_board PRIVATE $<$<CONFIG:Release>:-O1>)

# The page goes into the program as it is, so building needs no Node.js.
file(GLOB page CONFIGURE_DEPENDS board/page/*.html board/page/*.css board/page/*.js board/page/*.svg)
foreach(path IN LISTS page)
  cmake_path(GET path FILENAME name)
  bokgi_literal(bytes ${path})
  string(APPEND page_files "PageFile{\"${name}\", ${bytes}},\n")
endforeach()
file(CONFIGURE OUTPUT page_files.inc CONTENT "@page_files@" @ONLY)
target_include_directories(bokgi_board SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(bokgi_cli ${sources})
bokgi_configure(bokgi_cli)
# Debian's httplib brings OpenSSL, which looks up 4,000 of its own symbols at every start. They are
# found sooner at the front of the loader's list than behind fifty other libraries.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND httplib_CFLAGS MATCHES OPENSSL_SUPPORT)
  target_link_libraries(bokgi_cli PRIVATE "-Wl,--push-state,--no-as-needed,-lcrypto,-lssl,--pop-state")
endif()
target_link_libraries(bokgi_cli PRIVATE httplib::httplib bokgi_grammar bokgi_board bokgi::render fmt::fmt)
# Each library that is loaded for nothing costs time at every start.
target_link_options(bokgi_cli PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
set_target_properties(bokgi_cli PROPERTIES
  OUTPUT_NAME bokgi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD_BATCH_SIZE 0)

if(BOKGI_INSTALL AND NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT bokgi.1 bokgi.bash DEPENDS bokgi_cli
    COMMAND bokgi_cli --man-page > bokgi.1
    COMMAND bokgi_cli --bash-completion > bokgi.bash)
  add_custom_target(bokgi_manuals ALL DEPENDS bokgi.1 bokgi.bash)
endif()
