# shellcheck shell=bash
# The Debian packages that each job needs, and their installation.

export build_packages="ca-certificates cmake gcc libc6-dev ninja-build patch
    pkg-config python3 xz-utils zdbsp zlib1g-dev libsdl2-dev libsdl2-net-dev
    libopenal-dev libsndfile1-dev libebur128-dev libasound2-dev freedoom
    espeak-ng sox"

export test_packages="g++ clang libclang-rt-dev clang-format clang-tidy
    libgtest-dev python3-pytest python3-pytest-xdist python3-pil flake8 mypy
    shellcheck quilt git file dpkg-dev desktop-file-utils xvfb xauth xdotool"

# patiently COMMAND...: runs apt-get again for as long as another program holds
# one of its locks, up to 20 minutes. apt's own DPkg::Lock::Timeout covers
# neither the lock of the lists nor that of the downloads.
patiently() {
    local errors status waiting='' deadline=$((SECONDS + 1200))
    while true; do
        status=0
        { errors=$("$@" 2>&1 >&3) || status=$?; } 3>&1
        if [[ $status -eq 0 || $errors != *"Could not get lock"* ||
            $SECONDS -ge $deadline ]]; then
            [ -z "$errors" ] || say "$errors"
            return "$status"
        fi
        [ -n "$waiting" ] || say "Waiting for another program to finish with apt."
        waiting=yes
        sleep 2
    done
}

# install_packages "NAME ...": installs those that are missing.
install_packages() {
    local name missing=() as_root=()

    if ! command -v dpkg-query >/dev/null; then
        say "This is not Debian: see docs/building.md for what to install."
        return
    fi
    for name in $1; do
        if ! dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null |
            grep -qx installed; then
            missing+=("$name")
        fi
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    say "Installing Debian packages: ${missing[*]}"
    if [ "$(id -u)" -ne 0 ]; then
        command -v sudo >/dev/null ||
            fail "sudo is not installed." \
                "As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    local apt=("${as_root[@]}" env LC_ALL=C DEBIAN_FRONTEND=noninteractive
        apt-get -qq)
    # One broken third-party source should not stop the install.
    patiently "${apt[@]}" update || say "Going on with the old lists."
    patiently "${apt[@]}" install -y --no-install-recommends --no-remove \
        "${missing[@]}" ||
        fail "the packages could not be installed." \
            "Check the network and apt's sources, then run this again."
}
