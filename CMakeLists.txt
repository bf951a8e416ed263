cmake_minimum_required(VERSION 3.25)
project(wuplay VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Plays the level files of five lost hobby games")

option(WUPLAY_TESTS "Build the tests" OFF)
option(WUPLAY_SANITIZE "Build with ASan and UBSan" OFF)
option(WUPLAY_FUZZ "With the tests and clang, build the libFuzzer program" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Optimised unless told otherwise" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wvla -Wno-missing-field-initializers)
if(WUPLAY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=address,undefined)
endif()
if(WUPLAY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(physfs REQUIRED IMPORTED_TARGET physfs)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2 SDL2_image)
pkg_check_modules(mixer REQUIRED IMPORTED_TARGET SDL2_mixer>=2.6 libopenmpt)

include(cmake/layers.cmake)

add_built_in_files(assets)
add_layer(base src/base assets PkgConfig::utf8proc)
target_include_directories(base PUBLIC include src)
add_layer(rules engines/rules base)
target_include_directories(rules PUBLIC engines)

add_layer(format_shared formats/shared rules)
target_include_directories(format_shared PUBLIC formats)

# A game is a folder under formats/ and one of the same name under engines/.
list_folders(games formats)
list(REMOVE_ITEM games shared)
foreach(game IN LISTS games)
  add_layer(format_${game} formats/${game} format_shared)
  add_layer(engine_${game} engines/${game} rules)
  list(APPEND game_layers format_${game} engine_${game})
endforeach()

add_layer(system src/system base Threads::Threads)
add_folder(system src/system/posix)
add_layer(levels src/levels system ${game_layers} PkgConfig::zip PkgConfig::physfs)
add_layer(play src/play levels)
add_layer(solver src/solver play)
add_layer(player src/player play)
add_layer(render src/render system PkgConfig::sdl)
add_layer(synth src/synth base)
add_layer(audio src/audio synth system PkgConfig::sdl PkgConfig::mixer)
add_layer(app src/app player render audio)
add_layer(ui src/ui app solver)
add_layer(editor_model src/editor/model levels)
add_layer(editor src/editor/screen editor_model ui)

file(GLOB commands CONFIGURE_DEPENDS src/cli/*.c)
add_executable(wuplay ${commands})
target_link_libraries(wuplay PRIVATE editor)
target_compile_definitions(wuplay PRIVATE WUPLAY_VERSION="${PROJECT_VERSION}")

# The program looks for its levels beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${PROJECT_BINARY_DIR}/levels SYMBOLIC)

include(cmake/packaging.cmake)

if(WUPLAY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
