#include "listen.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { BUFFERS_HEARD = 3, PATIENCE = 200, MIDDLE_C = 0x40, NO_NOTE = -1 };

static SDL_sem *buffer_mixed;
static SDL_atomic_t peak;

static void hear(void *unused, Uint8 *buffer, int size)
{
    (void)unused;
    const int16_t *samples = (const int16_t *)buffer;
    int loudest = SDL_AtomicGet(&peak);
    for (int i = 0; i < size / (int)sizeof *samples; i++)
        loudest = max_int(loudest, abs(samples[i]));
    SDL_AtomicSet(&peak, loudest);
    SDL_SemPost(buffer_mixed);
}

void start_listening(void)
{
    setenv("SDL_AUDIODRIVER", "dummy", true);
    if (!buffer_mixed)
        buffer_mixed = SDL_CreateSemaphore(0);
    Mix_SetPostMix(hear, NULL);
}

static void wait_for_buffers(int count)
{
    while (SDL_SemTryWait(buffer_mixed) == 0) {}
    for (int i = 0; i < count; i++)
        SDL_SemWait(buffer_mixed);
}

int next_peak(void)
{
    wait_for_buffers(1);
    SDL_AtomicSet(&peak, 0);
    wait_for_buffers(BUFFERS_HEARD);
    return SDL_AtomicGet(&peak);
}

static void wait_until_sound_is(bool wanted)
{
    for (int tries = 0; (next_peak() > 0) != wanted; tries++)
        assert_true(tries < PATIENCE);
}

void expect_sound_soon(void)
{
    wait_until_sound_is(true);
}

void expect_silence_soon(void)
{
    wait_until_sound_is(false);
}

World *level_of(const char *game)
{
    Arena *arena = arena_new();
    Schema *schema = ARENA_NEW(arena, Schema, 1);
    schema->game = arena_copy_string(arena, game);
    return world_new(arena, schema, NULL, 0);
}

void add_file(World *level, AssetKind kind, const char *name, Bytes bytes)
{
    bytes.data = arena_string(level->arena, bytes.data, bytes.size);
    name = arena_copy_string(level->arena, name);
    *ARENA_PUSH(level->arena, level->assets, level->asset_count) =
        (Asset){kind, name, .source = {name, arena_printf(level->arena, "level/%s", name), bytes}};
}

static void add_numbers(Buffer *buffer, const int *numbers, int count)
{
    for (int i = 0; i < count; i++)
        buffer_add(buffer, &(Uint32){SDL_SwapLE32(numbers[i])}, sizeof(Uint32));
}

Bytes steady_wav(int rate, int frames, int value)
{
    enum { HEADER_REST = 36, PCM_MONO = 1 | 1 << 16, ONE_BYTE_OF_8_BITS = 1 | 8 << 16 };
    Buffer wav = {.arena = test_arena()};
    buffer_printf(&wav, "RIFF");
    add_numbers(&wav, &(int){HEADER_REST + frames}, 1);
    buffer_printf(&wav, "WAVEfmt ");
    add_numbers(&wav, (int[]){16, PCM_MONO, rate, rate, ONE_BYTE_OF_8_BITS}, 5);
    buffer_printf(&wav, "data");
    add_numbers(&wav, &frames, 1);
    for (int i = 0; i < frames; i++)
        buffer_add(&wav, &(Uint8){(Uint8)(128 + value / 256)}, 1);
    return buffer_bytes(&wav);
}

Bytes tone_ogg(void)
{
    return read_test_file(project_path("tests/audio/tone.ogg"));
}

static Bytes s3m_with_note(char note)
{
    enum { CHANNELS = 64, ORDERS = 96, INSTRUMENT = 7 * 16, PATTERN = 12 * 16, SIZE = 272 };
    static const struct {
        int offset, size;
        const char *bytes;
    } pieces[] = {
        {28, 2, "\x1A\x10"},                        /* a module */
        {32, 6, "\2\0\1\0\1\0"},                    /* orders, instruments, patterns */
        {40, 12, "\x20\x13\2\0SCRM\x40\6\x7D\x30"}, /* version, volumes, speed, tempo */
        {CHANNELS, 1, "\x10"},                      /* the first AdLib melody channel */
        {ORDERS, 6, "\0\xFF\7\0\x0C\0"},            /* then where the other two parts are */
        {INSTRUMENT, 1, "\2"},                      /* an AdLib melody instrument */
        {INSTRUMENT + 16, 18, "\x21\x21\x18\0\xF0\xF0\7\7\0\0\0\0\x3F\0\0\0\xAB\x20"},
        {INSTRUMENT + 76, 4, "SCRI"},
        {PATTERN, 5, "\x45\0\x20\0\1"}, /* a note in the first row */
    };
    char *module = arena_alloc(test_arena(), SIZE, 1);
    memset(module + CHANNELS, 0xFF, ORDERS - CHANNELS);
    for (int i = 0; i < COUNT(pieces); i++)
        memcpy(module + pieces[i].offset, pieces[i].bytes, (size_t)pieces[i].size);
    module[PATTERN + 3] = note;
    return (Bytes){module, SIZE};
}

Bytes adlib_s3m(void)
{
    return s3m_with_note(MIDDLE_C);
}

Bytes silent_s3m(void)
{
    return s3m_with_note(NO_NOTE);
}

static const char *errors_path;
static int real_errors;

void begin_catching_errors(void)
{
    errors_path = write_test_file(scratch_folder(), "errors", bytes_of(""));
    real_errors = dup(STDERR_FILENO);
    int file = open(errors_path, O_WRONLY);
    dup2(file, STDERR_FILENO);
    close(file);
}

const char *caught_errors(void)
{
    dup2(real_errors, STDERR_FILENO);
    close(real_errors);
    return read_test_file(errors_path).data;
}
