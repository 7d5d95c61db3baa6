foreach(name floor game)
    add_executable(example_${name} ${name}.cpp)
    set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name} CXX_STANDARD 14)
    target_link_libraries(example_${name} PRIVATE GLUT::GLUT OpenGL::GLU OpenGL::GL)
endforeach()
target_link_libraries(example_game PRIVATE mirrorlab::mirrors)

add_executable(example_in_c in_c.c)
set_target_properties(example_in_c PROPERTIES OUTPUT_NAME in_c C_STANDARD 90 CXX_STANDARD 14)
target_link_libraries(example_in_c PRIVATE mirrorlab::mirrors_c GLUT::GLUT OpenGL::GLU)

# Programs on the engine. `mirrorlab new DIR --from NAME` makes a project of one.
foreach(name starter sun-door solar-system robot mesh)
    add_executable(example_${name} programs/${name}/main.cpp)
    set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
    target_link_libraries(example_${name} PRIVATE mirrorlab::engine)
endforeach()
