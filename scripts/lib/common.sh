# shellcheck shell=bash
# Paths and messages that every script shares.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export build=${EARSHOT_BUILD:-$root/build}
# A source bundle brings the tarballs with it.
[ ! -d "$root/upstream" ] || : "${EARSHOT_CACHE:=$root/upstream}"
export cache=${EARSHOT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/earshot}

# Debian's interpreter is the one that sees Debian's Python packages.
python=/usr/bin/python3
[ -x "$python" ] || python=python3

# What the linters look at, relative to the repository.
own_files() {
    (cd "$root" && find .ci scripts src tests wads packaging -type f \
        -not -path '*/__pycache__/*' | sort)
}

say() {
    printf '%s\n' "$@" >&2
}

fail() {
    say "error: $1" "${@:2}"
    exit 1
}
