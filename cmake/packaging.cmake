# What `cmake --install` and `cpack` lay out. The program finds its levels from its own place.

# One folder, to unpack anywhere.
function(install_download)
  install(TARGETS wuplay DESTINATION .)
  install(DIRECTORY levels docs DESTINATION .)
  install(FILES README.md CHANGELOG.md DESTINATION .)
  install(DIRECTORY ${WUPLAY_LIBRARIES}/notices/ DESTINATION licences PATTERN cmocka.txt EXCLUDE)
  if(WIN32)
    install(TARGETS console DESTINATION .)
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences
            RENAME mingw-w64.txt)
  endif()
endfunction()

# install_compressed(TEXT FILE FOLDER)
function(install_compressed text file folder)
  file(WRITE ${PROJECT_BINARY_DIR}/${file} "${text}")
  execute_process(COMMAND gzip -9nf ${PROJECT_BINARY_DIR}/${file} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${PROJECT_BINARY_DIR}/${file}.gz DESTINATION ${folder})
endfunction()

# The usual folders, under any prefix.
function(install_in_prefix)
  install(TARGETS wuplay DESTINATION bin)
  install(DIRECTORY levels DESTINATION share/wuplay)
  install(DIRECTORY docs DESTINATION share/doc/wuplay)
  install(FILES README.md CHANGELOG.md packaging/copyright DESTINATION share/doc/wuplay)
  install(FILES packaging/wuplay.png DESTINATION share/icons/hicolor/128x128/apps)
  install(FILES packaging/wuplay.xml DESTINATION share/mime/packages)
  install(FILES packaging/wuplay.bash DESTINATION share/bash-completion/completions RENAME wuplay)

  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packaging/wuplay.6)
  file(READ packaging/wuplay.6 page)
  install_compressed("${page}" wuplay.6 share/man/man6)
  string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
  install_compressed("wuplay (${PROJECT_VERSION}) unstable; urgency=medium

  * See CHANGELOG.md.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
" changelog share/doc/wuplay)

  install(CODE "set(build [[${PROJECT_BINARY_DIR}]])")
  install(SCRIPT cmake/register.cmake)
endfunction()

set(CPACK_STRIP_FILES ON)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
if(WUPLAY_LIBRARIES)
  string(TOLOWER wuplay-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME} CPACK_PACKAGE_FILE_NAME)
  install_download()
else()
  set(CPACK_GENERATOR DEB)
  # Debian's tools need an address. The project has none, and this one reaches nobody.
  set(CPACK_PACKAGE_CONTACT "The wuplay project <wuplay@example.org>")
  set(CPACK_PACKAGE_DESCRIPTION
      "Willy's Universe, Joe, George and the Repton-clone, a scene platformer and
S-NET, with bundled levels, rewind, hints, a solver and an editor.")
  set(CPACK_SET_DESTDIR ON)
  set(CPACK_INSTALL_PREFIX /usr)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  # Debian's section for games would move the program to /usr/games, which is not on every PATH.
  set(CPACK_DEBIAN_PACKAGE_SECTION misc)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  list(JOIN late_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
  install_in_prefix()
endif()
include(CPack)
