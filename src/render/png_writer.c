/* ISA-L does the compressing. libpng can only use zlib, which takes twenty times as long. */
#include "render/png_writer.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

enum { TYPE_SIZE = 4, CHUNK_SIZE = 1 << 16, BATCH_SIZE = 1 << 18 };

struct PngWriter {
    Buffer file;
    int channels;
    struct isal_zstream stream;
    uint8_t chunk[CHUNK_SIZE];
    uint8_t *batch; /* rows as the file has them, which wait to be compressed */
    size_t batch_size;
};

static void add_number(Buffer *buffer, uint32_t number)
{
    number = SDL_SwapBE32(number);
    buffer_add(buffer, &number, sizeof number);
}

static void add_chunk(Buffer *file, const char *type, const void *data, size_t size)
{
    add_number(file, (uint32_t)size);
    buffer_add(file, type, TYPE_SIZE);
    buffer_add(file, data, size);
    size += TYPE_SIZE;
    add_number(file, crc32_gzip_refl(0, (const uint8_t *)file->data + file->size - size, size));
}

static void add_header(Buffer *file, Point size, bool has_alpha)
{
    enum { BITS = 8, COLOUR = 2, COLOUR_AND_ALPHA = 6 };
    const uint8_t format[] = {BITS, has_alpha ? COLOUR_AND_ALPHA : COLOUR, 0, 0, 0};
    Buffer header = {.arena = file->arena};
    add_number(&header, (uint32_t)size.x);
    add_number(&header, (uint32_t)size.y);
    buffer_add(&header, format, sizeof format);
    buffer_printf(file, "\x89PNG\r\n\x1A\n");
    add_chunk(file, "IHDR", header.data, header.size);
}

PngWriter *png_begin(Arena *arena, Point size, bool has_alpha)
{
    PngWriter *writer = ARENA_NEW(arena, PngWriter, 1);
    writer->file.arena = arena;
    writer->channels = has_alpha ? 4 : 3;
    writer->batch = arena_alloc(arena, BATCH_SIZE + ((size_t)size.x + 1) * sizeof(Rgb), 1);
    add_header(&writer->file, size, has_alpha);

    struct isal_zstream *stream = &writer->stream;
    isal_deflate_init(stream);
    stream->gzip_flag = IGZIP_ZLIB;
    stream->level = 1;
    stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
    stream->level_buf = arena_alloc(arena, stream->level_buf_size, 1);
    return writer;
}

static void compress_batch(PngWriter *writer)
{
    struct isal_zstream *stream = &writer->stream;
    stream->next_in = writer->batch;
    stream->avail_in = (uint32_t)writer->batch_size;
    writer->batch_size = 0;
    while (stream->end_of_stream ? stream->internal_state.state != ZSTATE_END
                                 : stream->avail_in > 0) {
        stream->next_out = writer->chunk;
        stream->avail_out = CHUNK_SIZE;
        int outcome = isal_deflate(stream);
        SDL_assert_release(outcome == COMP_OK);
        if (stream->avail_out < CHUNK_SIZE)
            add_chunk(&writer->file, "IDAT", writer->chunk, CHUNK_SIZE - stream->avail_out);
    }
}

/* Each pixel is stored with its alpha, which the next overwrites if the picture has none. */
static void add_row(PngWriter *writer, const uint32_t *pixels, int width)
{
    enum { NO_FILTER = 0 };
    int channels = writer->channels;
    uint8_t *end = writer->batch + writer->batch_size;
    *end++ = NO_FILTER;
    for (int x = 0; x < width; x++, end += channels) {
        uint32_t rgba = SDL_SwapBE32(pixels[x] << 8 | pixels[x] >> 24);
        memcpy(end, &rgba, sizeof rgba);
    }
    writer->batch_size = (size_t)(end - writer->batch);
}

void png_add_rows(PngWriter *writer, const SDL_Surface *surface, int count)
{
    for (int y = 0; y < count; y++) {
        add_row(writer, surface_row(surface, y), surface->w);
        if (writer->batch_size >= BATCH_SIZE)
            compress_batch(writer);
    }
}

Bytes png_finish(PngWriter *writer)
{
    writer->stream.end_of_stream = true;
    compress_batch(writer);
    add_chunk(&writer->file, "IEND", NULL, 0);
    return buffer_bytes(&writer->file);
}

Bytes png_encode(Arena *arena, SDL_Surface *surface)
{
    SDL_Surface *argb = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
    if (!argb)
        return bytes_of("");
    PngWriter *writer = png_begin(arena, (Point){argb->w, argb->h}, surface->format->Amask != 0);
    png_add_rows(writer, argb, argb->h);
    SDL_FreeSurface(argb);
    return png_finish(writer);
}
