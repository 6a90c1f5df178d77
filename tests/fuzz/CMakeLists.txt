# Each file is one libFuzzer program, under ASan and UBSan.
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE seedmason::seedmason)
    target_compile_options(fuzz_${name} PRIVATE ${sanitizers})
    target_link_options(fuzz_${name} PRIVATE ${sanitizers})
endforeach()
