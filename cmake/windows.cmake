# What makes wuplay a Windows program: no console of its own, an icon, a version and a manifest.
enable_language(RC)
configure_file(packaging/windows/wuplay.rc.in wuplay.rc @ONLY)
set(resources ${PROJECT_SOURCE_DIR}/packaging/windows)
set_source_files_properties(${PROJECT_BINARY_DIR}/wuplay.rc PROPERTIES
                            OBJECT_DEPENDS "${resources}/wuplay.ico;${resources}/wuplay.manifest")
target_sources(wuplay PRIVATE ${PROJECT_BINARY_DIR}/wuplay.rc)
set_target_properties(wuplay PROPERTIES WIN32_EXECUTABLE ON)

add_executable(console src/system/windows/console/main.c)
set_target_properties(console PROPERTIES OUTPUT_NAME wuplay SUFFIX .com)
add_dependencies(wuplay console)
