# Each folder is a library of all its sources, and links only what it may use.
function(add_layer name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.hpp)
    list(FILTER sources EXCLUDE REGEX "/(main|offscreen_egl|offscreen_glut)\\.cpp$")
    add_library(mirrorlab_${name} STATIC ${sources})
    target_include_directories(mirrorlab_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(mirrorlab_${name} ${ARGN})
endfunction()

add_layer(text PUBLIC fmt::fmt)
add_layer(math)
add_layer(scene PUBLIC mirrorlab_math mirrorlab_text PRIVATE meshoptimizer::meshoptimizer stb)
add_layer(cull PUBLIC mirrorlab_scene)
add_layer(plan PUBLIC mirrorlab_cull)
add_layer(optimise PUBLIC mirrorlab_plan)
add_layer(inspect PUBLIC mirrorlab_plan)
add_layer(io PUBLIC mirrorlab_scene PRIVATE assimp::assimp tomlplusplus::tomlplusplus stb GLEW::GLEW OpenGL::GLU)
add_layer(gl PUBLIC mirrorlab_plan GLEW::GLEW GLUT::GLUT OpenGL::GL)
add_layer(ui PUBLIC mirrorlab_inspect mirrorlab_optimise)
add_layer(app PUBLIC mirrorlab_io mirrorlab_gl mirrorlab_ui PRIVATE CLI11::CLI11 Threads::Threads)

if(MIRRORLAB_EGL AND TARGET OpenGL::EGL)
    target_sources(mirrorlab_gl PRIVATE gl/offscreen_egl.cpp)
    target_link_libraries(mirrorlab_gl PRIVATE OpenGL::EGL)
else()
    message(STATUS "Without EGL: render, bench and report will need a display")
    target_sources(mirrorlab_gl PRIVATE gl/offscreen_glut.cpp)
endif()

# The shaders become strings in the program.
foreach(stage vert frag)
    file(READ ${PROJECT_SOURCE_DIR}/shaders/phong.${stage} ${stage})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/phong.${stage})
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/phong_sources.hpp @ONLY CONTENT [[
#pragma once
inline constexpr const char* phongVertexSource = R"glsl(@vert@)glsl";
inline constexpr const char* phongFragmentSource = R"glsl(@frag@)glsl";
]])
target_include_directories(mirrorlab_gl PRIVATE ${PROJECT_BINARY_DIR}/generated)

set_property(SOURCE app/platform.cpp PROPERTY COMPILE_DEFINITIONS MIRRORLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_property(SOURCE app/command_line.cpp PROPERTY COMPILE_DEFINITIONS MIRRORLAB_VERSION="${PROJECT_VERSION}")

add_executable(mirrorlab app/main.cpp)
target_link_libraries(mirrorlab PRIVATE mirrorlab_app)
if(WIN32)
    target_sources(mirrorlab PRIVATE app/utf8.manifest)
endif()
