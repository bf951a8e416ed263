pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

add_layer(support support base PkgConfig::cmocka)
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
                           WUPLAY_PROGRAM="${PROJECT_BINARY_DIR}/wuplay")

# Each test_*.c in the folder is a program. It links the folder's other C files, the given layers
# and nothing above them.
function(add_tests folder)
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  string(REPLACE "/" "_" prefix ${folder})
  set(libraries support ${ARGN})
  if(helpers)
    add_library(${prefix}_helpers STATIC ${helpers})
    target_link_libraries(${prefix}_helpers PUBLIC ${libraries})
    set(libraries ${prefix}_helpers)
  endif()
  foreach(program IN LISTS programs)
    cmake_path(GET program STEM name)
    string(REPLACE "test_" "${prefix}_" name ${name})
    add_executable(${name} ${program})
    target_link_libraries(${name} PRIVATE ${libraries})
    target_compile_options(${name} PRIVATE -Wno-unused-parameter)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
  endforeach()
endfunction()

add_tests(base)
add_tests(engines/rules rules)
foreach(game IN LISTS games)
  add_tests(formats/${game} format_${game})
  # A rule's test shows its situation as a picture, which the game's format loads.
  add_tests(engines/${game} engine_${game} format_${game})
endforeach()
foreach(layer core render synth audio app ui editor)
  add_tests(${layer} ${layer})
endforeach()
# These run the real program: without a window, and under Xvfb.
add_tests(cli core render)
add_tests(window core render)

# Programs for scripts/bench. They are built here so that they are checked, and are not tests.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.c)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE editor)
endforeach()
