# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # shares its variables with prefix.sh
# The program's libraries for a static file. Debian's own archives serve, glibc among them: musl's
# malloc and string functions are slower.

triplet=${target#linux-}-linux-gnu
cc=$triplet-gcc
ar=$triplet-ar
case $target in
linux-x86_64) architecture=amd64 ;;
linux-aarch64) architecture=arm64 ;;
esac
if [[ $architecture == "$(dpkg --print-architecture)" ]]; then
    tools=(python3 gcc libc6-dev)
else
    tools=(python3 "gcc-${triplet/_/-}" "libc6-dev-$architecture-cross")
fi
libraries=(archives iconv names)

# take PACKAGE PACKAGE_WITH_LICENSE ARCHIVE... copies the archives, and all else stays in files/.
take() {
    private_apt download "$1" "$2"
    dpkg-deb --extract "$1"_*.deb files
    dpkg-deb --extract "$2"_*.deb files
    local name source
    for name in "${@:3}"; do
        cp "files/usr/lib/$triplet/lib$name.a" "$prefix/lib"
    done
    # shellcheck disable=SC2016 # dpkg-deb expands these
    read -r source version < <(dpkg-deb --show \
        --showformat '${source:Package} ${source:Version}\n' "$1"_*.deb)
    keep_license "$source" "files/usr/share/doc/$2/copyright"
}

add_archives() {
    take zlib1g-dev zlib1g z
    describe zlib -lz
    take libzstd-dev libzstd1 zstd
    describe libzstd -lzstd
    take nettle-dev libnettle8 nettle
    describe nettle -lnettle
    take libsqlite3-dev libsqlite3-0 sqlite3
    describe sqlite3 -lsqlite3
    take libunistring-dev libunistring2 unistring
    take libevent-dev libevent-core-2.1-7 event_core event_extra
    describe libevent_core -levent_core
    describe libevent_extra "-levent_extra -levent_core"
    cp -r files/usr/include/* "$prefix/include"
    # That of the cross compiler lacks Debian's security updates.
    take libc6-dev libc6 c
}

add_iconv() {
    enter_source musl
    keep_license musl COPYRIGHT
    cd src/locale || return
    python3 "$top/packaging/static/more_encodings.py"
    archive iconv "-I$top/packaging/static -I$prefix/include" iconv.c iconv_close.c
}

add_names() {
    archive names "" "$top/packaging/static/names.c"
}
