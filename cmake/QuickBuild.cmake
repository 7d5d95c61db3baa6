# Most of a small file's compile time goes into the headers that it includes. So the files of one folder are compiled
# as one (a "unity build"). Two files of a folder must therefore not give the same name to two private things.
#
# Sources that are added to the target after this call are compiled by themselves.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${MIRRORLAB_UNITY} UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
