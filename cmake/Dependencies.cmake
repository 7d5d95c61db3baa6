# Finds the system's libraries. If any are missing, it stops with the one line that installs them all.
set(missing_packages "")

macro(require target debian_package)
    find_package(${ARGN} QUIET)
    if(NOT TARGET ${target})
        list(APPEND missing_packages ${debian_package})
    endif()
endmacro()

find_package(Threads REQUIRED)
require(OpenGL::GL libgl-dev OpenGL OPTIONAL_COMPONENTS EGL)
if(NOT TARGET OpenGL::GLU)
    list(APPEND missing_packages libglu1-mesa-dev)
endif()
require(GLUT::GLUT freeglut3-dev GLUT)
require(GLEW::GLEW libglew-dev GLEW)
require(assimp::assimp libassimp-dev assimp CONFIG)
require(tomlplusplus::tomlplusplus libtomlplusplus-dev tomlplusplus 3.3 CONFIG)
require(fmt::fmt libfmt-dev fmt 9 CONFIG)
require(CLI11::CLI11 libcli11-dev CLI11 2.1 CONFIG)
require(meshoptimizer::meshoptimizer libmeshoptimizer-dev meshoptimizer CONFIG)
if(MIRRORLAB_TESTS)
    require(GTest::gtest libgtest-dev GTest 1.11)
    require(glm::glm libglm-dev glm CONFIG)
endif()
if(MIRRORLAB_BENCH)
    find_package(OpenSceneGraph 3.6 QUIET COMPONENTS osgViewer osgUtil osgGA)
    if(NOT OPENSCENEGRAPH_FOUND)
        list(APPEND missing_packages libopenscenegraph-dev)
    endif()
endif()
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
if(NOT STB_INCLUDE_DIR)
    list(APPEND missing_packages libstb-dev)
endif()

if(missing_packages)
    list(JOIN missing_packages " " line)
    message(FATAL_ERROR "Some libraries are missing or too old. On Debian or Ubuntu, install them with:\n"
                        "  sudo apt-get install ${line}\n"
                        "With Visual Studio, choose the preset 'windows', and vcpkg installs them.")
endif()

# stb is headers only under vcpkg, so its code is compiled here, once, for every platform.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#include <stb_image.h>
#include <stb_image_write.h>
#if __has_include(<stb_image_resize2.h>)
#include <stb_image_resize2.h>
#else
#include <stb_image_resize.h>
#endif
]])
add_library(stb STATIC ${PROJECT_BINARY_DIR}/generated/stb.c)
target_include_directories(stb SYSTEM PUBLIC ${STB_INCLUDE_DIR})
