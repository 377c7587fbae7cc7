set(PLUMBLINE_STANDARD_HEADERS <algorithm> <array> <expected> <functional> <map> <memory> <optional> <span> <string>
    <unordered_map> <vector>)

# Sets the warnings and the include root of one of our targets.
function(plumbline_target target)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # When optimising, GCC 12 raises these inside std::string and std::optional for correct code.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${PLUMBLINE_WERROR})
endfunction()

# Adds every source under the given folders. Names local to a file must be unique in its folder, as a unity build
# and the linter compile a folder's files together.
function(plumbline_sources target)
    set(batch_files 12)
    foreach(root IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/*.cpp" "${root}/*.h")
        target_sources(${target} PRIVATE ${sources})
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        foreach(source IN LISTS sources)
            file(RELATIVE_PATH relative "${PROJECT_SOURCE_DIR}" "${source}")
            cmake_path(GET relative PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER "${folder}" folder)
            list(APPEND seen_${folder} "${relative}")
            list(LENGTH seen_${folder} count)
            math(EXPR batch "(${count} - 1) / ${batch_files}")
            set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}_${batch}")
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PLUMBLINE_UNITY} UNITY_BUILD_MODE GROUP)
    plumbline_target(${target})
endfunction()

# Only a build of single files gains from a precompiled header.
function(plumbline_precompile target)
    if(NOT PLUMBLINE_UNITY)
        target_precompile_headers(${target} PRIVATE ${PLUMBLINE_STANDARD_HEADERS} ${ARGN})
    endif()
endfunction()

# Embeds the files under `folder` that match `pattern` as Qt resources below `prefix`.
function(plumbline_resources target prefix folder pattern)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/${pattern}")
    if(files)
        string(MAKE_C_IDENTIFIER "${target}${prefix}" name)
        qt_add_resources(${target} ${name} PREFIX "${prefix}" BASE "${folder}" FILES ${files})
    endif()
endfunction()
