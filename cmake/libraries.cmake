find_package(PkgConfig REQUIRED)

# add_late_library(NAME MODULE): a target for a library that src/system/late.h loads when it is
# needed. NAME_FILE is defined as its file, and its Debian package is added to `late_packages`.
function(add_late_library name module)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${module})
  add_library(late_${name} INTERFACE)
  if(WUPLAY_LIBRARIES OR WIN32)
    target_link_libraries(late_${name} INTERFACE PkgConfig::${name})
    target_compile_definitions(late_${name} INTERFACE LINKS_ALL_LIBRARIES)
    return()
  endif()

  list(GET ${name}_LINK_LIBRARIES 0 file)
  execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${file} OUTPUT_VARIABLE headers
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "SONAME +([^\n]+)" line "${headers}")
  set(soname ${CMAKE_MATCH_1})
  cmake_path(REPLACE_FILENAME file ${soname})
  string(TOUPPER ${name}_FILE macro)
  target_compile_definitions(late_${name} INTERFACE ${macro}="${file}")
  target_include_directories(late_${name} SYSTEM INTERFACE ${${name}_INCLUDE_DIRS})

  # Debian names a library's package after it: libSDL2_mixer-2.0.so.0 is in libsdl2-mixer-2.0-0.
  string(REGEX REPLACE "([0-9])\\.so\\." "\\1-" package ${soname})
  string(REPLACE "_" "-" package ${package})
  string(REPLACE ".so." "" package ${package})
  string(REGEX MATCH "^[0-9.]+" version ${${name}_VERSION})
  string(TOLOWER "${package} (>= ${version})" package)
  set(late_packages ${late_packages} ${package} PARENT_SCOPE)
endfunction()

pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng libisal)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
add_late_library(zip libzip)
add_late_library(mixer SDL2_mixer>=2.6)
add_late_library(openmpt libopenmpt)
