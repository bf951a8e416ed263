#include "jsw/tape.h"

#include "base/path.h"
#include "jsw/tape_game.h"

#include <string.h>

/* Where the games keep their tables of the screen's rows, and where Willy's code lies. */
enum { WILLY_TABLE = 33280, MINER_TABLE = 33536, FIRST_DATA = 32768 };
enum { RULES_START = 36307, RULES_END = 38196 };

static const uint32_t RULES_OF_1984 = 0xF2A36141;
static const char no_whole_file[] =
    "this is no whole Spectrum file: it is cut short or damaged, and "
    "what it has is not Jet Set Willy";

static Claim claim(const char *file_name, Bytes head)
{
    return (Claim){
        spectrum_file_kind(file_name, head) == NO_SPECTRUM_FILE ? NOT_MINE : MINE_BY_NAME, 0};
}

/* The address of each row of pixels, in a buffer that is laid out like the Spectrum's screen. */
static bool has_row_table(const Memory *memory, int address)
{
    for (int y = 0; y < 128; y++) {
        if (memory_word(memory, address + 2 * y) !=
            24576 + 2048 * (y / 64) + 256 * (y % 8) + 32 * (y / 8 % 8))
            return false;
    }
    return true;
}

/* By their CRC-32. */
static bool has_rules_of_1984(const Memory *memory)
{
    uint32_t crc = UINT32_MAX;
    for (int address = RULES_START; address < RULES_END; address++) {
        crc ^= memory->bytes[address];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    return ~crc == RULES_OF_1984;
}

/* The later engines keep their rooms in other banks. So their tapes load more than a 48K machine
 * holds, and their code names the port that switches banks, and soon writes to it. */
static bool uses_banks(const Memory *memory)
{
    enum { MORE_THAN_48K = 2 * 49152, SOON = 16 };
    static const uint8_t names_port[] = {0x01, 0xFD, 0x7F};
    for (int address = FIRST_DATA; address < MEMORY_SIZE - SOON; address++) {
        const uint8_t *code = &memory->bytes[address];
        if (code[1] == names_port[1] && memcmp(code, names_port, sizeof names_port) == 0 &&
            memchr(code, 0xED, SOON))
            return true;
    }
    return memory->loaded > MORE_THAN_48K;
}

static const char *why_no_game(const Memory *memory)
{
    if (has_row_table(memory, WILLY_TABLE))
        return uses_banks(memory) && !has_rules_of_1984(memory)
                   ? "this game is for one of Jet Set Willy's 128K engines (JSW128 or JSW64); "
                     "wuplay plays those for the 48K engine of 1984"
                   : NULL;
    if (has_row_table(memory, MINER_TABLE))
        return "this Spectrum game is for Manic Miner's engine; wuplay plays those for Jet Set "
               "Willy's";
    if (memory->broken_at > 0)
        return no_whole_file;
    return "this Spectrum file is not Jet Set Willy or a game made from it; a tape with a loader "
           "of its own may play from a .z80 or .sna snapshot";
}

static const char *disown(const char *file_name, Bytes whole, bool *is_damaged)
{
    Arena *arena = arena_new();
    const char *why =
        why_no_game(spectrum_file_read(arena, spectrum_file_kind(file_name, whole), whole));
    arena_free(arena);
    *is_damaged = why == no_whole_file;
    return why;
}

/* False if part of the game is missing. */
static bool check_file(const Memory *memory, const Source *source, Diagnostics *diagnostics)
{
    const char *why = why_no_game(memory);
    bool is_whole = memory->lost_end <= FIRST_DATA;
    if (why)
        report_error(diagnostics, spot_of_file(source->shown), "%s", why);
    else if (!is_whole)
        report_error(diagnostics, spot_of_byte(source, memory->broken_at),
                     "the file is cut short or damaged here, and part of the game is missing");
    else if (memory->broken_at > 0)
        report_warning(diagnostics, spot_of_byte(source, memory->broken_at),
                       "the file is cut short; what it lacks may have changed the game");
    else if (memory->bad_sum_at > 0)
        report_warning(diagnostics, spot_of_byte(source, memory->bad_sum_at),
                       "a block's checksum is wrong, so the tape was changed or is damaged");
    return !why && is_whole;
}

static World *load(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics)
{
    Arena *scratch = arena_new();
    World *world = NULL;
    Source source;
    if (pack_read(pack, path, MAX_FILE_SIZE, scratch, diagnostics, &source)) {
        const Memory *memory = spectrum_file_read(
            scratch, spectrum_file_kind(path_name(path), source.bytes), source.bytes);
        if (check_file(memory, &source, diagnostics))
            world =
                tape_game_of(memory, arena_copy_string(arena, source.shown), arena, diagnostics);
        if (world && !has_rules_of_1984(memory)) {
            world->rules_may_differ = true;
            report_warning(diagnostics, spot_of_file(source.shown),
                           "the game's code is not that of 1984, so it may play differently here");
        }
    }
    arena_free(scratch);
    return world;
}

const Format jsw_tape_format = {
    .signature = "a Jet Set Willy tape",
    .claim = claim,
    .disown = disown,
    .load = load,
};
