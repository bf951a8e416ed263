# The folders are fixed, because the program finds its levels from its own place under any prefix.
install(TARGETS wuplay DESTINATION bin)
install(DIRECTORY levels DESTINATION share/wuplay)
install(DIRECTORY docs DESTINATION share/doc/wuplay)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/wuplay)
install(FILES packaging/wuplay.desktop DESTINATION share/applications)
install(FILES packaging/wuplay.png DESTINATION share/icons/hicolor/128x128/apps)
install(FILES packaging/wuplay.xml DESTINATION share/mime/packages)
install(FILES packaging/wuplay.6 DESTINATION share/man/man6)
install(FILES packaging/wuplay.bash DESTINATION share/bash-completion/completions RENAME wuplay)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The wuplay project")
set(CPACK_PACKAGE_DESCRIPTION
    "Willy's Universe, Joe, George and the Repton-clone, a scene platformer and S-NET,
with bundled levels, rewind, hints, a solver and an editor.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
