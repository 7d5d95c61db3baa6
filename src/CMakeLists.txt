add_precompiled_headers(mirrorlab_headers)

# Each folder is a library of all its sources, and links only what it may use.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.hpp)
    list(FILTER sources EXCLUDE REGEX "/(main|offscreen_[a-z]+|[a-z]+_posix|[a-z]+_windows)\\.cpp$")
    add_library(mirrorlab_${name} STATIC ${sources})
    target_include_directories(mirrorlab_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(mirrorlab_${name} ${ARGN})
    target_link_libraries(mirrorlab_${name} PRIVATE fmt::fmt)
    target_precompile_headers(mirrorlab_${name} REUSE_FROM mirrorlab_headers)
    compile_in_groups(mirrorlab_${name})
endfunction()

add_layer(text PUBLIC fmt::fmt PRIVATE utf8proc)
add_layer(math)
add_layer(scene PUBLIC mirrorlab_math mirrorlab_text PRIVATE meshoptimizer::meshoptimizer stb Threads::Threads)
add_layer(cull PUBLIC mirrorlab_scene)
add_layer(plan PUBLIC mirrorlab_cull)
add_layer(optimise PUBLIC mirrorlab_plan)
add_layer(inspect PUBLIC mirrorlab_plan)
add_layer(io PUBLIC mirrorlab_scene PRIVATE assimp::assimp draco::draco meshoptimizer::meshoptimizer
    nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus stb OpenGL::GLU GIF::GIF webp zip pugixml::pugixml)
add_layer(edit PUBLIC mirrorlab_io mirrorlab_cull PRIVATE tomlplusplus::tomlplusplus)
add_layer(gl PUBLIC mirrorlab_plan GLEW::GLEW GLUT::GLUT OpenGL::GL)
add_layer(ui PUBLIC mirrorlab_edit mirrorlab_inspect mirrorlab_optimise)
add_layer(app PUBLIC mirrorlab_io mirrorlab_gl mirrorlab_ui PRIVATE CLI11::CLI11 imgui::imgui stb Threads::Threads)

set_source_files_properties(io/model/allocation_limit.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # it replaces `new`
optimise_lightly(mirrorlab_inspect mirrorlab_edit mirrorlab_ui mirrorlab_app)

# vcpkg's glew.h does not bring in GLU, so nobody's may.
target_compile_definitions(mirrorlab_gl PUBLIC GLEW_NO_GLU)
if(WIN32)
    target_sources(mirrorlab_app PRIVATE app/platform/platform_windows.cpp app/platform/input_windows.cpp)
else()
    target_sources(mirrorlab_app PRIVATE app/platform/platform_posix.cpp app/platform/keyboard_posix.cpp
        app/platform/clipboard_posix.cpp)
    target_link_libraries(mirrorlab_app PRIVATE X11::X11 Fontconfig::Fontconfig xkbcommon)
endif()

if(WIN32)
    target_sources(mirrorlab_gl PRIVATE gl/offscreen_wgl.cpp)
elseif(MIRRORLAB_EGL AND TARGET OpenGL::EGL)
    target_sources(mirrorlab_gl PRIVATE gl/offscreen_egl.cpp)
    target_link_libraries(mirrorlab_gl PRIVATE OpenGL::EGL)
else()
    message(STATUS "Without EGL: render, bench and report will need a display")
    target_sources(mirrorlab_gl PRIVATE gl/offscreen_glut.cpp)
endif()

# embed(TARGET HEADER NAME FILE [NAME FILE]...): the files become strings in the program, and pictures arrays of bytes.
function(embed target header)
    set(code "#pragma once\n")
    while(ARGN)
        list(POP_FRONT ARGN name file)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
        if(file MATCHES "\\.png$")
            file(READ ${PROJECT_SOURCE_DIR}/${file} digits HEX)
            string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${digits}")
            string(APPEND code "inline constexpr unsigned char ${name}[] = {${bytes}};\n")
        else()
            file(READ ${PROJECT_SOURCE_DIR}/${file} text)
            string(APPEND code "inline constexpr const char* ${name} = R\"text(${text})text\";\n")
        endif()
    endwhile()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${header} @ONLY CONTENT "@code@")
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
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

set_property(SOURCE app/command_line.cpp app/selftest.cpp PROPERTY COMPILE_DEFINITIONS MIRRORLAB_VERSION="${PROJECT_VERSION}")

add_executable(mirrorlab app/main.cpp)
target_precompile_headers(mirrorlab REUSE_FROM mirrorlab_headers)
target_link_libraries(mirrorlab PRIVATE mirrorlab_app)
if(WIN32)
    target_sources(mirrorlab PRIVATE app/platform/windows.$<IF:$<BOOL:${MSVC}>,manifest,rc>)
endif()

# The program finds its scenes beside it.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    add_custom_target(mirrorlab_models COMMAND ${CMAKE_COMMAND} -E $<IF:$<BOOL:${WIN32}>,copy_directory,create_symlink>
        ${PROJECT_SOURCE_DIR}/models ${PROJECT_BINARY_DIR}/models VERBATIM)
    add_dependencies(mirrorlab mirrorlab_models)
endif()
