# Builds a user's project against the header, by find_package and by FetchContent, with the application's libraries
# out of reach.
file(REMOVE_RECURSE ${WORK})
file(WRITE ${WORK}/game/main.cpp "#include <mirrors.hpp>\nint main() { return mirrors::draw([] {}).views; }\n")
file(WRITE ${WORK}/game/CMakeLists.txt [[
cmake_minimum_required(VERSION 3.22)
project(game CXX)
if(SOURCE)
    include(FetchContent)
    FetchContent_Declare(mirrorlab SOURCE_DIR ${SOURCE})
    FetchContent_MakeAvailable(mirrorlab)
else()
    find_package(mirrorlab 1.0 REQUIRED)
endif()
add_executable(game main.cpp)
target_link_libraries(game PRIVATE mirrorlab::mirrors)
]])

function(run_cmake)
    execute_process(COMMAND ${CMAKE_COMMAND} ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(without --no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_assimp=ON -DCMAKE_DISABLE_FIND_PACKAGE_GLEW=ON)
run_cmake(-S ${SOURCE} -B ${WORK}/header -DMIRRORLAB_APP=OFF ${without})
run_cmake(--install ${WORK}/header --prefix ${WORK}/prefix)
run_cmake(-S ${WORK}/game -B ${WORK}/found -DCMAKE_PREFIX_PATH=${WORK}/prefix ${without})
run_cmake(--build ${WORK}/found)
run_cmake(-S ${WORK}/game -B ${WORK}/fetched -DSOURCE=${SOURCE} ${without})
run_cmake(--build ${WORK}/fetched)
