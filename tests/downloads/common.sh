# shellcheck shell=sh
# What the tests of the packages share. They run in the checkout's top folder.

export LC_ALL=C.UTF-8
scratch=$(mktemp -d)
display_server=
clean_up() {
    [ -z "$display_server" ] || kill "$display_server"
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 1' HUP INT TERM

fail() {
    echo "$*" >&2
    exit 1
}

# expect_small ARCHIVE
expect_small() {
    size=$(wc -c <"$1")
    echo "$1 has $((size / 1024)) KiB."
    [ "$size" -lt $((8 * 1024 * 1024)) ] || fail "That is not under 8 MiB."
}

# expect_contents FOLDER
expect_contents() {
    for file in README.md docs/playing.md levels/joe/level1.txt licences/libsdl2.txt; do
        [ -s "$1/$file" ] || fail "The download lacks $file."
    done
}

# A desktop of our own, which has no sound.
start_display() {
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    display_server=$!
    read -r number <"$scratch/display"
    export DISPLAY=":$number"
    unset WAYLAND_DISPLAY WUPLAY_LEVELS XDG_DATA_HOME SDL_VIDEODRIVER SDL_AUDIODRIVER
}
