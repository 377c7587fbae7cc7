# Uses ccache and mold where they are installed, and applies the sanitizers.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND UNIX AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These let precompiled headers be cached, and checkouts in different folders share results.
    set(CMAKE_CXX_COMPILER_LAUNCHER env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 "${CCACHE_PROGRAM}")
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()

if(PLUMBLINE_SANITIZERS)
    add_compile_options(-fsanitize=${PLUMBLINE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${PLUMBLINE_SANITIZERS})
endif()
if(PLUMBLINE_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
