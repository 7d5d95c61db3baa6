# Whole programs on the engine. NAME.toml is the picture that `NAME render --time 2` gives.
foreach(name arm coins mistakes)
    add_executable(program_${name} ${name}.cpp)
    target_link_libraries(program_${name} PRIVATE mirrorlab::engine)
    add_dependencies(mirrorlab_tests program_${name})
endforeach()

# These build programs of their own, so the run under the sanitizers leaves them out.
if(UNIX AND NOT CMAKE_CROSSCOMPILING AND NOT MIRRORLAB_SANITIZE)
    add_test(NAME Engine.ReachesItsUsers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/as-a-user ${PROJECT_BINARY_DIR})
    add_test(NAME Install.HasAManualAndExamplesThatWork COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/as-installed ${PROJECT_BINARY_DIR})
    set_tests_properties(Engine.ReachesItsUsers PROPERTIES TIMEOUT 3000 COST 1000)
endif()
