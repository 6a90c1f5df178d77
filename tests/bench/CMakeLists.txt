find_package(benchmark REQUIRED)
find_path(BOOST_POOL_INCLUDE_DIR boost/pool/pool.hpp REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources} ../support/allocations.cpp)
target_link_libraries(bench PRIVATE seedmason::seedmason benchmark::benchmark)
target_include_directories(bench SYSTEM PRIVATE ${BOOST_POOL_INCLUDE_DIR})
target_compile_definitions(bench PRIVATE SEEDMASON_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
