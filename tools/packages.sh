# shellcheck shell=bash
# The system packages that the project needs, by their Debian and Ubuntu names. The other scripts source this.

packages_in_group() {
    case $1 in
    build)
        echo gcc libc6-dev make cmake pkg-config python3-glad
        echo libglib2.0-dev libxml2-dev libcjson-dev libglfw3-dev libegl-dev libcglm-dev libstb-dev libbdd-dev
        echo liblua5.4-dev libopenal-dev libvorbis-dev zlib1g-dev
        # Loaded at run time: the window's GL, the windowless GL, their drivers, and the font.
        echo libgl1 libglx-mesa0 libegl-mesa0 libgl1-mesa-dri fonts-ebgaramond
        ;;
    baker) echo libpng-dev libimagequant-dev ;;
    test) echo xvfb xdotool x11-utils x11-xkb-utils xkb-data desktop-file-utils man-db ;;
    bench) echo python3 time xvfb xauth xdotool ;;
    lint) echo clang-format clang-tidy glslang-tools shellcheck ;;
    balance) echo jq ;;
    fuzz) echo clang libclang-rt-dev llvm ;;
    package) echo dpkg-dev file ;;
    trial) echo debootstrap debian-archive-keyring git lintian xvfb xdotool imagemagick ;;
    *)
        echo "There is no package group called \"$1\"; try build, baker, test, bench, package, trial, lint, balance or fuzz." >&2
        return 2
        ;;
    esac
}

missing_packages() {
    local installed package
    # It fails if it has never heard of one of them, which only means that one is missing.
    installed=$(dpkg-query --show --showformat='<${Package} ${db:Status-Status}>' "$@" 2>/dev/null) || true
    for package; do
        [[ $installed == *"<$package installed>"* ]] || printf '%s ' "$package"
    done
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    if ((EUID != 0)); then
        command -v sudo >/dev/null || return
        apt=(sudo "${apt[@]}")
    fi
    # One broken source fails the update, though the others may hold all that is wanted.
    "${apt[@]}" update || true
    "${apt[@]}" install --yes --no-install-recommends "$@"
}

# Usage: require_packages GROUP...
# It leaves standard input and output alone, since they belong to the game.
require_packages() {
    local group names wanted missing
    names=$(for group; do packages_in_group "$group" || exit; done) || return
    read -ra wanted <<<"${names//$'\n'/ }"
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. If a step fails, install your system's equivalents of: ${wanted[*]}" >&2
        return 0
    fi
    read -ra missing <<<"$(missing_packages "${wanted[@]}")"
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    install_packages "${missing[@]}" </dev/null >&2 && return
    echo "Could not install the missing packages. Run this as root, then try again:" >&2
    echo "  apt-get update && apt-get install ${missing[*]}" >&2
    return 1
}
