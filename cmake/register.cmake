# Runs at the end of an installation, when its prefix is known.
cmake_policy(VERSION 3.25)
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
cmake_path(APPEND prefix share OUTPUT_VARIABLE share)

# The desktop entry names the program in full, since its folder may not be on the desktop's PATH.
cmake_path(APPEND prefix bin wuplay OUTPUT_VARIABLE program)
if(program MATCHES "[^-A-Za-z0-9_./]")
  string(REGEX REPLACE "([\"`$\\])" "\\\\\\1" program "${program}")
  string(REPLACE "\\" "\\\\" program "${program}")
  string(REPLACE "%" "%%" program "\"${program}\"")
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/../packaging/wuplay.desktop.in ${build}/wuplay.desktop @ONLY)
file(INSTALL ${build}/wuplay.desktop DESTINATION ${share}/applications)

# A package's files are registered when the package is installed.
if("$ENV{DESTDIR}" STREQUAL "")
  foreach(job "update-mime-database;mime" "update-desktop-database;applications")
    list(POP_FRONT job tool folder)
    execute_process(COMMAND ${tool} ${share}/${folder} RESULT_VARIABLE failure ERROR_QUIET)
    if(failure)
      message(WARNING "${tool} failed, so the desktop may not offer wuplay for levels: ${failure}")
    endif()
  endforeach()
endif()
