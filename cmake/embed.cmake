# Writes OUTPUT, a C table of every file under ROOT, sorted by path.
file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/*)
list(SORT paths)
list(LENGTH paths count)

# The contents are arrays of their own, so that the paths lie together and a search touches few pages.
file(WRITE ${OUTPUT} "#include \"wuplay/assets.h\"\n\n")
set(number 0)
foreach(path IN LISTS paths)
  math(EXPR number "${number} + 1")
  file(SIZE ${ROOT}/${path} size)
  file(READ ${ROOT}/${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(APPEND ${OUTPUT} "static const char file_${number}[] = \"${escaped}\";\n")
  string(APPEND table "    {\"${path}\", {file_${number}, ${size}}},\n")
endforeach()
file(APPEND ${OUTPUT} "\nconst File built_in_files[] = {\n${table}    {0},\n};\n"
                      "const int built_in_file_count = ${count};\n")
