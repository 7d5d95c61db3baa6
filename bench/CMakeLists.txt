add_executable(mirrorlab_compare main.cpp header_cost.cpp shadow_cost.cpp smoothness.cpp workloads.cpp peer.cpp lecture_peer.cpp osg_peer.cpp)
target_include_directories(mirrorlab_compare PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(mirrorlab_compare SYSTEM PRIVATE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(mirrorlab_compare PRIVATE mirrorlab_app mirrorlab::mirrors ${OPENSCENEGRAPH_LIBRARIES})
