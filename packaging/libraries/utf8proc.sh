# shellcheck shell=sh
by_hand utf8proc -DUTF8PROC_STATIC utf8proc.c
cp utf8proc.h "$PREFIX/include"
describe libutf8proc -lutf8proc "" -DUTF8PROC_STATIC
