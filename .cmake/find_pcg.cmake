# Sets SEEDMASON_PCG_INCLUDE_DIR, or explains in seedmason_pcg_problem how to get pcg-cpp.
# Most packages of pcg-cpp have no CMake config, so this looks for its header.
find_path(SEEDMASON_PCG_INCLUDE_DIR pcg_random.hpp DOC "The folder that holds pcg_random.hpp")

set(seedmason_pcg_problem "")
if(NOT EXISTS "${SEEDMASON_PCG_INCLUDE_DIR}/pcg_random.hpp")
    string(CONCAT seedmason_pcg_problem
        "seedmason needs pcg-cpp, and pcg_random.hpp was not found. Get it in one of these ways:\n"
        "  sudo apt-get install libpcg-cpp-dev\n"
        "  vcpkg install pcg\n"
        "  add pcg-cpp to your Conan requirements\n"
        "  cmake -DSEEDMASON_PCG_INCLUDE_DIR=<the folder that holds pcg_random.hpp> ...\n")
endif()
