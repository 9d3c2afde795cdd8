# The library as WebAssembly. build.sh configures this with Emscripten, and packs what it makes.
cmake_minimum_required(VERSION 3.25)
project(bokgi_web LANGUAGES C CXX)

set(BOKGI_WEB_TOOLS "" CACHE PATH "Where libraries/install.sh put the sources")
set(BOKGI_WERROR ON)
set(BOKGI_UNITY ON)
set(BOKGI_UNITY_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-O2 -DNDEBUG -msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -Wno-deprecated-declarations)

include(../../lib/cmake/Compile.cmake)
add_subdirectory(libraries)

set(bokgi_core_needs protobuf::libprotobuf LibArchive::LibArchive EXPAT::EXPAT
  PkgConfig::bokgi_xlsxwriter PkgConfig::bokgi_utf8proc)
set(bokgi_render_needs cairo::cairo GIF::GIF PkgConfig::bokgi_isal PkgConfig::bokgi_cmark)
add_subdirectory(../../proto proto)
add_subdirectory(../../lib lib)
add_subdirectory(../../render render)
add_subdirectory(.. app)

# What the library would take from the machine, the module has of its own.
file(GLOB from_machine ../../render/system/*.cc)
set_source_files_properties(${from_machine} TARGET_DIRECTORY bokgi_render PROPERTIES HEADER_FILE_ONLY ON)
target_sources(bokgi_render PRIVATE
  module/browser_images.cc module/faces.cc module/line_breaker.cc module/own_fonts.cc)
target_link_libraries(bokgi_render PRIVATE PkgConfig::bokgi_utf8proc)
# Only the rules and the readers are worth the size of fast code.
foreach(target IN ITEMS render operations service study events report live)
  target_compile_options(bokgi_${target} PRIVATE -Os)
endforeach()

add_library(calls OBJECT module/entry.cc module/fast_strings.cc module/package_call.cc
  module/recorder_call.cc)
set_source_files_properties(module/fast_strings.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
bokgi_configure(calls)
target_link_libraries(calls PUBLIC bokgi fmt::fmt)
target_include_directories(calls PUBLIC ../../render/include)

function(module name)
  add_executable(${name} module/${name}.cc)
  bokgi_configure(${name})
  target_link_libraries(${name} PRIVATE calls ${ARGN})
  target_link_options(${name} PRIVATE -O2 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm --no-entry -Wno-version-check
    --js-library=${PROJECT_SOURCE_DIR}/module/host.js -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=24MB -sDYNAMIC_EXECUTION=0
    -sEXPORTED_FUNCTIONS=_BokgiCall,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${PROJECT_SOURCE_DIR}/module/host.js)
endfunction()
# It takes from these only what its jobs call.
add_library(without_pictures STATIC $<TARGET_OBJECTS:bokgi_operations> ../service/parcel.cc ../service/request.cc)
bokgi_configure(without_pictures)
target_link_libraries(without_pictures PUBLIC bokgi fmt::fmt)
module(referee without_pictures)
module(workbench bokgi::render cairo::cairo)
# Cairo calls some functions through pointers of another type.
target_link_options(workbench PRIVATE -sEMULATE_FUNCTION_POINTER_CASTS
  -sBINARYEN_EXTRA_PASSES=--pass-arg=max-func-params@20)

# The determinism check, on the very objects that go into the modules.
add_executable(print_hash ../../tests/determinism/print_hash.cc)
target_include_directories(print_hash PRIVATE ../.. ../../lib)
target_link_libraries(print_hash PRIVATE bokgi_games)
target_link_options(print_hash PRIVATE -O1 -sASSERTIONS=0 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -sEXIT_RUNTIME
  -sALLOW_MEMORY_GROWTH -Wno-version-check)
