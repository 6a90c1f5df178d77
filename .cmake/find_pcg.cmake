include("${CMAKE_CURRENT_LIST_DIR}/fetch_headers.cmake")
set(SEEDMASON_PCG_REPOSITORY https://github.com/imneme/pcg-cpp.git CACHE STRING "Where pcg-cpp is fetched from")
set(SEEDMASON_PCG_REVISION 428802d1a5634f96bcd0705fab379ff0113bcf13 CACHE STRING "The revision of it to fetch")

# Makes pcg-cpp part of `target`'s interface, or sets `problem` to the ways of getting it. In order, it takes the folder
# that the user names, a package's target, installed headers, or a fetched copy.
function(seedmason_use_pcg target problem)
    set(${problem} "" PARENT_SCOPE)
    if(NOT SEEDMASON_PCG_INCLUDE_DIR AND NOT TARGET pcg-cpp::pcg-cpp)
        find_package(pcg-cpp CONFIG QUIET)
    endif()
    if(NOT SEEDMASON_PCG_INCLUDE_DIR AND TARGET pcg-cpp::pcg-cpp)
        target_link_libraries(${target} INTERFACE $<BUILD_INTERFACE:pcg-cpp::pcg-cpp>)
        return()
    endif()

    # The headers suit any platform, so a cross build may take the host's.
    find_path(SEEDMASON_PCG_INCLUDE_DIR pcg_random.hpp PATHS /usr/local/include /usr/include /opt/homebrew/include
              CMAKE_FIND_ROOT_PATH_BOTH DOC "The folder that holds pcg_random.hpp")
    set(folder "${SEEDMASON_PCG_INCLUDE_DIR}")
    if(NOT folder AND SEEDMASON_FETCH)
        seedmason_fetch_headers(folder pcg-cpp GIT_REPOSITORY "${SEEDMASON_PCG_REPOSITORY}"
                                GIT_TAG "${SEEDMASON_PCG_REVISION}")
        string(APPEND folder /include)
    endif()
    if(NOT EXISTS "${folder}/pcg_random.hpp")
        string(CONCAT ways
            "seedmason needs pcg-cpp, and pcg_random.hpp was not found. Get it in one of these ways:\n"
            "  cmake -DSEEDMASON_FETCH=ON -USEEDMASON_PCG_INCLUDE_DIR ...\n"
            "  sudo apt-get install libpcg-cpp-dev\n"
            "  vcpkg install pcg\n"
            "  add pcg-cpp to your Conan requirements\n"
            "  cmake -DSEEDMASON_PCG_INCLUDE_DIR=<the folder that holds pcg_random.hpp> ...\n")
        set(${problem} "${ways}" PARENT_SCOPE)
        return()
    endif()

    # The folder's other headers may be the host's C library, which would break a cross build.
    set(pcg_alone "${CMAKE_CURRENT_BINARY_DIR}/seedmason-pcg")
    foreach(header pcg_random.hpp pcg_extras.hpp pcg_uint128.hpp)
        configure_file("${folder}/${header}" "${pcg_alone}/${header}" COPYONLY)
    endforeach()
    target_include_directories(${target} SYSTEM INTERFACE "$<BUILD_INTERFACE:${pcg_alone}>")
endfunction()
