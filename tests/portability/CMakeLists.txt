# A project of its own, which gets the library as a game does.
cmake_minimum_required(VERSION 3.21)
project(portability LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
add_subdirectory(../.. seedmason)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hashes ${sources})
target_link_libraries(hashes PRIVATE seedmason::seedmason)
target_compile_options(hashes PRIVATE -fno-exceptions -fno-rtti)
set_target_properties(hashes PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
