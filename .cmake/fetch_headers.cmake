option(SEEDMASON_FETCH "Fetch pcg-cpp, and what the tests need, when they are not installed" ON)

# Fetches a header-only library without running its build, and sets `folder` to the top of its sources.
function(seedmason_fetch_headers folder name)
    include(FetchContent)
    message(STATUS "Fetching ${name}, which is not installed; -DSEEDMASON_FETCH=OFF forbids this")
    FetchContent_Declare(${name} ${ARGN} SOURCE_SUBDIR headers-only UPDATE_DISCONNECTED ON)
    FetchContent_MakeAvailable(${name})
    FetchContent_GetProperties(${name} SOURCE_DIR sources)
    set(${folder} "${sources}" PARENT_SCOPE)
endfunction()
