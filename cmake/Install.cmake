if(WIN32)
    install(TARGETS mirrorlab DESTINATION .)
    install(TARGETS example_floor example_game DESTINATION examples)
    set(documents .)
else()
    install(TARGETS mirrorlab DESTINATION bin)
    install(FILES packaging/mirrorlab.desktop DESTINATION share/applications)
    install(FILES packaging/mirrorlab.png DESTINATION share/icons/hicolor/256x256/apps)
    set(documents share/doc/mirrorlab)
    install(DIRECTORY examples DESTINATION ${documents})

    # The manual and the examples lead to the rest of the source, as they do in a checkout.
    set(links ${PROJECT_BINARY_DIR}/links-from-manual)
    file(MAKE_DIRECTORY ${links})
    list(REMOVE_ITEM source_folders examples)
    foreach(folder ${source_folders})
        file(CREATE_LINK ../../mirrorlab/${folder} ${links}/${folder} SYMBOLIC)
    endforeach()
    install(DIRECTORY ${links}/ DESTINATION ${documents})
endif()
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents})

set(CPACK_PACKAGE_CONTACT "The mirrorlab maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1-mesa-dri, libegl-mesa0")
# What it takes to build a program of one's own.
list(JOIN mirrorlab_debian_packages ", " libraries)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, make, cmake, libegl-dev, ${libraries}")

# The source ZIP holds the whole tree, but nothing that was built or saved by the program.
string(REGEX REPLACE "([][+.*()^$?|\\\\])" "\\\\\\1" top "${PROJECT_SOURCE_DIR}")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_PACKAGE_FILE_NAME mirrorlab-${PROJECT_VERSION})
set(CPACK_SOURCE_IGNORE_FILES
    "^${top}/(build|build-[^/]*|out|dist|\\.git|\\.vs|\\.cache|mirrorlab-report[^/]*)/"
    "^${top}/(\\.git|mirrorlab-[^/]*\\.png|CMakeUserPresets\\.json)$")
include(CPack)
