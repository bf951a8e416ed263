/* What a level or a replay may ask for. Each is checked before allocating, and a refusal names
 * it. */
#pragma once

enum {
    TICKS_PER_SECOND = 25,
    MEBIBYTE = 1024 * 1024,

    MAX_FILE_SIZE = 16 * MEBIBYTE,       /* also when unpacked */
    MAX_TEXT_FORM_SIZE = 128 * MEBIBYTE, /* of a binary format, written out as text */
    MAX_LEVEL_SIZE = 160 * MEBIBYTE,     /* all of a level's files together */
    MAX_ROOMS = 4096,
    MAX_THINGS = 4096, /* in one room */
    MAX_LEVEL_THINGS = 64 * MAX_THINGS,
    MAX_ASSETS = 4096, /* a level's own pictures, sounds and songs */
    MAX_IMAGE_SIDE = 4096,
    MAX_LEVEL_PIXELS = 4 * MAX_IMAGE_SIDE * MAX_IMAGE_SIDE, /* all of its pictures together */
    MAX_ZIP_ENTRIES = 20000,
    MAX_ZIP_LIST_SIZE = 4 * MEBIBYTE,
    MAX_ZIP_PATH = 4096,
    MAX_ZIP_UNPACKED = 256 * MEBIBYTE, /* all that is read from one zip */
    MAX_ERRORS = 10000,                /* in one level, before reading it is given up */
    DEEPEST_LEVEL = 8,                 /* folders within folders, when looking for levels */
    MAX_BOOKLET_LINES = 100000,
    MAX_REPLAY_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND,
};
