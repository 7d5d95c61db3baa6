# The program looks for its data in ../share/mirrorlab, so the prefix can be moved.
install(TARGETS mirrorlab RUNTIME DESTINATION bin)
install(DIRECTORY models DESTINATION share/mirrorlab)
