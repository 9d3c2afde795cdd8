find_package(benchmark REQUIRED)
find_package(box2d REQUIRED)

add_executable(bokgi_bench EXCLUDE_FROM_ALL pairing.cc physics.cc pictures.cc players.cc referees.cc)
bokgi_configure(bokgi_bench)
target_link_libraries(bokgi_bench PRIVATE
  bokgi::render fmt::fmt PkgConfig::bokgi_pango box2d::box2d benchmark::benchmark_main)
