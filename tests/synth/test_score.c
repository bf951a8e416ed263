#include "base/hash.h"
#include "scores.h"
#include "wuplay/assets.h"

/* A step lasts 100 ms, and degree 1 is pitch 60. */
#define PRELUDE "tempo 150\nbar 4\ninstrument a square\n"

/* Each note as "start+length=pitch". */
static const char *notes_of(const Tune *tune)
{
    Buffer text = {.arena = test_arena()};
    for (const Note *note = tune->notes; note < tune->notes + tune->note_count; note++) {
        buffer_printf(&text, "%s%d+%d=%d", text.size ? " " : "", note->start, note->length,
                      note->pitch);
        if (note->end_pitch != note->pitch)
            buffer_printf(&text, ">%d", note->end_pitch);
    }
    return buffer_bytes(&text).data;
}

static const Score *score_after_prelude(const char *text)
{
    return score_of_text(arena_printf(test_arena(), PRELUDE "%s", text));
}

static void expect_song(const char *text, const char *notes)
{
    assert_string_equal(notes_of(&score_after_prelude(text)->song), notes);
}

static void expect_bar(const char *phrase, const char *notes)
{
    expect_song(arena_printf(test_arena(), "section s\nchords 1\na %s\nform s", phrase), notes);
}

static void expect_error(const char *text, const char *message)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    text = arena_printf(test_arena(), PRELUDE "%s", text);
    assert_null(try_score(test_arena(), bytes_of(text), &diagnostics));
    expect_contains(messages_of(&diagnostics), message);
}

static const char *repeated(const char *before, const char *text, int times, const char *after)
{
    Buffer all = {.arena = test_arena()};
    for (int i = 0; i < times; i++)
        buffer_printf(&all, "%s", text);
    return arena_printf(test_arena(), "%s%s%s", before, all.data, after);
}

static void marks_move_a_note_by_octaves_and_semitones(void **unused)
{
    expect_bar("1' 5, #4 b7,,", "0+100=72 100+100=55 200+100=66 300+100=46");
}

static void a_length_holds_until_the_next(void **unused)
{
    expect_bar("1:2 3", "0+200=60 200+200=64");
}

static void a_dash_holds_a_note_and_a_dot_rests(void **unused)
{
    expect_bar("1 - . 2", "0+200=60 300+100=62");
    expect_bar("1 . - 2", "0+100=60 300+100=62");
}

static void notes_without_a_space_are_a_chord(void **unused)
{
    const Tune *song = &score_after_prelude("section s\nchords 1\na 135:2 -\nform s")->song;
    assert_int_equal(song->note_count, 3);
    expect_contains(notes_of(song), "0+400=60");
    expect_contains(notes_of(song), "0+400=64");
    expect_contains(notes_of(song), "0+400=67");
}

static void a_note_can_slide(void **unused)
{
    expect_bar("1>5':4", "0+400=60>79");
}

static void a_small_drum_beat_is_softer(void **unused)
{
    const Tune *song = &score_after_prelude("section s\nchords 1\na x.o.\nform s")->song;
    assert_string_equal(notes_of(song), "0+100=60 200+100=60");
    assert_int_equal(song->notes[0].volume, 2 * song->notes[1].volume);
}

static void degrees_are_in_the_key(void **unused)
{
    expect_song("key D dorian\nsection s\nchords 1\na 1 3 6 7\nform s",
                "0+100=62 100+100=65 200+100=71 300+100=72");
}

static void a_short_part_repeats_and_may_follow_the_chords(void **unused)
{
    expect_song("section s\nchords 1 2 5\na 3:4\nform s", "0+400=64 400+400=64 800+400=64");
    expect_song("section s\nchords 1 2 5\na follows 3:4\nform s", "0+400=64 400+400=65 800+400=59");
}

static void a_line_that_starts_with_a_bar_line_goes_on(void **unused)
{
    expect_song("section s\nchords 1 1\na 1:4\n | 2\nform s", "0+400=60 400+400=62");
}

static void a_section_like_another_takes_its_parts_into_the_new_key(void **unused)
{
    expect_song("section s\nchords 1\na 1:4\n"
                "key D major\nsection t like s\n"
                "section u like s\na 2:4\n"
                "form s t u s",
                "0+400=60 400+400=62 800+400=64 1200+400=60");
}

static void swing_delays_the_middle_of_a_beat(void **unused)
{
    expect_song("swing 25\nsection s\nchords 1\na 1:2 2\nform s", "0+250=60 250+150=62");
}

static void an_echo_wraps_round_to_the_start(void **unused)
{
    expect_song("instrument e a echo 2\nsection s\nchords 1\ne . . . 1\nform s",
                "100+100=60 300+100=60");
}

static void a_sound_counts_hundredths_and_lasts_until_its_release_ends(void **unused)
{
    const Score *score =
        score_after_prelude("music 4\ninstrument b a release 70\nsound jump a 1:5\nb .:2 5:4");
    const Tune *sound = score_find_sound(score, "jump");
    assert_string_equal(notes_of(sound), "0+50=60 20+40=67");
    assert_int_equal(sound->length, 130);
    assert_int_equal(score->music, 4);
    assert_null(score_find_sound(score, "land"));
}

static void a_score_reads_the_same_however_it_was_saved(void **unused)
{
    const Score *score = score_of_text("\xEF\xBB\xBF# caf\xE9\r\nTEMPO 150 \r\n\r\nBar\t4\r"
                                       "Instrument A Square\r\nSection S\r\nChords 1\r\n"
                                       "a 1:2\t3  \r\nFORM s\x1A");
    assert_string_equal(notes_of(&score->song), "0+200=60 200+200=64");
}

static void a_mistake_is_reported_with_its_place(void **unused)
{
    expect_error("section s\na 1 8", "score.txt:5:5: error: expected a note from 1 to 7");
    expect_error("section s\na 1 2 3 | 4", "5:9: error: this bar line is 3 steps into a bar");
    expect_error("section s\nchords 1\na 1 2 3\nform s", "6:1: error: this part has 3 steps");
    expect_error("section s\nchords 1\na\nform s", "this part has 0 steps");
    expect_error("section s\nform s", "an earlier section that has chords, but found 's'");
    expect_error("section s\na 12345", "a space after a chord's four notes");
    expect_error("chords 1", "these chords belong to no section");
    expect_error("a 1", "4:1: error: expected a keyword or, in a section, an instrument");
    expect_error("sound jump b 1", "expected an instrument, but found 'b'");
    expect_error("instrument b kazoo", "expected a wave");
    expect_error("instrument b a loud 3", "expected a setting");
    expect_error("key H major", "found 'H'");
    expect_error("key C happy", "expected a scale");
    expect_error("tempo 90 fast", "expected the end of the line");
    expect_error("tempo 0\nswing 99", "5:7: error: swing is 99; expected 0 to 50");
}

static void each_limit_is_named(void **unused)
{
    expect_error(repeated("", "instrument b a\n", 64, ""), "limit of 64 instruments");
    expect_error(repeated("", "section s\n", 97, ""), "limit of 96 sections");
    expect_error(repeated("section s\n", "instrument b a\nb 1\n", 13, ""), "limit of 12 parts");
    expect_error(repeated("section s\nchords", " 1", 65, ""), "limit of 64 bars");
    expect_error(repeated("section s\nchords 1\nform", " s", 65, ""), "limit of 64 sections");
    expect_error(repeated("sound s a", " 1:256", 9, ""), "limit of 2048 steps");
    expect_error(repeated(repeated("section s\na 1357\nchords", " 1", 64, "\nform"), " s", 64, ""),
                 "limit of 32768 notes");
}

static Bytes damaged(Arena *arena, Bytes text, uint32_t *seed)
{
    static const char alphabet[] = "0123456789',#b:>.-xo| \n";
    char *copy = arena_string(arena, text.data, text.size);
    for (int changes = 1 + random_below(seed, 2); changes > 0; changes--)
        copy[random_below(seed, (int)text.size)] = alphabet[random_below(seed, COUNT(alphabet))];
    return (Bytes){copy, text.size};
}

static void a_damaged_score_is_refused_or_plays(void **unused)
{
    const char *song = arena_printf(test_arena(), "%s%s", built_in_find("music/band")->bytes.data,
                                    built_in_find("music/05")->bytes.data);
    Bytes texts[] = {bytes_of(song), built_in_find("snet/sounds")->bytes};
    uint32_t seed = 1;
    int played = 0;
    for (int round = 0; round < 400; round++) {
        Arena *arena = arena_new();
        Diagnostics diagnostics = {.arena = arena};
        const Score *score =
            try_score(arena, damaged(arena, texts[round % 2], &seed), &diagnostics);
        assert_int_equal(score == NULL, diagnostics.errors > 0);
        if (score)
            render_frames(arena, &score->song, SYNTH_RATE);
        for (int i = 0; score && i < score->sound_count; i++)
            render_tune(arena, &score->sounds[i]);
        played += score != NULL;
        arena_free(arena);
    }
    assert_in_range(played, 1, 399);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_move_a_note_by_octaves_and_semitones),
        cmocka_unit_test(a_length_holds_until_the_next),
        cmocka_unit_test(a_dash_holds_a_note_and_a_dot_rests),
        cmocka_unit_test(notes_without_a_space_are_a_chord),
        cmocka_unit_test(a_note_can_slide),
        cmocka_unit_test(a_small_drum_beat_is_softer),
        cmocka_unit_test(degrees_are_in_the_key),
        cmocka_unit_test(a_short_part_repeats_and_may_follow_the_chords),
        cmocka_unit_test(a_line_that_starts_with_a_bar_line_goes_on),
        cmocka_unit_test(a_section_like_another_takes_its_parts_into_the_new_key),
        cmocka_unit_test(swing_delays_the_middle_of_a_beat),
        cmocka_unit_test(an_echo_wraps_round_to_the_start),
        cmocka_unit_test(a_sound_counts_hundredths_and_lasts_until_its_release_ends),
        cmocka_unit_test(a_score_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_mistake_is_reported_with_its_place),
        cmocka_unit_test(each_limit_is_named),
        cmocka_unit_test(a_damaged_score_is_refused_or_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
