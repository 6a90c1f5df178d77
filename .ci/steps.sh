# shellcheck shell=bash
# What the run scripts share. Sourcing it moves to the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
cores=$(getconf _NPROCESSORS_ONLN)
# shellcheck disable=SC2034
strict=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

# need PACKAGE...: installs these, and what every build needs.
need() { "$root/.ci/install" g++ make cmake libpcg-cpp-dev "$@"; }

# quietly COMMAND...: shows the command's output only when it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || { printf '%s\nFailed: %s\n' "$output" "$*" >&2 && return 1; }
}

# configure FOLDER CXX_FLAGS CMAKE_ARGUMENT...: with no tests or examples unless an argument asks for them.
configure() {
    quietly cmake -S "$root" -B "$1" -DCMAKE_BUILD_TYPE=Plain -DCMAKE_CXX_FLAGS="$2" \
        -DSEEDMASON_BUILD_TESTS=OFF -DSEEDMASON_BUILD_EXAMPLES=OFF "${@:3}"
}

# build FOLDER CMAKE_ARGUMENT...
build() { quietly cmake --build "$1" --parallel "$cores" "${@:2}"; }

# as_one_file SOURCE...: prints a file that includes them all.
as_one_file() { printf '#include "%s"\n' "${@/#/$root/}"; }

# in_parallel FUNCTION ITEM...: calls the function once for each item, one on each core. Fails if any call does.
in_parallel() {
    local item running=0 failed=0
    for item in "${@:2}"; do
        if ((running++ >= cores)); then
            wait -n || failed=1
            running=$((running - 1))
        fi
        "$1" "$item" &
    done
    while ((running-- > 0)); do
        wait -n || failed=1
    done
    return "$failed"
}

# portable_headers: prints a folder that links to the header-only packages alone. The host's other headers break
# cross compilers.
portable_headers() {
    mkdir -p build/include
    ln -sf /usr/include/pcg_*.hpp /usr/include/nlohmann build/include
    echo "$root/build/include"
}
