add_library(test_support OBJECT support/main.cpp support/allocations.cpp support/saves.cpp)
target_link_libraries(test_support PUBLIC seedmason::seedmason Catch2::Catch2 nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PUBLIC SEEDMASON_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
    target_compile_definitions(test_support PUBLIC SEEDMASON_CATCH2_V3)
elseif(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Catch2 2's TEMPLATE_TEST_CASE leaves a variadic macro's arguments empty.
    target_compile_options(test_support PUBLIC -Wno-c++20-extensions -Wno-gnu-zero-variadic-macro-arguments)
endif()

if(NOT MSVC)
    # Optimising Catch2 2 itself takes longer than all the tests run.
    set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

# Each folder is one program, compiled as one file so that Catch2 is parsed once.
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM modules REPLACE "/.*" "")
list(REMOVE_DUPLICATES modules)
foreach(module IN LISTS modules)
    file(GLOB sources CONFIGURE_DEPENDS ${module}/*_test.cpp)
    add_executable(${module}_test ${sources})
    target_link_libraries(${module}_test PRIVATE test_support)
    set_target_properties(${module}_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    add_test(NAME ${module} COMMAND ${module}_test)
endforeach()

if(NOT MSVC)
    # These compile every generator and run briefly, so optimising them takes longer than it saves.
    foreach(module json saves)
        target_compile_options(${module}_test PRIVATE -O0)
    endforeach()
endif()
