# mirrorlab::engine is <mirrorlab/game.hpp> and all that is behind it, for add_subdirectory, FetchContent and find_package.
# It is built from source as a part of the user's project, so it always suits that project's compiler.
#
# A user of mirrors.hpp alone must need none of the engine's libraries. So they are looked for only at the end of the
# user's CMakeLists.txt, and only if a target links to the engine.
cmake_policy(VERSION 3.22)

function(mirrorlab_offer_engine version)
    if(TARGET mirrorlab_engine)
        return()
    endif()
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
    add_library(mirrorlab_engine INTERFACE)
    add_library(mirrorlab::engine ALIAS mirrorlab_engine)
    set_target_properties(mirrorlab_engine PROPERTIES MIRRORLAB_VERSION ${version})
    target_include_directories(mirrorlab_engine INTERFACE ${root}/include)
    target_compile_features(mirrorlab_engine INTERFACE cxx_std_20)
    if(WIN32)  # the manifest asks for UTF-8, and for the screen's real pixels
        target_sources(mirrorlab_engine INTERFACE ${root}/src/app/platform/windows.$<IF:$<BOOL:${MSVC}>,manifest,rc>)
        target_compile_options(mirrorlab_engine INTERFACE $<$<AND:$<BOOL:${MSVC}>,$<COMPILE_LANGUAGE:CXX>>:/utf-8>)
    endif()
    cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL mirrorlab_build_engine_if_linked)
endfunction()

function(mirrorlab_build_engine_if_linked)
    set(folders ${CMAKE_SOURCE_DIR})
    while(folders AND NOT TARGET mirrorlab_app)
        list(POP_FRONT folders folder)
        get_directory_property(below DIRECTORY ${folder} SUBDIRECTORIES)
        list(APPEND folders ${below})
        get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
        foreach(target ${targets})
            get_target_property(own ${target} LINK_LIBRARIES)
            get_target_property(passed_on ${target} INTERFACE_LINK_LIBRARIES)
            if("${own};${passed_on}" MATCHES "mirrorlab::engine")
                set(mirrorlab_is_guest ON)
                include(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Engine.cmake)
                return()
            endif()
        endforeach()
    endwhile()
endfunction()
