find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cc)
pybind11_add_module(bokgi_python_core NO_EXTRAS ${sources})
bokgi_configure(bokgi_python_core)
# The library does the work, and optimising pybind11's templates only slows the build.
target_compile_options(bokgi_python_core PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_definitions(bokgi_python_core PRIVATE BOKGI_VERSION="${PROJECT_VERSION}")
target_link_libraries(bokgi_python_core PRIVATE bokgi::render fmt::fmt)

# With the package's own files beside it, so that build/python can be imported from.
set(package ${PROJECT_BINARY_DIR}/python/bokgi)
set_target_properties(bokgi_python_core PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS bokgi/*.py* bokgi/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(file IN LISTS files)
  configure_file(${file} ${package}/ COPYONLY)
endforeach()

add_custom_command(OUTPUT ${package}/_signatures.py
  COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/write_signatures.py ${package}
  DEPENDS bokgi_python_core write_signatures.py ${package}/_jobs.py)
add_custom_target(bokgi_python ALL DEPENDS ${package}/_signatures.py)

install(TARGETS bokgi_python_core DESTINATION bokgi COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${package}/_signatures.py DESTINATION bokgi COMPONENT python EXCLUDE_FROM_ALL)
