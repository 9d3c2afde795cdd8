add_library(bokgi STATIC $<TARGET_OBJECTS:bokgi_proto>)
add_library(bokgi::bokgi ALIAS bokgi)
target_compile_features(bokgi PUBLIC cxx_std_20)
target_include_directories(bokgi PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(bokgi
  PUBLIC protobuf::libprotobuf $<BUILD_INTERFACE:bokgi_proto> PRIVATE ${bokgi_core_needs})

# A target is every source file in its folders. Small layers share one, since each unit pays for the
# headers again. tests/check_layers.sh says which folder may use which.
function(bokgi_layer name)
  cmake_parse_arguments(layer "" "" "FOLDERS;USES" ${ARGN})
  list(TRANSFORM layer_FOLDERS APPEND "/*.cc")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer_FOLDERS})
  add_library(bokgi_${name} OBJECT ${sources})
  bokgi_configure(bokgi_${name})
  target_include_directories(bokgi_${name} PUBLIC include)
  target_link_libraries(bokgi_${name} PUBLIC ${layer_USES})
  target_sources(bokgi PRIVATE $<TARGET_OBJECTS:bokgi_${name}>)
endfunction()

find_path(BOKGI_RAPIDJSON rapidjson/writer.h REQUIRED)
find_path(BOKGI_FAST_FLOAT fast_float/fast_float.h REQUIRED)
bokgi_layer(base FOLDERS base USES fmt::fmt PkgConfig::bokgi_utf8proc)
target_include_directories(bokgi_base SYSTEM PRIVATE ${BOKGI_RAPIDJSON} ${BOKGI_FAST_FLOAT})
bokgi_layer(games FOLDERS games USES PkgConfig::bokgi_hwy)
# AVX3_DL is never chosen, and Highway 1.0 does not compile where -march=native implies it.
set_source_files_properties(games/othello/lanes.cc games/othello/search.cc
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS HWY_DISABLED_TARGETS=HWY_AVX3_DL)

# The evaluation's weights, as a string literal.
bokgi_literal(weights games/othello/weights.bin)
file(CONFIGURE OUTPUT othello_weights.inc CONTENT "@weights@" @ONLY)
target_include_directories(bokgi_games SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

bokgi_layer(io FOLDERS system io USES bokgi_base Iconv::Iconv EXPAT::EXPAT ZLIB::ZLIB LibArchive::LibArchive)
bokgi_layer(record FOLDERS record referee USES bokgi_base bokgi_games bokgi_proto)
bokgi_layer(notation FOLDERS notation log USES bokgi_record bokgi_io PkgConfig::bokgi_zstd ZLIB::ZLIB)
bokgi_layer(formats FOLDERS formats USES bokgi_notation PkgConfig::bokgi_xlsxwriter)
bokgi_layer(batch FOLDERS batch calibration describe explore USES bokgi_formats Threads::Threads)
bokgi_layer(tournament FOLDERS tournament USES bokgi_batch)
bokgi_layer(pairing FOLDERS pairing season USES bokgi_tournament)
# Only LEMON's headers are used, and they call what C++20 took out of std::allocator.
find_path(BOKGI_LEMON lemon/matching.h REQUIRED)
target_include_directories(bokgi_pairing SYSTEM PRIVATE ${BOKGI_LEMON})
set_source_files_properties(pairing/matching.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -std=c++17 COMPILE_DEFINITIONS LEMON_ONLY_TEMPLATES)
bokgi_layer(analysis FOLDERS analysis engines guides players training USES bokgi_batch)
bokgi_layer(live FOLDERS live USES bokgi_analysis bokgi_pairing)
