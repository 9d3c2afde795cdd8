# The libraries that bokgi links. It is static, so whoever links the installed one finds them
# again. Each macro takes REQUIRED or QUIET, and sets a list of targets.

macro(bokgi_find_core need)
  # Newer protobuf brings a package file that knows its own dependencies; Debian 12's does not.
  find_package(Protobuf CONFIG QUIET)
  if(NOT Protobuf_FOUND)
    find_package(Protobuf ${need})
  endif()
  foreach(bokgi_package IN ITEMS PkgConfig fmt Threads ZLIB Iconv EXPAT LibArchive)
    find_package(${bokgi_package} ${need})
  endforeach()
  foreach(bokgi_package IN ITEMS hwy zstd utf8proc)
    pkg_check_modules(bokgi_${bokgi_package} ${need} IMPORTED_TARGET lib${bokgi_package})
  endforeach()
  pkg_check_modules(bokgi_xlsxwriter ${need} IMPORTED_TARGET xlsxwriter)
  set(bokgi_core_needs protobuf::libprotobuf fmt::fmt Threads::Threads ZLIB::ZLIB Iconv::Iconv
    EXPAT::EXPAT LibArchive::LibArchive PkgConfig::bokgi_xlsxwriter
    PkgConfig::bokgi_hwy PkgConfig::bokgi_zstd PkgConfig::bokgi_utf8proc)
endmacro()

macro(bokgi_find_render need)
  find_package(GIF ${need})
  pkg_check_modules(bokgi_isal ${need} IMPORTED_TARGET libisal)
  pkg_check_modules(bokgi_pango ${need} IMPORTED_TARGET pangocairo>=1.44)
  pkg_check_modules(bokgi_cmark ${need} IMPORTED_TARGET libcmark-gfm)
  pkg_check_modules(bokgi_pixbuf ${need} IMPORTED_TARGET gdk-pixbuf-2.0)
  set(bokgi_render_needs GIF::GIF PkgConfig::bokgi_isal PkgConfig::bokgi_pango PkgConfig::bokgi_cmark
    PkgConfig::bokgi_pixbuf)
endmacro()
