add_executable(referee programs/referee.cc)
bokgi_configure(referee)
target_link_libraries(referee PRIVATE bokgi::bokgi)

if(BOKGI_RENDER)
  add_executable(record_a_game programs/record_a_game.cc)
  bokgi_configure(record_a_game)
  target_link_libraries(record_a_game PRIVATE bokgi::render)
endif()
