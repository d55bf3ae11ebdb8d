# Shared functions for the scripts that operate the game in a real window. Those scripts need an X display of their own.

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
export FANGKUAI_HOME=$work/data LC_ALL=C.UTF-8
touch "$work/output"
openbox >/dev/null 2>&1 &

fail() {
    echo "${0##*/}: $1" >&2
    cat "$work/output" >&2
    exit 1
}

title() {
    xdotool getactivewindow getwindowname 2>/dev/null
}

# Waits for the active window to have the given title. Any further arguments are keys to press meanwhile.
await() {
    local wanted=$1
    shift
    for _ in $(seq 300); do
        [ "$(title)" = "$wanted" ] && return
        [ $# = 0 ] || xdotool key "$@"
        sleep 0.1
    done
    fail "no window \"$wanted\"; the active one is \"$(title)\""
}

press() {
    xdotool key --delay 120 "$@"
}

# Starts the game. Arguments: the window title to wait for, and then the command.
launch() {
    "${@:2}" >"$work/output" 2>&1 &
    game=$!
    await "$1"
    sleep 1
}

# Closes the game. Anything that it has printed, such as an exception or a warning, fails the run.
quit() {
    xdotool key alt+F4
    wait $game || fail "the game ended with status $?"
    [ ! -s "$work/output" ] || fail 'the game printed this:'
    [ ! -e "$FANGKUAI_HOME/errors.log" ] || fail "the game logged this: $(cat "$FANGKUAI_HOME/errors.log")"
}

# Waits until a file has a first line, and prints it.
first_line() {
    for _ in $(seq 300); do
        [ "$(wc -l <"$1")" -gt 0 ] && head -n 1 "$1" && return
        sleep 0.1
    done
    fail "nothing was written to $1"
}

# Starts a server on loopback, and a bot that opens a room there. Sets $invitation. Arguments: the command, and options for join.
open_room() {
    touch "$work/server" "$work/opener"
    "$1" serve --port 0 >"$work/server" &
    "$1" join "$(first_line "$work/server")" --json "${@:2}" >"$work/opener" &
    invitation=$(first_line "$work/opener" | grep -o 'ws://[^"]*')
}
