# Writes OUTPUT, a C table of every file under ROOT, sorted by path.
file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/*)
list(SORT paths)
list(LENGTH paths count)

file(WRITE ${OUTPUT} "#include \"wuplay/assets.h\"\n\nconst File built_in_files[] = {\n")
foreach(path IN LISTS paths)
  file(SIZE ${ROOT}/${path} size)
  file(READ ${ROOT}/${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(APPEND ${OUTPUT} "    {\"${path}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(APPEND ${OUTPUT} "    {0},\n};\nconst int built_in_file_count = ${count};\n")
