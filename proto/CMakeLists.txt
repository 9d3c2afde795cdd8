set(generated ${CMAKE_CURRENT_BINARY_DIR}/bokgi/v1/record.pb)
add_custom_command(
  OUTPUT ${generated}.cc ${generated}.h
  COMMAND protobuf::protoc -I${CMAKE_CURRENT_SOURCE_DIR} --cpp_out=${CMAKE_CURRENT_BINARY_DIR}
          bokgi/v1/record.proto
  DEPENDS bokgi/v1/record.proto)
add_custom_target(bokgi_schema DEPENDS ${generated}.h)

add_library(bokgi_proto OBJECT ${generated}.cc)
add_dependencies(bokgi_proto bokgi_schema)
target_compile_features(bokgi_proto PUBLIC cxx_std_20)
target_include_directories(bokgi_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bokgi_proto PUBLIC protobuf::libprotobuf)
target_compile_options(bokgi_proto PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
set_target_properties(bokgi_proto PROPERTIES POSITION_INDEPENDENT_CODE ON)
