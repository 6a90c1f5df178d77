include("${CMAKE_CURRENT_LIST_DIR}/find_pcg.cmake")
if(seedmason_pcg_problem)
    set(seedmason_FOUND FALSE)
    set(seedmason_NOT_FOUND_MESSAGE "${seedmason_pcg_problem}")
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/seedmason-targets.cmake")
set_property(TARGET seedmason::seedmason APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${SEEDMASON_PCG_INCLUDE_DIR}")
