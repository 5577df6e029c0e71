#!/bin/sh
# For other scripts to include: a desktop with no screen and no speakers, and a player at it.

desktop_packages='imagemagick openbox pulseaudio pulseaudio-utils sox xdotool xvfb'

# start_desktop SOUND-SOCKET. It ends with the script, and so does the folder $scratch.
start_desktop() {
    # shellcheck disable=SC2086
    sh packaging/dependencies.sh $desktop_packages
    scratch=$(mktemp -d)
    helpers=
    trap 'kill $helpers; wait $helpers || true; rm -rf "$scratch"' EXIT
    mkfifo "$scratch/display"
    Xvfb -displayfd 1 -screen 0 1920x1200x24 >"$scratch/display" 2>/dev/null &
    helpers=$!
    DISPLAY=:$(head -n 1 "$scratch/display")
    export DISPLAY PULSE_SERVER="unix:$1"
    openbox 2>/dev/null &
    HOME=$scratch pulseaudio -n --exit-idle-time=-1 -L 'module-null-sink sink_name=nul' \
        -L "module-native-protocol-unix auth-anonymous=1 socket=$1" 2>/dev/null &
    helpers="$helpers $!"
    wait_until 'the sound server is up' test -S "$1"
}

# wait_until WHAT COMMAND...
wait_until() {
    awaited=$1
    shift
    for _ in $(seq "${patience:-60}"); do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 1
    done
    echo "Gave up waiting until $awaited" >&2
    exit 1
}

has_ended() {
    ! kill -0 "$1"
}

# close_window PROCESS. It must exit, and cleanly.
close_window() {
    xdotool key alt+F4
    wait_until 'the program exits' has_ended "$1"
    wait "$1"
}

# Enter takes the ringed button, and in Bandida one always is.
move_until_there_is_a_new_game_in() {
    xdotool key Return
    find "$1/games" -name '*.gavestan' -newer "$scratch/started" | grep .
}

old_data=$PWD/tests/fixtures/data-version-1

# give_old_data DATA-FOLDER: makes it one that release 0.1 wrote.
give_old_data() {
    mkdir -p "$1"
    cp -R "$old_data"/. "$1"
}

# check_old_data DATA-FOLDER: after play, its files are as they were, and its people have been taken in.
check_old_data() {
    (cd "$old_data" && find . -type f -exec md5sum {} +) | (cd "$1" && md5sum --check --quiet)
    grep -q 'مامان‌بزرگ' "$1/people.json"
    echo 'The games and people of release 0.1 are whole.'
}

# play_to_the_end DATA-FOLDER NAME COMMAND...: leaves the sound in NAME.wav, and the last screen in NAME.png.
play_to_the_end() {
    data=$1 name=$2
    shift 2
    touch "$scratch/started"
    parec --device nul.monitor --file-format=wav "$name.wav" &
    recorder=$!
    "$@" --pace fast --game bandida --seats human,easy,easy --deal 1405 &
    game=$!
    (patience=300 && wait_until 'the game is over' move_until_there_is_a_new_game_in "$data")
    sleep 5
    import -window root "$name.png"
    close_window $game
    kill -INT $recorder
    sox --ignore-length "$name.wav" -n stat 2>&1 |
        awk '/Maximum amplitude/ { print; loudest = $3 } END { exit loudest < 0.05 }'
    echo "A game was played to its end. Look at $name.png"
}
