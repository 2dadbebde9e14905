# shellcheck shell=bash
# Drives CMake for the other scripts, which source this from the top of the checkout.

# Configures only when the options or the checkout's place have changed, or the last try failed.
configure_folder() {
    local folder=$1 wanted="$PWD ${*:2}"
    local cache=$folder/CMakeCache.txt stamp=$folder/configured-as
    [[ -f $cache && -f $stamp && $(<"$stamp") == "$wanted" ]] && return
    # CMake refuses a cache that was made before the checkout was moved.
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" "$cache" || rm -rf "$cache" "$folder/CMakeFiles"
    rm -f "$stamp"
    cmake -S . -B "$folder" --log-level=WARNING -DCMAKE_TARGET_MESSAGES=OFF "${@:2}"
    echo "$wanted" >"$stamp"
}

# Usage: build_target FOLDER TARGET [CMAKE-OPTION...]
build_target() (
    mkdir -p "$1"
    # Two scripts in one pipeline take turns.
    if command -v flock >/dev/null; then
        exec 9>"$1/lock"
        flock 9
    fi
    configure_folder "$1" "${@:3}"
    cmake --build "$1" --target "$2" --parallel "$(getconf _NPROCESSORS_ONLN)"
)
