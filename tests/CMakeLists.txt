file(GLOB sources CONFIGURE_DEPENDS *.cpp header/*_test.cpp judge/*_test.cpp judge/random_room.cpp support/*.cpp)
if(UNIX)
    set(unix_only X11::X11 GIF::GIF)
else()
    list(FILTER sources EXCLUDE REGEX "/(window_[a-z_]*test|command_line_test|program_test|pack_test|examples_test|gif_test|desktop|process|gif)\\.cpp$")
endif()

add_executable(mirrorlab_tests ${sources})
add_precompiled_headers(mirrorlab_test_headers <gtest/gtest.h>)
target_link_libraries(mirrorlab_test_headers PRIVATE GTest::gtest)
target_precompile_headers(mirrorlab_tests REUSE_FROM mirrorlab_test_headers)
compile_in_groups(mirrorlab_tests)
optimise_lightly(mirrorlab_tests)
set_source_files_properties(support/desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # Xlib defines None and Always
target_include_directories(mirrorlab_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(mirrorlab_tests PRIVATE mirrorlab_app mirrorlab_judge mirrorlab::mirrors mirrors_for_c GTest::gtest GTest::gtest_main glm::glm
    tomlplusplus::tomlplusplus meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json ${unix_only})
target_compile_definitions(mirrorlab_tests PRIVATE
    MIRRORLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MIRRORLAB_PROGRAM="$<TARGET_FILE:mirrorlab>")
add_dependencies(mirrorlab_tests mirrorlab example_floor example_game example_in_c example_starter example_sun-door
    example_solar-system example_robot example_mesh)
add_subdirectory(header)
add_subdirectory(judge)
add_subdirectory(programs)

include(GoogleTest)
gtest_discover_tests(mirrorlab_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
if(UNIX)
    add_test(NAME Model.ADeepHierarchyLoadsOnASmallStack
        COMMAND prlimit --stack=262144 $<TARGET_FILE:mirrorlab_tests> --gtest_filter=Model.ADeepHierarchyLoads*)
endif()
