# Shared functions for the scripts that start servers. They work in a temporary folder, and end all of their jobs.

work=$(mktemp -d)
cd "$work"
clean_up() {
    kill $(jobs -p) 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "${0##*/}: $1" >&2
    tail -n 20 ./*.err >&2
    exit 1
}

# Waits until a file has something in it.
await_line() {
    for _ in $(seq 300); do
        [ -s "$1" ] && return
        sleep 0.1
    done
    fail "nothing was written to $1"
}
