cmake_minimum_required(VERSION 3.22)
set(X_VCPKG_APPLOCAL_DEPS_INSTALL ON)  # an install copies the DLLs too
project(mirrorlab VERSION 1.0.0 DESCRIPTION "Planar reflections with the stencil buffer" LANGUAGES CXX)

option(MIRRORLAB_APP "Build the application; without it, the engine is built only for a target that links to it" ${PROJECT_IS_TOP_LEVEL})
option(MIRRORLAB_TESTS "Build the tests (needs GoogleTest and GLM)" OFF)
option(MIRRORLAB_BENCH "Build the benchmark's peers (needs OpenSceneGraph)" OFF)
option(MIRRORLAB_TOOLS "Build the program that makes the shipped meshes and textures" OFF)
option(MIRRORLAB_WERROR "Treat warnings as errors" OFF)
option(MIRRORLAB_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

include(cmake/Header.cmake)
include(cmake/OfferEngine.cmake)
mirrorlab_offer_engine(${PROJECT_VERSION})
if(MIRRORLAB_APP OR PROJECT_IS_TOP_LEVEL)
    include(cmake/InstallSource.cmake)
endif()
if(NOT MIRRORLAB_APP)
    return()
endif()

enable_language(C)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")  # -O3 draws no faster
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)  # with no folder for the configuration

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- $<$<BOOL:${MIRRORLAB_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${MIRRORLAB_WERROR}>:-Werror>)
endif()
if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX=1 WIN32_LEAN_AND_MEAN=1 _CRT_SECURE_NO_WARNINGS)
endif()
if(MIRRORLAB_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/Engine.cmake)
add_executable(mirrorlab src/app/main.cpp)
target_link_libraries(mirrorlab PRIVATE mirrorlab::engine)

# The program finds its scenes beside it.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    add_custom_target(mirrorlab_models COMMAND ${CMAKE_COMMAND} -E $<IF:$<BOOL:${WIN32}>,copy_directory,create_symlink>
        ${PROJECT_SOURCE_DIR}/models ${PROJECT_BINARY_DIR}/models VERBATIM)
    add_dependencies(mirrorlab mirrorlab_models)
endif()

add_subdirectory(examples)
include(cmake/Install.cmake)

if(MIRRORLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(MIRRORLAB_BENCH)
    add_subdirectory(bench)
endif()
if(MIRRORLAB_TOOLS)
    add_subdirectory(tools)
endif()
