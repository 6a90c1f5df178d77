# Defines the target `package::package` from an installed package, or else from a fetched copy's single header.
macro(seedmason_find_for_tests package repository tag)
    find_package(${package} QUIET)
    if(NOT TARGET ${package}::${package})
        if(NOT SEEDMASON_FETCH)
            message(FATAL_ERROR "The tests need Catch2 (2 or 3) and nlohmann-json. Install both "
                                "(apt: catch2 nlohmann-json3-dev; vcpkg: catch2 nlohmann-json), "
                                "or configure with -DSEEDMASON_FETCH=ON or -DSEEDMASON_BUILD_TESTS=OFF.")
        endif()
        seedmason_fetch_headers(fetched ${package} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON)
        add_library(${package}::${package} INTERFACE IMPORTED)
        target_include_directories(${package}::${package} INTERFACE "${fetched}/single_include")
    endif()
endmacro()

seedmason_find_for_tests(Catch2 https://github.com/catchorg/Catch2.git v2.13.10)
seedmason_find_for_tests(nlohmann_json https://github.com/nlohmann/json.git v3.11.3)
