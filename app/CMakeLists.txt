# What every front end shares. It draws, so it is a part of bokgi::render.
foreach(name IN ITEMS operations service)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cc)
  add_library(bokgi_${name} OBJECT ${sources})
  bokgi_configure(bokgi_${name})
  target_include_directories(bokgi_${name} PRIVATE ../render/include)
  target_link_libraries(bokgi_${name} PRIVATE bokgi fmt::fmt)
  # The library does the work, and optimising the calls to it only slows the build.
  target_compile_options(bokgi_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  target_sources(bokgi_render PRIVATE $<TARGET_OBJECTS:bokgi_${name}>)
endforeach()
