# shellcheck shell=bash
# shellcheck disable=SC2034 # the scripts that source this file use the lists
# The Debian packages that each job needs, and the steps that the scripts share.

build_packages=(gcc libc6-dev make cmake pkg-config zlib1g-dev libzstd-dev
    libevent-dev nettle-dev libsqlite3-dev libpq-dev libunistring-dev)
test_packages=(libcmocka-dev stockfish python3-dev python3-pytest python3-websocket zstd
    chromium-headless-shell g++ curl jq postgresql nginx-light openssl libfaketime pgn-extract
    polyglot)
wasm_packages=(make clang-14 lld-14 wasi-libc libclang-rt-14-dev-wasm32)
ci_packages=(clang clang-format clang-tidy libclang-rt-14-dev ninja-build shellcheck
    firefox-esr webkit2gtk-driver xvfb xauth)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. If the build fails, install the equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        # Any Node.js will do, and Debian's would conflict with one from its makers.
        case $package in nodejs | npm) ! command -v npm >/dev/null || continue ;; esac
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt-get: ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Any Node from 18 on builds the page, and one from elsewhere may conflict with Debian's.
install_node() {
    command -v npm >/dev/null || install_packages nodejs npm
}

# Installs what a folder's package-lock.json lists, unless that is there already.
install_npm_packages() {
    local installed=$1/node_modules/.installed-lock.json
    ! cmp -s "$1/package-lock.json" "$installed" || return 0
    echo "Installing in $1/node_modules with npm" >&2
    (cd "$1" && npm ci --ignore-scripts --prefer-offline --loglevel=error >&2)
    cp "$1/package-lock.json" "$installed"
}

# Debian 12 lacks python-chess, which the tests compare with, ruff and geckodriver; conda-forge has them.
python_tools=$PWD/build/python
python_packages=(python=3.11 chess=1.11 pytest websocket-client ruff mypy pip scikit-build-core numpy
    geckodriver)

install_python_tools() {
    local installed=$python_tools/.installed-packages action=create
    ! cmp -s <(echo "${python_packages[*]}") "$installed" || return 0
    command -v micromamba >/dev/null || return 1
    echo "Installing in build/python with micromamba: ${python_packages[*]}" >&2
    [[ ! -d $python_tools/conda-meta ]] || action=install
    micromamba $action -y -q -p "$python_tools" -c conda-forge "${python_packages[@]}" >/dev/null &&
        echo "${python_packages[*]}" >"$installed"
}

# build_and_test FOLDER [CTEST_OPTION...]
build_and_test() {
    echo "Building in $1" >&2
    cmake --build "$1" --parallel "$(nproc)" | sed '/^\[ *[0-9][0-9/%]*\] /d'
    # Many tests wait on clocks and sockets, so there are two for each core. A server's searches run
    # at low priority, and the other tests would starve them unless theirs is fairly low too.
    nice -n 14 ctest --test-dir "$1" --parallel "$((2 * $(nproc)))" --output-on-failure \
        --no-tests=error "${@:2}"
}
