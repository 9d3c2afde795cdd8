find_package(fmt REQUIRED GLOBAL)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Iconv REQUIRED)
find_package(EXPAT REQUIRED)
find_package(LibArchive REQUIRED)
pkg_check_modules(hwy REQUIRED IMPORTED_TARGET GLOBAL libhwy)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# A layer is every source file in its folders. docs/architecture.md says which may use which.
function(bokgi_layer name)
  cmake_parse_arguments(layer "" "" "FOLDERS;USES" ${ARGN})
  list(TRANSFORM layer_FOLDERS APPEND "/*.cc")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer_FOLDERS})
  add_library(bokgi_${name} OBJECT ${sources})
  bokgi_configure(bokgi_${name})
  target_include_directories(bokgi_${name} PUBLIC include)
  target_link_libraries(bokgi_${name} PUBLIC ${layer_USES})
  set(layers ${layers} bokgi_${name} PARENT_SCOPE)
endfunction()

bokgi_layer(games FOLDERS othello omok alkkagi USES PkgConfig::hwy)
set_source_files_properties(othello/lanes.cc othello/search.cc
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The evaluation's weights, as a string literal.
bokgi_literal(weights othello/weights.bin)
file(CONFIGURE OUTPUT othello_weights.inc CONTENT "@weights@" @ONLY)
target_include_directories(bokgi_games SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

bokgi_layer(text FOLDERS text USES bokgi_games fmt::fmt PkgConfig::utf8proc Iconv::Iconv)
bokgi_layer(io FOLDERS io USES bokgi_text EXPAT::EXPAT ZLIB::ZLIB LibArchive::LibArchive)
bokgi_layer(record FOLDERS record USES bokgi_io bokgi_proto PkgConfig::zstd ZLIB::ZLIB)
bokgi_layer(formats FOLDERS formats USES bokgi_record)
bokgi_layer(batch FOLDERS batch USES bokgi_formats Threads::Threads)
bokgi_layer(players FOLDERS players USES bokgi_record)
bokgi_layer(tournament FOLDERS tournament USES bokgi_batch)
bokgi_layer(analysis FOLDERS analysis USES bokgi_formats)

add_library(bokgi STATIC)
add_library(bokgi::bokgi ALIAS bokgi)
target_include_directories(bokgi PUBLIC include)
target_link_libraries(bokgi PRIVATE ${layers} PUBLIC bokgi_proto)
