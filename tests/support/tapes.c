#include "support/tapes.h"

enum { MEMORY = 65536, RAM = 16384, BANK = 16384, PAGE = 256, GAME = 32768 };
enum { ROW_TABLE = 33280, RULES_END = 38196, ENTITIES = 40960, ITEMS = 41984, WILLY_PAGE = 170 };
enum { IN_ENTITIES = 240, IN_ITEM = 225, END = 255, FRAME = 32 };

static void set_word(uint8_t *at, int word)
{
    at[0] = (uint8_t)word;
    at[1] = (uint8_t)(word >> 8);
}

static uint8_t *page_in(uint8_t *game, int number)
{
    return &game[(ptrdiff_t)number * PAGE];
}

uint8_t *room_in(uint8_t *game, int number)
{
    return page_in(game, 192 + number);
}

void set_cell(uint8_t *game, int room, Point cell, int kind)
{
    uint8_t *byte = &room_in(game, room)[cell.y * 8 + cell.x / 4];
    int shift = 6 - cell.x % 4 * 2;
    *byte = (uint8_t)((*byte & ~(3 << shift)) | kind << shift);
}

void set_start(uint8_t *game, int room, Point head)
{
    game[AT_START_ROOM] = (uint8_t)room;
    game[34790] = (uint8_t)(16 * head.y);
    set_word(&game[AT_START_CELL], 23552 + 32 * head.y + head.x);
}

void set_line(uint8_t *game, int room, int at, int direction, Point cell, int length)
{
    uint8_t *line = &room_in(game, room)[at];
    line[0] = (uint8_t)direction;
    set_word(line + 1, 24064 + 32 * cell.y + cell.x);
    line[3] = (uint8_t)length;
}

void add_item(uint8_t *game, int room, Point cell)
{
    int index = --game[AT_FIRST_ITEM];
    game[ITEMS + index] = (uint8_t)(room | cell.y / 8 << 7);
    game[ITEMS + PAGE + index] = (uint8_t)(cell.y % 8 * 32 + cell.x);
}

void add_entity(uint8_t *game, int room, const uint8_t *bytes)
{
    int number = 1;
    while (game[ENTITIES + 8 * number] != 0)
        number++;
    memcpy(&game[ENTITIES + 8 * number], bytes, 8);
    uint8_t *listed = &room_in(game, room)[IN_ENTITIES];
    while (*listed != END)
        listed += 2;
    listed[0] = (uint8_t)number;
    listed[1] = bytes[2];
}

static void furnish(uint8_t *game, int number, const char *title)
{
    static const uint8_t attributes[] = {1, 4, 22, 66, 5, 67};
    uint8_t *room = room_in(game, number);
    for (size_t i = 0; i < 32; i++)
        room[IN_TITLE + i] = i < strlen(title) ? (uint8_t)title[i] : ' ';
    for (int kind = 0; kind < COUNT(attributes); kind++) {
        room[IN_AIR + 9 * kind] = attributes[kind];
        memset(&room[IN_AIR + 9 * kind + 1], kind == 0 ? 0 : 0xF0 - kind, 8);
    }
    memset(&room[IN_ITEM], 0x3C, 8);
    memset(&room[IN_LEFT], number, 4);
    memset(&room[IN_ENTITIES], END, 16);
    for (int x = 0; x < 32; x++)
        set_cell(game, number, (Point){x, 15}, 1);
}

/* Any bytes can be given any CRC-32 by their last four, which are found by running it backwards. */
static void pass_for_1984(uint8_t *game)
{
    const uint32_t polynomial = 0xEDB88320;
    uint32_t crc = UINT32_MAX;
    for (int bit = 0; bit < 8 * (RULES_END - 4 - AT_RULES); bit++)
        crc = crc >> 1 ^ (crc & 1 ? polynomial : 0);
    uint32_t wanted = ~(uint32_t)0xF2A36141;
    for (int bit = 0; bit < 32; bit++)
        wanted = wanted >> 31 ? (wanted ^ polynomial) << 1 | 1 : wanted << 1;
    for (int i = 0; i < 4; i++)
        game[RULES_END - 4 + i] = (uint8_t)((wanted ^ crc) >> 8 * i);
}

static void draw_sprites(uint8_t *game)
{
    for (int row = 0; row < PAGE / 2; row++) {
        int bar = 0xFF00 >> row / 16 % 4 * 2;
        page_in(game, WILLY_PAGE)[(ptrdiff_t)2 * row] = (uint8_t)(bar >> 8);
        page_in(game, WILLY_PAGE)[2 * row + 1] = (uint8_t)bar;
    }
    memset(page_in(game, BLOCK_PAGE), 0xFF, PAGE);
    memset(page_in(game, BLINK_PAGE) + (ptrdiff_t)5 * FRAME, 0xFF, FRAME);
}

uint8_t *small_game(void)
{
    uint8_t *game = ARENA_NEW(test_arena(), uint8_t, MEMORY);
    for (int y = 0; y < 128; y++) {
        set_word(&game[ROW_TABLE + 2 * y],
                 24576 + 2048 * (y / 64) + 256 * (y % 8) + 32 * (y / 8 % 8));
        game[AT_CURVE + y] = y >= 40;
        game[AT_CURVE + 128 + y] = 6;
    }
    pass_for_1984(game);
    draw_sprites(game);
    game[AT_LIVES] = 3;
    game[AT_MARIA_ROOM] = 1;
    game[38237] = game[38491] = BLOCK_PAGE;
    game[38268] = 3;
    game[38302] = game[AT_DISGUISE_ROOM] = END;
    game[38482] = WILLY_PAGE;

    furnish(game, 0, "  The Porch");
    furnish(game, 1, "  The Box Room");
    room_in(game, 0)[IN_RIGHT] = 1;
    room_in(game, 1)[IN_LEFT] = 0;
    set_start(game, 0, (Point){10, 13});
    add_item(game, 1, (Point){8, 14});
    return game;
}

static void add_number(Buffer *file, size_t number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        buffer_add(file, &(uint8_t){(uint8_t)(number >> 8 * i)}, 1);
}

static void add_zeros(Buffer *file, int count)
{
    for (int i = 0; i < count; i++)
        add_number(file, 0, 1);
}

static void add_block(Buffer *file, int flag, const uint8_t *bytes, size_t size, int length_bytes)
{
    add_number(file, size + 2, length_bytes);
    add_number(file, (size_t)flag, 1);
    buffer_add(file, bytes, size);
    for (size_t i = 0; i < size; i++)
        flag ^= bytes[i];
    add_number(file, (size_t)flag, 1);
}

static void add_header(Buffer *file, int type, int size, int address)
{
    uint8_t header[] = {(uint8_t)type, 's', 'm', 'a', 'l', 'l', ' ', ' ', ' ',
                        ' ',           ' ', 0,   0,   0,   0,   0,   0};
    set_word(&header[11], size);
    set_word(&header[13], address);
    add_block(file, 0, header, sizeof header, 2);
}

/* A program comes first, whose header has a line's number where code's has its address. */
Bytes as_tap(const uint8_t *game)
{
    static const uint8_t program[] = {0, 10, 2, 0, 0xEF, 13};
    Buffer file = {.arena = test_arena()};
    add_header(&file, 0, sizeof program, ROW_TABLE);
    add_block(&file, END, program, sizeof program, 2);
    add_header(&file, 3, MEMORY - GAME, GAME);
    add_block(&file, END, &game[GAME], MEMORY - GAME, 2);
    return buffer_bytes(&file);
}

Bytes as_tzx(const uint8_t *game)
{
    static const char start[] = "ZXTape!\x1A\x01\x14"
                                "\x30\x02hi"
                                "\x32\x01\x00\x00"
                                "\x12\x01\x01\x01\x01"
                                "\x10\x00\x00";
    static const char between[] = "\x20\x10\x00"
                                  "\x2B\x01\x00\x00\x00\x01"
                                  "\x11";
    Buffer file = {.arena = test_arena()};
    buffer_add(&file, start, sizeof start - 1);
    add_header(&file, 3, MEMORY - GAME, GAME);
    buffer_add(&file, between, sizeof between - 1);
    add_zeros(&file, 15);
    add_block(&file, END, &game[GAME], MEMORY - GAME, 3);
    return buffer_bytes(&file);
}

Bytes as_sna(const uint8_t *game)
{
    Buffer file = {.arena = test_arena()};
    add_zeros(&file, 27);
    buffer_add(&file, &game[RAM], MEMORY - RAM);
    return buffer_bytes(&file);
}

/* The byte after a lone 0xED is never the start of a run. */
static Bytes packed(const uint8_t *bytes, size_t size)
{
    Buffer out = {.arena = test_arena()};
    for (size_t at = 0, run = 1; at < size; at += run) {
        for (run = 1; at + run < size && run < END && bytes[at + run] == bytes[at];)
            run++;
        if (run >= 5 || (run >= 2 && bytes[at] == 0xED)) {
            buffer_add(&out, (const uint8_t[]){0xED, 0xED, (uint8_t)run, bytes[at]}, 4);
        } else {
            run = bytes[at] == 0xED && at + 1 < size ? 2 : 1;
            buffer_add(&out, &bytes[at], run);
        }
    }
    return buffer_bytes(&out);
}

Bytes as_z80(const uint8_t *game, int version, bool is_128k)
{
    uint8_t header[30 + 2 + 54] = {
        [6] = version == 1, [12] = 1 << 5, [30] = version == 2 ? 23 : 54};
    header[34] = is_128k ? (uint8_t)(version + 1) : 0;
    header[35] = is_128k ? 4 : 0;
    Buffer file = {.arena = test_arena()};
    buffer_add(&file, header, version == 1 ? 30U : 32U + header[30]);
    if (version == 1) {
        Bytes all = packed(&game[RAM], MEMORY - RAM);
        buffer_add(&file, all.data, all.size);
        buffer_add(&file, "\0\xED\xED", 4);
        return buffer_bytes(&file);
    }
    const size_t parts[] = {8, is_128k ? 5 : 4, is_128k ? 7 : 5};
    for (int i = 2; i >= 0; i--) {
        const uint8_t *bank = &game[RAM + i * BANK];
        bool is_plain = version == 3 && i == 1;
        Bytes part = is_plain ? (Bytes){(const char *)bank, BANK} : packed(bank, BANK);
        add_number(&file, is_plain ? 0xFFFF : part.size, 2);
        add_number(&file, parts[i], 1);
        buffer_add(&file, part.data, part.size);
    }
    return buffer_bytes(&file);
}

Files file_of(const char *name, Bytes bytes)
{
    Files files = {.arena = test_arena()};
    files_add(&files, name, (Bytes){arena_string(files.arena, bytes.data, bytes.size), bytes.size});
    return files;
}
