# The judge links only the scene, so it cannot use the planner or the renderer. It is slow unless it is optimised.
add_library(mirrorlab_judge STATIC geometry.cpp light_paths.cpp ray_tracer.cpp shading.cpp texture.cpp triangle_tree.cpp)
target_include_directories(mirrorlab_judge PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(mirrorlab_judge PUBLIC mirrorlab_scene)
target_compile_options(mirrorlab_judge PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O2>)
compile_in_groups(mirrorlab_judge)
