# A layer is a library of the C files in one folder. It links only the layers that it may use, so
# a call in the wrong direction fails to link in that layer's tests.
function(add_layer name folder)
  add_library(${name} STATIC)
  add_folder(${name} ${folder})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

function(add_folder target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  target_sources(${target} PRIVATE ${sources})
endfunction()

function(list_folders result parent)
  file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/${parent}
       ${PROJECT_SOURCE_DIR}/${parent}/*)
  set(${result} ${folders} PARENT_SCOPE)
endfunction()

# A library that holds every file under a folder, as include/wuplay/assets.h declares.
function(add_built_in_files folder)
  set(root ${PROJECT_SOURCE_DIR}/${folder})
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${root}/*)
  # The list is a dependency too, so that removing a file is noticed.
  file(CONFIGURE OUTPUT ${folder}.list CONTENT "${files}")
  add_custom_command(
    OUTPUT ${folder}.c
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DOUTPUT=${folder}.c -P ${script}
    DEPENDS ${files} ${script} ${CMAKE_BINARY_DIR}/${folder}.list
    COMMENT "Embedding ${folder}/"
    VERBATIM)
  add_library(${folder} STATIC ${folder}.c)
  target_include_directories(${folder} PRIVATE include)
  target_compile_options(${folder} PRIVATE -Wno-overlength-strings)
endfunction()
