# shellcheck shell=bash
# shellcheck disable=SC2034 # the scripts that source this file use the lists
# The Debian packages that each job needs, and the steps that the scripts share.

build_packages=(gcc libc6-dev make cmake pkg-config zlib1g-dev libzstd-dev
    libevent-dev nettle-dev libsqlite3-dev libpq-dev libunistring-dev)
test_packages=(libcmocka-dev stockfish python3-dev python3-pytest python3-websocket zstd
    chromium-headless-shell g++ curl jq openssl libfaketime pgn-extract polyglot)
wasm_packages=(clang-14 lld-14 wasi-libc libclang-rt-14-dev-wasm32)
ci_packages=(clang clang-format clang-tidy libclang-rt-14-dev ninja-build shellcheck mingw-w64-x86-64-dev
    firefox-esr webkit2gtk-driver xvfb xauth)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# `sudo -v` alone would ask a password of some users whose commands need none.
can_be_root() {
    ((EUID == 0)) || { command -v sudo >/dev/null && sudo true; }
}

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. If the build fails, install the equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        # Any Node.js from 18 on will do, and Debian's would conflict with one from its makers.
        case $package in nodejs | npm) ! command -v npm >/dev/null || continue ;; esac
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt-get: ${missing[*]}" >&2
    if ! can_be_root; then
        echo "That needs root, and you cannot use sudo. Have root run this, and then try again:" >&2
        echo "    apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
        exit 1
    fi
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# The packages that the named ones need directly.
dependencies() {
    LC_ALL=C apt-cache depends "$@" | sed -n 's/^  Depends: \([^<]\)/\1/p'
}

# The tests start PostgreSQL and nginx themselves. Installing those packages would also start each
# as a service and make a cluster, so what the machine lacks is only unpacked, in build/servers.
unpack_servers() {
    local folder=build/servers wanted=() server
    compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || command -v initdb >/dev/null ||
        [[ -d $folder/postgresql ]] || wanted+=(postgresql)
    PATH=$PATH:/usr/sbin command -v nginx >/dev/null || [[ -d $folder/nginx ]] || wanted+=(nginx)
    ((${#wanted[@]})) || return 0
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. Some tests need you to install: ${wanted[*]}" >&2
        return
    fi
    ! can_be_root || as_root apt-get update -qq >&2
    mkdir -p build
    if ((EUID == 0)) && [[ ! -e $folder ]]; then
        # Root's tests run PostgreSQL as nobody, who cannot read a checkout in /root.
        install -d -m 755 /var/cache/plyboard-tests
        ln -sfn /var/cache/plyboard-tests "$folder"
    fi
    for server in "${wanted[@]}"; do
        [[ -d $folder/$server ]] || unpack_server "$server" "$folder/$server"
    done
}

# unpack_server NAME FOLDER
unpack_server() (
    packages=("$1")
    # "postgresql" only names the current version, and its client is a package apart.
    if [[ $1 == postgresql ]]; then
        package=$(dependencies postgresql | grep -x 'postgresql-[0-9]*')
        packages=("$package" "${package/-/-client-}")
    fi
    mapfile -t libraries < <(dependencies "${packages[@]}" | grep -E '^(lib|zlib|tzdata)' | sort -u)
    install_packages "${libraries[@]}"
    echo "Unpacking in $2: ${packages[*]}" >&2
    umask 022
    downloads=$(mktemp -d)
    trap 'rm -r "$downloads"' EXIT
    ((EUID != 0)) || chown _apt "$downloads" # the user that root's apt-get downloads as
    (cd "$downloads" && apt-get download -qq "${packages[@]}")
    mkdir -p "$2.part"
    for package in "$downloads"/*.deb; do
        dpkg-deb --extract "$package" "$2.part"
    done
    mv "$2.part" "$2"
)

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
