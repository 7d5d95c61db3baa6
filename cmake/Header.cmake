# mirrorlab::mirrors is include/mirrors.hpp, for add_subdirectory, FetchContent and find_package. It needs only OpenGL.
find_package(OpenGL QUIET)
add_library(mirrorlab_mirrors INTERFACE)
add_library(mirrorlab::mirrors ALIAS mirrorlab_mirrors)
set_target_properties(mirrorlab_mirrors PROPERTIES EXPORT_NAME mirrors)
target_include_directories(mirrorlab_mirrors INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_compile_features(mirrorlab_mirrors INTERFACE cxx_std_14)
target_link_libraries(mirrorlab_mirrors INTERFACE OpenGL::GL)

# mirrorlab::mirrors_c adds include/mirrors_c.cpp to a C program, whose project must enable C++ too.
add_library(mirrorlab_mirrors_c INTERFACE)
add_library(mirrorlab::mirrors_c ALIAS mirrorlab_mirrors_c)
set_target_properties(mirrorlab_mirrors_c PROPERTIES EXPORT_NAME mirrors_c)
target_sources(mirrorlab_mirrors_c INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/mirrors_c.cpp> $<INSTALL_INTERFACE:include/mirrors_c.cpp>)
target_link_libraries(mirrorlab_mirrors_c INTERFACE mirrorlab_mirrors)

set(mirrorlab_data share/mirrorlab)
if(WIN32)
    set(mirrorlab_data .)
endif()
include(CMakePackageConfigHelpers)
write_basic_package_version_file(mirrorlabConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
file(CONFIGURE OUTPUT mirrorlabConfig.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(OpenGL)
include(${CMAKE_CURRENT_LIST_DIR}/mirrorlabTargets.cmake)
include("${CMAKE_CURRENT_LIST_DIR}/../../../@mirrorlab_data@/cmake/OfferEngine.cmake" OPTIONAL RESULT_VARIABLE mirrorlab_has_engine)
if(mirrorlab_has_engine)
    mirrorlab_offer_engine(@PROJECT_VERSION@)
endif()
]])
install(FILES include/mirrors.hpp include/mirrors.h include/mirrors_c.cpp DESTINATION include)
install(TARGETS mirrorlab_mirrors mirrorlab_mirrors_c EXPORT mirrorlabTargets)
install(EXPORT mirrorlabTargets NAMESPACE mirrorlab:: DESTINATION share/cmake/mirrorlab)
install(FILES ${PROJECT_BINARY_DIR}/mirrorlabConfig.cmake ${PROJECT_BINARY_DIR}/mirrorlabConfigVersion.cmake
    DESTINATION share/cmake/mirrorlab)
