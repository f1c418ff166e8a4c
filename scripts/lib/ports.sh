# shellcheck shell=bash
# What the scripts in scripts/ports/ share.
# shellcheck source=scripts/lib/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=scripts/lib/packages.sh
. "$root/scripts/lib/packages.sh"
# shellcheck source=cmake/upstream.conf
. "$root/cmake/upstream.conf"

# A port takes its mods from the native build.
build_native() {
    "$root/scripts/build"
    build=$(cd "$build" && pwd)
}

# port_libraries PORT RECIPE [FILE...]: sets $prefix to the folder of the cache
# that holds the port's libraries. If it has none, the script RECIPE is run with
# that folder as its argument, among the unpacked sources, each in a folder
# named as in upstream.conf. A change to it, to a FILE or to a pin builds anew.
port_libraries() {
    local list=${1^^}_LIBRARIES name file key pins=''
    for name in ${!list}; do
        file=${name}_SHA256
        pins+=${!file}
    done
    cache=$("$root/scripts/fetch-sources" "$1")
    key=$(cat - "${@:2}" <<<"$pins" | sha256sum)
    prefix=$cache/$1-${key:0:12}
    (
        flock 9
        [ ! -e "$prefix/complete" ] || exit 0
        say "Building the libraries for $1, once, in $prefix."
        rm -rf "$prefix"
        for name in ${!list}; do
            file=${name}_FILE
            mkdir -p "$prefix/sources/$name"
            tar -xf "$cache/${!file}" -C "$prefix/sources/$name" \
                --strip-components=1 --no-same-owner
        done
        env -C "$prefix/sources" "$2" "$prefix" >"$prefix/log" 2>&1 ||
            fail "they did not build. $prefix/log ends:" \
                "$(tail -n 30 "$prefix/log")"
        rm -rf "$prefix/sources"
        touch "$prefix/complete"
    ) 9>"$cache/$1.lock"
}
