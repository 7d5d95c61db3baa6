add_executable(mirrorlab_make_models make_models.cpp make_meshes.cpp make_textures.cpp make_skies.cpp
    make_figure.cpp figure_actions.cpp figure_body.cpp figure_surfaces.cpp glb_writer.cpp)
compile_in_groups(mirrorlab_make_models)
target_include_directories(mirrorlab_make_models PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(mirrorlab_make_models PRIVATE mirrorlab_io nlohmann_json::nlohmann_json mirrorlab_stb)

add_executable(mirrorlab_symptoms symptoms.cpp)
target_link_libraries(mirrorlab_symptoms PRIVATE mirrorlab_io mirrorlab_gl mirrorlab::mirrors)
