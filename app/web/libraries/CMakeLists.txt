# The libraries that bokgi links, from Debian's sources, under the names that lib/ and render/ use.
# Their own build systems would spend minutes on asking what Emscripten has, so the answers are here.
set(sources ${BOKGI_WEB_TOOLS}/sources)
set(made ${CMAKE_CURRENT_BINARY_DIR})

# library(TARGET PACKAGE FILES globs... [BUT regex] HEADERS folders... [DEFINES ...] [USES ...])
function(library target package)
  cmake_parse_arguments(it "" "BUT" "FILES;HEADERS;DEFINES;USES" ${ARGN})
  list(TRANSFORM it_FILES PREPEND ${sources}/${package}/)
  list(TRANSFORM it_HEADERS PREPEND ${sources}/${package}/)
  file(GLOB files ${it_FILES})
  if(it_BUT)
    list(FILTER files EXCLUDE REGEX "/(${it_BUT})[^/]*$")
  endif()
  add_library(${package} STATIC ${files})
  add_library(${target} ALIAS ${package})
  target_include_directories(${package} SYSTEM PUBLIC ${made}/${package} ${it_HEADERS})
  target_compile_definitions(${package} PRIVATE ${it_DEFINES})
  target_compile_options(${package} PRIVATE -w -Wno-error=implicit-function-declaration
    -Wno-error=incompatible-function-pointer-types)
  target_link_libraries(${package} PUBLIC ${it_USES})
endfunction()

# A header in which each of the names is defined, as 1 unless it has a value.
function(config path)
  list(TRANSFORM ARGN APPEND "=1" REGEX "^[^=]*$")
  list(TRANSFORM ARGN REPLACE "^([^=]*)=(.*)" "#define \\1 \\2")
  list(JOIN ARGN "\n" text)
  file(CONFIGURE OUTPUT ${made}/${path} CONTENT "@text@\n" @ONLY)
endfunction()

# These are only headers, and the installed ones suit any machine.
file(MAKE_DIRECTORY ${made}/include)
foreach(name IN ITEMS fast_float fmt hwy lemon rapidjson)
  file(CREATE_LINK /usr/include/${name} ${made}/include/${name} SYMBOLIC)
endforeach()
foreach(target IN ITEMS fmt::fmt Iconv::Iconv PkgConfig::bokgi_hwy Threads::Threads)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${made}/include)
endforeach()
foreach(variable IN ITEMS BOKGI_FAST_FLOAT BOKGI_LEMON BOKGI_RAPIDJSON)
  set(${variable} ${made}/include CACHE PATH "")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
target_compile_definitions(PkgConfig::bokgi_hwy INTERFACE HWY_COMPILE_ONLY_STATIC)

find_program(protoc protoc REQUIRED)
add_executable(protobuf::protoc IMPORTED GLOBAL)
set_target_properties(protobuf::protoc PROPERTIES IMPORTED_LOCATION ${protoc})
set(tree src/google/protobuf)
library(protobuf::libprotobuf protobuf HEADERS src
  FILES ${tree}/*.cc ${tree}/io/*.cc ${tree}/stubs/*.cc ${tree}/util/json_util.cc
    ${tree}/util/type_resolver_util.cc ${tree}/util/internal/*.cc
  BUT "([a-z0-9_]*_)?(unit)?test|[a-z_]*benchmark|gzip|io_win32|service|api.pb")
target_compile_options(protobuf PRIVATE -Os)
# Its headers are most of its compile time.
target_precompile_headers(protobuf PRIVATE <google/protobuf/descriptor.pb.h> <sstream>)

library(ZLIB::ZLIB zlib FILES *.c HEADERS . BUT gz)
library(PkgConfig::bokgi_zstd libzstd FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c HEADERS lib
  DEFINES ZSTD_NO_INLINE_ASM ZSTD_DISABLE_ASM ZSTD_NO_INLINE)
target_compile_options(libzstd PRIVATE -Os)
library(PkgConfig::bokgi_utf8proc utf8proc FILES utf8proc.c HEADERS .)
config(expat/expat_config.h BYTEORDER=1234 XML_NS XML_DTD XML_GE XML_CONTEXT_BYTES=1024 XML_DEV_URANDOM)
library(EXPAT::EXPAT expat FILES expat/lib/*.c BUT xmltok_ HEADERS expat/lib)
library(PkgConfig::bokgi_xlsxwriter libxlsxwriter HEADERS include USES ZLIB::ZLIB
  FILES src/*.c third_party/minizip/ioapi.c third_party/minizip/zip.c
  DEFINES USE_STANDARD_TMPFILE USE_NO_MD5 NOCRYPT NOUNCRYPT USE_FILE32API)
target_compile_options(libxlsxwriter PRIVATE -Os)

library(bzip2::bzip2 bzip2 HEADERS . DEFINES BZ_NO_STDIO
  FILES blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
target_compile_definitions(bzip2 PRIVATE "bz_internal_error=exit")
config(xz-utils/config.h HAVE_STDBOOL_H HAVE_STDINT_H HAVE_INTTYPES_H HAVE_LIMITS_H HAVE_DECODERS
  HAVE_DECODER_LZMA1 HAVE_DECODER_LZMA2 HAVE_CHECK_CRC32 HAVE_CHECK_CRC64 HAVE_CHECK_SHA256)
set(tree src/liblzma)
library(xz::xz xz-utils HEADERS ${tree}/api DEFINES HAVE_CONFIG_H
  FILES ${tree}/check/*.c ${tree}/common/*.c ${tree}/lz/*.c ${tree}/lzma/*.c
  BUT "[a-z0-9_]*(encoder|small|tablegen|_mt)|hardware|outqueue|fastpos|lzip|microlzma|string_conv")
foreach(folder IN ITEMS ../common check common delta lz lzma rangecoder simple)
  target_include_directories(xz-utils PRIVATE ${sources}/xz-utils/${tree}/${folder})
endforeach()
set(has ERRNO_H FCNTL_H LIMITS_H LOCALE_H LANGINFO_H STDARG_H STDINT_H STDLIB_H STRING_H CTYPE_H TIME_H
  UNISTD_H WCHAR_H WCTYPE_H SYS_STAT_H SYS_TYPES_H SYS_TIME_H INTTYPES_H WCHAR_T WCSCPY WCSLEN WMEMCMP
  WMEMCPY WMEMMOVE MBRTOWC WCRTOMB NL_LANGINFO SETLOCALE ICONV ICONV_H INT16_T INT32_T INT64_T INTMAX_T
  UINT8_T UINT16_T UINT32_T UINT64_T UINTMAX_T DECL_INT32_MAX DECL_INT32_MIN DECL_INT64_MAX DECL_INT64_MIN
  DECL_INTMAX_MAX DECL_INTMAX_MIN DECL_SIZE_MAX DECL_SSIZE_MAX DECL_UINT32_MAX DECL_UINT64_MAX
  DECL_UINTMAX_MAX ZLIB_H LIBZ BZLIB_H LZMA_H LIBLZMA ZSTD_H LIBZSTD)
list(TRANSFORM has PREPEND HAVE_)
config(libarchive/archive_config.h __LIBARCHIVE_CONFIG_H_INCLUDED ICONV_CONST= SIZEOF_WCHAR_T=4 ${has})
set(tree libarchive/archive)
library(LibArchive::LibArchive libarchive HEADERS libarchive DEFINES PLATFORM_CONFIG_H="archive_config.h"
  FILES ${tree}_acl.c ${tree}_check_magic.c ${tree}_cryptor.c ${tree}_hmac.c ${tree}_entry*.c
    ${tree}_options.c ${tree}_ppmd8.c ${tree}_random.c ${tree}_rb.c ${tree}_string*.c ${tree}_util.c
    ${tree}_virtual.c ${tree}_read.c ${tree}_read_open_memory.c ${tree}_read_open_filename.c
    ${tree}_read_add_passphrase.c ${tree}_write_set_passphrase.c ${tree}_read_set_options.c
    ${tree}_read_support_filter_*.c ${tree}_read_support_format_*.c ${tree}_write.c
    ${tree}_write_set_format.c ${tree}_write_set_format_zip.c ${tree}_write_set_options.c
  BUT "archive_read_support_format_(7zip|all|ar|by|cab|cpio|iso|lha|mtree|rar|warc|xar)"
  USES ZLIB::ZLIB PkgConfig::bokgi_zstd bzip2::bzip2 xz::xz)
target_compile_options(libarchive PRIVATE -include fcntl.h)

# What follows is only for pictures.
library(GIF::GIF giflib FILES egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c HEADERS .)
library(PkgConfig::bokgi_isal libisal HEADERS include igzip FILES crc/crc*_base*.c igzip/*.c
  BUT "generate|[a-z0-9_]*(perf|test|example)")
# Three of its portable functions are declared wrongly, which WebAssembly does not allow.
set_source_files_properties(${sources}/libisal/igzip/igzip_base_aliases.c PROPERTIES COMPILE_DEFINITIONS
  "set_long_icf_fg=a1;set_long_icf_fg_base=a2;gen_icf_map_lh1=b1;gen_icf_map_h1_base=b2;isal_adler32=c1;adler32_base=c2")
file(CONFIGURE OUTPUT libisal/mended.c CONTENT [[
#include <stdint.h>
uint32_t adler32_base(uint32_t, void*, uint32_t);
void set_long_icf_fg_base(void*, uint64_t, uint64_t, void*);
uint64_t gen_icf_map_h1_base(void*, void*, uint64_t);
void set_long_icf_fg(void* in, uint64_t done, uint64_t size, void* out) { set_long_icf_fg_base(in, done, size, out); }
uint64_t gen_icf_map_lh1(void* stream, void* out, uint32_t size) { return gen_icf_map_h1_base(stream, out, size); }
uint32_t isal_adler32(uint32_t sum, void* in, uint64_t size) { return adler32_base(sum, in, size); }
]])
target_sources(libisal PRIVATE ${made}/libisal/mended.c)
file(CREATE_LINK ${sources}/libisal/include ${made}/libisal/isa-l SYMBOLIC)
config(cmark-gfm/config.h CMARK_INLINE=inline "CMARK_ATTRIBUTE(it)=__attribute__(it)" HAVE___BUILTIN_EXPECT)
config(cmark-gfm/cmark-gfm_export.h CMARK_GFM_EXPORT=)
config(cmark-gfm/cmark-gfm-extensions_export.h CMARK_GFM_EXTENSIONS_EXPORT=)
config(cmark-gfm/cmark-gfm_version.h CMARK_GFM_VERSION=0 CMARK_GFM_VERSION_STRING="0.29")
library(PkgConfig::bokgi_cmark cmark-gfm FILES src/*.c extensions/*.c BUT main HEADERS src extensions)
target_compile_options(cmark-gfm PRIVATE -Os -include stdbool.h)

configure_file(${sources}/libpng1.6/scripts/pnglibconf.h.prebuilt libpng1.6/pnglibconf.h COPYONLY)
library(png::png libpng1.6 FILES png*.c BUT pngtest HEADERS . USES ZLIB::ZLIB)
set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 42)
set(PIXMAN_VERSION_MICRO 2)
configure_file(${sources}/pixman/pixman/pixman-version.h.in pixman/pixman-version.h)
library(pixman::pixman pixman FILES pixman/*.c HEADERS pixman DEFINES PACKAGE PIXMAN_NO_TLS
  BUT "pixman-(arm-|mips-|mmx|sse|ssse|vmx|region\\.c)")
target_compile_options(pixman PRIVATE -Os)
file(CONFIGURE OUTPUT freetype/modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
library(freetype::freetype freetype HEADERS include USES ZLIB::ZLIB
  DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_MODULES_H="modules.h"
  FILES src/base/ftbase.c src/base/ftbbox.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c
    src/base/ftmm.c src/base/ftsynth.c src/base/ftsystem.c src/gzip/ftgzip.c src/psnames/psnames.c
    src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c)
config(cairo/cairo-features.h CAIRO_FEATURES_H CAIRO_HAS_FT_FONT CAIRO_HAS_IMAGE_SURFACE CAIRO_HAS_MIME_SURFACE
  CAIRO_HAS_OBSERVER_SURFACE CAIRO_HAS_PDF_SURFACE CAIRO_HAS_PNG_FUNCTIONS CAIRO_HAS_RECORDING_SURFACE
  CAIRO_HAS_SVG_SURFACE CAIRO_HAS_USER_FONT)
library(cairo::cairo cairo FILES src/cairo*.c HEADERS src USES freetype::freetype pixman::pixman png::png
  BUT "cairo-(cogl|directfb|egl|gl-|glx|os2|ps-|quartz|script|tee|vg|wgl|xcb|xlib|xml)"
  DEFINES CAIRO_NO_MUTEX HAVE_STDINT_H HAVE_UINT64_T HAVE_UNISTD_H HAVE_CXX11_ATOMIC_PRIMITIVES HAVE_GMTIME_R
    HAVE_CTIME_R HAVE_FT_LOAD_SFNT_TABLE HAVE_FT_GLYPHSLOT_EMBOLDEN HAVE_FT_GLYPHSLOT_OBLIQUE
    SIZEOF_VOID_P=4 SIZEOF_INT=4 SIZEOF_LONG=4 SIZEOF_LONG_LONG=8)
target_compile_options(cairo PRIVATE -Os)
