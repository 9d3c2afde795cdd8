find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cc)
pybind11_add_module(bokgi_python NO_EXTRAS ${sources})
bokgi_configure(bokgi_python)
# The library does the work, and optimising pybind11's templates only slows the build.
target_compile_options(bokgi_python PRIVATE -O1)
target_compile_definitions(bokgi_python PRIVATE BOKGI_VERSION="${PROJECT_VERSION}")
target_link_libraries(bokgi_python PRIVATE bokgi::render)

# With the package's own files beside it, so that build/python can be imported from.
set(package ${PROJECT_BINARY_DIR}/python/bokgi)
set_target_properties(bokgi_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS bokgi/*.py* bokgi/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(file IN LISTS files)
  configure_file(${file} ${package}/ COPYONLY)
endforeach()
install(TARGETS bokgi_python DESTINATION bokgi COMPONENT python EXCLUDE_FROM_ALL)
