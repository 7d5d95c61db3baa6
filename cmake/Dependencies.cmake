# Finds the system's libraries. If any are missing or too old, it stops with a sentence, and the line that installs them.
set(faults "")
set(missing_packages "")
set(mirrorlab_debian_packages libglu1-mesa-dev libstb-dev)

macro(lack fault debian_package)
    list(APPEND faults "${fault}")
    list(APPEND missing_packages ${debian_package})
endmacro()

# The version is compared here, for some libraries would turn down a newer one.
macro(require name version target debian_package)
    list(APPEND mirrorlab_debian_packages ${debian_package})
    find_package(${name} ${ARGN} QUIET)
    if(NOT TARGET ${target})
        lack("${name} is missing" ${debian_package})
    elseif(${name}_VERSION AND ${name}_VERSION VERSION_LESS ${version})
        lack("${name} is ${${name}_VERSION}, and must be ${version} or later" ${debian_package})
    endif()
endmacro()

find_package(Threads REQUIRED)
require(OpenGL 0 OpenGL::GL libgl-dev OPTIONAL_COMPONENTS EGL)
if(NOT TARGET OpenGL::GLU)
    lack("GLU is missing" libglu1-mesa-dev)
endif()
require(GLUT 0 GLUT::GLUT freeglut3-dev)
if(TARGET GLUT::GLUT)
    # freeglut's headers tell no version.
    set(check ${generated}/glut_check.cpp)
    file(WRITE ${check} "#include <GL/freeglut.h>\nvoid check() { (void)&glutCreateMenuUcall; }\n")
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    try_compile(glut_is_new ${generated}/glut_check ${check} LINK_LIBRARIES GLUT::GLUT)
    unset(CMAKE_TRY_COMPILE_TARGET_TYPE)
    if(NOT glut_is_new)
        lack("GLUT must be freeglut 3.2 or later" freeglut3-dev)
    endif()
endif()
if(NOT WIN32)
    require(X11 0 X11::X11 libx11-dev)
    require(Fontconfig 0 Fontconfig::Fontconfig libfontconfig-dev)
endif()
require(GLEW 2.2 GLEW::GLEW libglew-dev)
require(assimp 5.2 assimp::assimp libassimp-dev CONFIG)
require(draco 1.5 draco::draco libdraco-dev CONFIG)
require(pugixml 1.11 pugixml::pugixml libpugixml-dev CONFIG)
require(nlohmann_json 3.10 nlohmann_json::nlohmann_json nlohmann-json3-dev CONFIG)
require(tomlplusplus 3.3 tomlplusplus::tomlplusplus libtomlplusplus-dev CONFIG)
require(fmt 9 fmt::fmt libfmt-dev CONFIG)
require(CLI11 2.1 CLI11::CLI11 libcli11-dev CONFIG)
require(meshoptimizer 0.18 meshoptimizer::meshoptimizer libmeshoptimizer-dev CONFIG)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
if(NOT STB_INCLUDE_DIR)
    lack("stb is missing" libstb-dev)
endif()
require(GIF 5.1 GIF::GIF libgif-dev)
require(ZLIB 0 ZLIB::ZLIB zlib1g-dev)

# For the libraries whose CMake files Debian lacks, or has but cannot use.
macro(require_plain target header debian_package)
    list(APPEND mirrorlab_debian_packages ${debian_package})
    find_path(${target}_INCLUDE_DIR ${header} PATH_SUFFIXES ${target})
    find_library(${target}_LIBRARY NAMES ${target} ${target}_static lib${target})
    if(${target}_INCLUDE_DIR AND ${target}_LIBRARY)
        add_library(mirrorlab::${target} UNKNOWN IMPORTED)
        set_target_properties(mirrorlab::${target} PROPERTIES
            IMPORTED_LOCATION ${${target}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${target}_INCLUDE_DIR})
    else()
        lack("${target} is missing" ${debian_package})
    endif()
endmacro()
require_plain(utf8proc utf8proc.h libutf8proc-dev)
require_plain(webp webp/decode.h libwebp-dev)
require_plain(zip zip.h libzip-dev)
if(NOT WIN32)
    require_plain(xkbcommon xkbcommon/xkbcommon.h libxkbcommon-dev)
endif()
find_package(imgui CONFIG QUIET)  # a static C++ library must match the build's runtime, which vcpkg's files see to
if(NOT TARGET imgui::imgui)
    require_plain(imgui imgui.h libimgui-dev)
endif()

if(MIRRORLAB_TESTS)
    set(packages_to_build ${mirrorlab_debian_packages})
    require(GTest 1.11 GTest::gtest libgtest-dev)
    require(glm 0.9.9 glm::glm libglm-dev CONFIG)
    set(mirrorlab_debian_packages ${packages_to_build})
endif()
if(MIRRORLAB_BENCH)
    find_package(OpenSceneGraph 3.6 QUIET COMPONENTS osgViewer osgUtil osgGA)
    if(NOT OPENSCENEGRAPH_FOUND)
        lack("OpenSceneGraph is missing" libopenscenegraph-dev)
    endif()
endif()

if(faults)
    list(JOIN faults ", and " sentence)
    list(JOIN missing_packages " " line)
    if(WIN32)
        set(remedy "In Visual Studio, choose the preset 'windows', and vcpkg installs them.")
    else()
        set(remedy "On Debian 12 or later, or Ubuntu 24.04 or later:\n  sudo apt-get install ${line}")
    endif()
    message(FATAL_ERROR "mirrorlab needs some libraries: ${sentence}.\n${remedy}")
endif()

if(utf8proc_LIBRARY MATCHES "(libutf8proc\\.a|_static\\.lib)$")
    target_compile_definitions(mirrorlab::utf8proc INTERFACE UTF8PROC_STATIC)
endif()
if(zip_LIBRARY MATCHES "libzip\\.a$")
    target_compile_definitions(mirrorlab::zip INTERFACE ZIP_STATIC)
    target_link_libraries(mirrorlab::zip INTERFACE ZLIB::ZLIB)
endif()
if(NOT TARGET imgui::imgui)
    add_library(imgui::imgui ALIAS mirrorlab::imgui)
    target_link_libraries(mirrorlab::imgui INTERFACE mirrorlab_stb)  # Debian's leaves its font code to stb
    if(EXISTS ${imgui_INCLUDE_DIR}/backends)
        target_include_directories(mirrorlab::imgui INTERFACE ${imgui_INCLUDE_DIR}/backends)
    endif()
endif()

# stb is headers only under vcpkg, so its code is compiled here, once, for every platform.
file(CONFIGURE OUTPUT ${generated}/stb.cpp CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_RECT_PACK_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_ONLY_HDR
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_rect_pack.h>
#include <stb_truetype.h>
#if __has_include(<stb_image_resize2.h>)
#include <stb_image_resize2.h>
#else
#include <stb_image_resize.h>
#endif
]])
add_library(mirrorlab_stb STATIC ${generated}/stb.cpp)
target_include_directories(mirrorlab_stb SYSTEM PUBLIC ${STB_INCLUDE_DIR})
suit_users_project(mirrorlab_stb)
