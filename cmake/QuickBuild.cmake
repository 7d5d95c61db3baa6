# Most of a small file's compile time goes into the headers that it includes. Two things cut that down.

# 1. The standard headers that nearly every file needs are compiled once, and then reused.
file(CONFIGURE OUTPUT ${generated}/precompiled.cpp CONTENT "")
function(add_precompiled_headers target)
    add_library(${target} OBJECT ${generated}/precompiled.cpp)
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <future>
        <map> <memory> <optional> <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h> ${ARGN})
endfunction()

# 2. Several files of one folder are compiled as one (a "unity build"). So two files of a folder must not give the same
# name to two private things. Sources that are added to the target after this call are compiled by themselves.
function(compile_in_groups target)
    if(MIRRORLAB_FILES_AT_ONCE LESS 2)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        list(APPEND files_of_${name} ${source})
        list(LENGTH files_of_${name} count)
        math(EXPR group "(${count} - 1) / ${MIRRORLAB_FILES_AT_ONCE}")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name}_${group})
    endforeach()
endfunction()

# For code that never runs in a hot loop, full optimisation is only a longer wait.
function(optimise_lightly)
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE $<$<AND:$<OR:$<CONFIG:>,$<CONFIG:Release>>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
    endforeach()
endfunction()
