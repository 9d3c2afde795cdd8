find_package(GIF REQUIRED)
pkg_check_modules(isal REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET pangocairo>=1.44)
find_library(CMARK_GFM cmark-gfm REQUIRED)
find_library(CMARK_GFM_EXTENSIONS cmark-gfm-extensions REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(bokgi_render STATIC ${sources})
add_library(bokgi::render ALIAS bokgi_render)
bokgi_configure(bokgi_render)
target_include_directories(bokgi_render PUBLIC include)
target_link_libraries(bokgi_render
  PUBLIC bokgi
  PRIVATE fmt::fmt PkgConfig::pangocairo PkgConfig::isal GIF::GIF
          ${CMARK_GFM_EXTENSIONS} ${CMARK_GFM})
