cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_subdirectory(mirrorlab)  # the engine

add_executable(game main.cpp)  # name any further .cpp files here
target_link_libraries(game PRIVATE mirrorlab::engine)
