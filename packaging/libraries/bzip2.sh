# shellcheck shell=sh
by_hand bz2 blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c
cp bzlib.h "$PREFIX/include"
