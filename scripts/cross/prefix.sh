# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/cross-configure sets cache, and a target's file the tools
# Builds static libraries from Debian's packages into $prefix.

# apt-get with lists of its own, which cover the source packages and the target's architecture at
# the machine's Debian mirrors. The machine's own sources and lists stay as they are.
private_apt() {
    local apt=$cache/apt
    local options=(-qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)"
        -o Dir::State::Status=/dev/null -o APT::Get::List-Cleanup=false
        -o APT::Architecture="${architecture:-amd64}")
    if [[ ! -e $work/updated ]]; then
        mkdir -p "$apt/lists/partial"
        # Container images come without lists.
        [[ $(debian_suites) ]] || as_root apt-get update -qq
        local key=signed-by=/usr/share/keyrings/debian-archive-keyring.gpg
        debian_suites | sed "s|^|deb-src [$key] |" >"$apt/sources.list"
        [[ ! ${architecture:-} ]] ||
            debian_suites | sed "s|^|deb [$key arch=$architecture] |" >>"$apt/sources.list"
        apt-get "${options[@]}" update
        touch "$work/updated"
    fi
    apt-get "${options[@]}" "$@"
}

debian_suites() {
    # shellcheck disable=SC2016 # apt-get expands these
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u
}

# Unpacks a source package, with Debian's patches, and enters it.
enter_source() {
    private_apt source --download-only "$1" >/dev/null
    dpkg-source -q --no-check --extract ./*.dsc source >/dev/null
    cd source || return
    version=$(sed -n 's/^Version: //p;T;q' ../*.dsc)
}

# archive NAME 'FLAGS' FILE... compiles the files into libNAME.a.
archive() {
    local library=$prefix/lib/lib$1.a objects
    objects=$(mktemp -d -p .)
    # shellcheck disable=SC2086 # the flags are lists of words
    printf '%s\n' "${@:3}" | awk -v folder="$objects" '{ print $0, "-o", folder "/" NR ".o" }' |
        xargs -L 1 -P "$(nproc)" "$cc" -c -Werror=implicit ${CFLAGS:--O2} $2
    rm -f "$library"
    "$ar" rcs "$library" "$objects"/*.o
}

# describe MODULE 'LINKER FLAGS' writes MODULE.pc, for pkg-config.
describe() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: $version" "Libs: -L$prefix/lib $2" \
        "Cflags: -I$prefix/include" >"$prefix/lib/pkgconfig/$1.pc"
}

# keep_license SOURCE_PACKAGE FILE keeps a licence for scripts/package, which puts it in the program.
keep_license() {
    cat <(printf '\n\n==== %s %s ====\n\n' "$1" "$version") "$2" >"$prefix/licenses/$1"
}

# Runs the function add_NAME for each name, in an empty folder, unless it has run as it now stands.
add_libraries() {
    local name
    mkdir -p "$prefix"/{include,lib/pkgconfig,licenses,built}
    for name; do
        ! cmp -s <(declare -f "add_$name") "$prefix/built/$name" || continue
        echo "Adding $name to $prefix" >&2
        mkdir "$work/$name"
        (
            cd "$work/$name" || exit
            "add_$name"
        )
        declare -f "add_$name" >"$prefix/built/$name"
    done
}
