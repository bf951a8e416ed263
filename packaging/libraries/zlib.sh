# shellcheck shell=sh
by_hand z adler32.c compress.c crc32.c deflate.c infback.c inffast.c inflate.c inftrees.c trees.c \
    uncompr.c zutil.c
cp zlib.h zconf.h "$PREFIX/include"
describe zlib -lz
