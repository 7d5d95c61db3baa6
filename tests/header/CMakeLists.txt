# Two source files of one program include the header, under the oldest and the newest C++, with no warning.
foreach(standard 14 20)
    add_library(neighbours_${standard} OBJECT neighbours.cpp)
    set_target_properties(neighbours_${standard} PROPERTIES CXX_STANDARD ${standard})
    target_compile_definitions(neighbours_${standard} PRIVATE DECLARE_MIRROR=declareMirror${standard})
    target_compile_options(neighbours_${standard} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wpedantic -Wshadow>)
    target_link_libraries(neighbours_${standard} PRIVATE mirrorlab::mirrors)
    target_link_libraries(mirrorlab_tests PRIVATE neighbours_${standard})
endforeach()

add_library(mirrors_for_c STATIC)
target_link_libraries(mirrors_for_c PRIVATE mirrorlab::mirrors_c)

# The C++ of docs/your-game.md, in its order, completes the program in tutorial.cpp.
set(page ${PROJECT_SOURCE_DIR}/docs/your-game.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
set(code "")
while(text MATCHES "```cpp\n([^`]*)```(.*)")
    string(APPEND code "${CMAKE_MATCH_1}")
    set(text "${CMAKE_MATCH_2}")
endwhile()
file(CONFIGURE OUTPUT your-game.inc CONTENT "@code@" @ONLY)
add_executable(tutorial tutorial.cpp)
set_target_properties(tutorial PROPERTIES CXX_STANDARD 14)
target_include_directories(tutorial PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tutorial PRIVATE mirrorlab::mirrors GLUT::GLUT OpenGL::GLU)

foreach(name mistaken read_back)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE mirrorlab::mirrors GLUT::GLUT)
endforeach()
add_dependencies(mirrorlab_tests tutorial mistaken read_back)

if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME Header.ReachesCMakeUsersWithoutTheApplicationsLibraries COMMAND ${CMAKE_COMMAND}
        -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/consumer -P ${CMAKE_CURRENT_SOURCE_DIR}/consumer.cmake)
endif()
