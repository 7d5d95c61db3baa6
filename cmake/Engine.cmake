# Builds the engine: a library for each folder of src. This file is read as a part of mirrorlab's own project, or as a
# guest at the end of a user's (see OfferEngine.cmake). So it sets nothing for the folder that it is read in.
if(APPLE)
    message(FATAL_ERROR "The engine cannot be built on macOS, whose GLUT lacks calls that it needs; for mirrors.hpp alone, add -DMIRRORLAB_APP=OFF.")
endif()
option(MIRRORLAB_EGL "Draw without a display through EGL, where there is one" ON)
set(MIRRORLAB_FILES_AT_ONCE 10 CACHE STRING "How many source files of one folder are compiled as one")

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
set(src ${root}/src)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/mirrorlab-engine/generated)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/mirrorlab-engine)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # a library need not wait for the libraries that it uses

# mirrorlab's own project has these for all its targets. A user's warnings are not meant for the engine, and a build with
# no type would leave it slow.
function(suit_users_project target)
    if(NOT mirrorlab_is_guest)
        return()
    elseif(MSVC)
        target_compile_options(${target} PRIVATE /w /utf-8 /permissive-)
    else()
        target_compile_options(${target} PRIVATE -w $<$<OR:$<CONFIG:>,$<CONFIG:Release>>:-O2> $<$<CONFIG:>:-DNDEBUG>)
    endif()
    target_compile_definitions(${target} PRIVATE "$<$<BOOL:${WIN32}>:NOMINMAX=1;WIN32_LEAN_AND_MEAN=1;_CRT_SECURE_NO_WARNINGS>")
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/QuickBuild.cmake)
add_precompiled_headers(mirrorlab_headers)
suit_users_project(mirrorlab_headers)

# Each folder is a library of all its sources, and links only what it may use.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${src}/${name}/*.cpp ${src}/${name}/*.hpp)
    list(FILTER sources EXCLUDE REGEX "/(main|offscreen_[a-z]+|[a-z]+_posix|[a-z]+_windows)\\.cpp$")
    add_library(mirrorlab_${name} STATIC ${sources})
    target_include_directories(mirrorlab_${name} BEFORE PUBLIC ${src} ${root}/include)
    target_link_libraries(mirrorlab_${name} ${ARGN})
    target_link_libraries(mirrorlab_${name} PRIVATE fmt::fmt)
    target_precompile_headers(mirrorlab_${name} REUSE_FROM mirrorlab_headers)
    suit_users_project(mirrorlab_${name})
    compile_in_groups(mirrorlab_${name})
endfunction()

add_layer(text PUBLIC fmt::fmt PRIVATE mirrorlab::utf8proc)
add_layer(math)
add_layer(scene PUBLIC mirrorlab_math mirrorlab_text PRIVATE meshoptimizer::meshoptimizer mirrorlab_stb Threads::Threads)
add_layer(cull PUBLIC mirrorlab_scene)
add_layer(plan PUBLIC mirrorlab_cull)
add_layer(optimise PUBLIC mirrorlab_plan)
add_layer(inspect PUBLIC mirrorlab_plan)
add_layer(io PUBLIC mirrorlab_scene PRIVATE assimp::assimp draco::draco meshoptimizer::meshoptimizer
    nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus mirrorlab_stb OpenGL::GLU GIF::GIF mirrorlab::webp mirrorlab::zip pugixml::pugixml)
add_layer(edit PUBLIC mirrorlab_io mirrorlab_cull PRIVATE tomlplusplus::tomlplusplus)
add_layer(gl PUBLIC mirrorlab_plan GLEW::GLEW GLUT::GLUT OpenGL::GL)
add_layer(game PUBLIC mirrorlab_io mirrorlab_inspect PRIVATE tomlplusplus::tomlplusplus)
add_layer(ui PUBLIC mirrorlab_game mirrorlab_edit mirrorlab_inspect mirrorlab_optimise)
add_layer(app PUBLIC mirrorlab_io mirrorlab_gl mirrorlab_ui PRIVATE CLI11::CLI11 imgui::imgui mirrorlab_stb Threads::Threads)

set_source_files_properties(${src}/io/model/allocation_limit.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # it replaces `new`
optimise_lightly(mirrorlab_inspect mirrorlab_edit mirrorlab_ui mirrorlab_app)

# vcpkg's glew.h does not bring in GLU, so nobody's may.
target_compile_definitions(mirrorlab_gl PUBLIC GLEW_NO_GLU)
if(WIN32)
    target_sources(mirrorlab_app PRIVATE ${src}/app/platform/platform_windows.cpp ${src}/app/platform/input_windows.cpp)
else()
    target_sources(mirrorlab_app PRIVATE ${src}/app/platform/platform_posix.cpp ${src}/app/platform/keyboard_posix.cpp
        ${src}/app/platform/clipboard_posix.cpp)
    target_link_libraries(mirrorlab_app PRIVATE X11::X11 Fontconfig::Fontconfig mirrorlab::xkbcommon)
endif()

if(WIN32)
    target_sources(mirrorlab_gl PRIVATE ${src}/gl/offscreen_wgl.cpp)
elseif(MIRRORLAB_EGL AND TARGET OpenGL::EGL)
    target_sources(mirrorlab_gl PRIVATE ${src}/gl/offscreen_egl.cpp)
    target_link_libraries(mirrorlab_gl PRIVATE OpenGL::EGL)
else()
    message(STATUS "Without EGL: render, bench and report will need a display")
    target_sources(mirrorlab_gl PRIVATE ${src}/gl/offscreen_glut.cpp)
endif()

# embed(TARGET HEADER NAME FILE [NAME FILE]...): the files become strings in the program, and pictures arrays of bytes.
function(embed target header)
    set(code "#pragma once\n")
    while(ARGN)
        list(POP_FRONT ARGN name file)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/${file})
        if(file MATCHES "\\.png$")
            file(READ ${root}/${file} digits HEX)
            string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${digits}")
            string(APPEND code "inline constexpr unsigned char ${name}[] = {${bytes}};\n")
        else()
            file(READ ${root}/${file} text)
            string(APPEND code "inline constexpr const char* ${name} = R\"text(${text})text\";\n")
        endif()
    endwhile()
    file(CONFIGURE OUTPUT ${generated}/${header} @ONLY CONTENT "@code@")
    target_include_directories(${target} PRIVATE ${generated})
endfunction()
embed(mirrorlab_gl shader_sources.hpp lightingSource shaders/lighting.glsl
    phongVertexSource shaders/phong.vert phongFragmentSource shaders/phong.frag
    softenVertexSource shaders/soften.vert softenCommonSource shaders/soften.glsl rippleSource shaders/ripple.frag
    blurShrinkSource shaders/blur_shrink.frag blurSource shaders/blur.frag blurMixSource shaders/blur_mix.frag
    enlargeVertexSource shaders/enlarge.vert enlargeFragmentSource shaders/enlarge.frag)
embed(mirrorlab_inspect floor_source.hpp floorSource examples/floor.cpp)
foreach(name floor sunken corridor window fresnel fog shadows lamp two-shadows)
    string(MAKE_C_IDENTIFIER ${name} word)
    list(APPEND references ${word}_toml tests/reference/${name}.toml ${word}_png tests/reference/${name}.png)
endforeach()
embed(mirrorlab_app reference_files.hpp ${references})

get_target_property(version mirrorlab_engine MIRRORLAB_VERSION)
file(CONFIGURE OUTPUT ${generated}/about_build.hpp @ONLY CONTENT [[
#pragma once
inline constexpr const char* mirrorlabVersion = "@version@";
inline constexpr const char* folderBuiltFrom = R"path(@root@)path";
]])

target_link_libraries(mirrorlab_engine INTERFACE $<LINK_ONLY:mirrorlab_app>)
