# An install holds the whole source. The engine is built from it, `mirrorlab new` copies it, and the manual links to it.
# The program looks for it beside itself, or in ../share/mirrorlab, so the prefix can be moved.
set(source_folders bench cmake examples include models packaging scripts shaders src tests tools)
install(DIRECTORY ${source_folders} DESTINATION ${mirrorlab_data} USE_SOURCE_PERMISSIONS)
install(FILES CMakeLists.txt LICENSE vcpkg.json DESTINATION ${mirrorlab_data})
