add_executable(bokgi_fuzz main.cc targets.cc)
bokgi_configure(bokgi_fuzz)
target_link_libraries(bokgi_fuzz PRIVATE bokgi::render fmt::fmt)
target_link_options(bokgi_fuzz PRIVATE -fsanitize=fuzzer)
