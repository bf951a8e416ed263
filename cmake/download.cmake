# Builds a download: one program that holds the libraries of scripts/build-libraries.
set(ENV{PKG_CONFIG_PATH} ${WUPLAY_LIBRARIES}/lib/pkgconfig)
list(PREPEND CMAKE_FIND_ROOT_PATH ${WUPLAY_LIBRARIES})
set(PKG_CONFIG_ARGN --static)
# libopenmpt is C++.
set(CMAKE_C_STANDARD_LIBRARIES "-l:libstdc++.a -lm ${CMAKE_C_STANDARD_LIBRARIES}")
if(WIN32)
  # Threads get as much stack as on Linux.
  add_link_options(-static LINKER:--stack,8388608)
  add_compile_definitions(SDL_MAIN_HANDLED)
else()
  # Some file managers take a position-independent program for a library, and will not start it.
  add_compile_options(-fno-pie -fstack-protector-strong -ffunction-sections -fdata-sections)
  add_library(old_glibc OBJECT packaging/linux/old_glibc.c)
  link_libraries(old_glibc)
  add_link_options(-no-pie -static-libgcc LINKER:--gc-sections)
endif()
