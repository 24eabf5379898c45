# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # shares its variables with prefix.sh
# The program's libraries for Windows. Their configure scripts would take minutes, so these recipes
# compile just the files that the program needs.

triplet=x86_64-w64-mingw32
cc=$triplet-gcc-win32
ar=$triplet-ar
tools=(gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev gcc libc6-dev tcl)
libraries=(zlib runtime libevent zstd nettle unistring cmocka sqlite)

# Debian builds this one for Windows itself.
add_zlib() {
    version=$(dpkg-query -W -f '${Version}' libz-mingw-w64-dev)
    cp "/usr/$triplet/lib/libz.a" "$prefix/lib"
    describe zlib -lz
    keep_license zlib /usr/share/doc/libz-mingw-w64-dev/copyright
}

# The compiler links it in.
add_runtime() {
    version=$(dpkg-query -W -f '${Version}' mingw-w64-common)
    keep_license mingw-w64 /usr/share/doc/mingw-w64-common/copyright
}

add_libevent() {
    enter_source libevent
    cp -r include/event2 "$prefix/include"
    # The configuration that libevent supplies is for an old Visual C, which had no <stdint.h>.
    sed 's/^#define EVENT__ssize_t .*/#define EVENT__ssize_t ssize_t\n#define EVENT__HAVE_STDINT_H 1\
#define EVENT__HAVE_UINT64_T 1\n#define EVENT__HAVE_UINT32_T 1\n#define EVENT__HAVE_UINT16_T 1\
#define EVENT__HAVE_UINT8_T 1\n#define EVENT__HAVE_UINTPTR_T 1\n#define EVENT__HAVE_STRTOLL 1/' \
        WIN32-Code/nmake/event2/event-config.h >"$prefix/include/event2/event-config.h"
    local flags="-I$prefix/include -IWIN32-Code -IWIN32-Code/nmake -Icompat -D_WIN32_WINNT=0x0600"
    archive event_core "$flags" {event,event_iocp,buffer,buffer_iocp,listener,evmap,log}.c \
        bufferevent{,_sock,_pair,_filter,_ratelim,_async}.c evutil{,_rand,_time}.c \
        {strlcpy,signal,evthread,evthread_win32,win32select}.c
    archive event_extra "$flags" http.c
    describe libevent_core "-levent_core -lws2_32 -liphlpapi"
    describe libevent_extra "-levent_extra -levent_core -lws2_32 -liphlpapi"
    keep_license libevent LICENSE
}

add_zstd() {
    enter_source libzstd
    cp lib/{zstd,zstd_errors}.h "$prefix/include"
    archive zstd -DZSTD_DISABLE_ASM lib/{common,decompress}/*.c
    describe libzstd -lzstd
    keep_license libzstd LICENSE
}

add_nettle() {
    enter_source nettle
    local major minor
    IFS=.- read -r major minor _ <<<"$version"
    sed "s/@MAJOR_VERSION@/$major/; s/@MINOR_VERSION@/$minor/; s/@[A-Z_]*@/0/" version.h.in >version.h
    mkdir -p "$prefix/include/nettle"
    cp ./*.h "$prefix/include/nettle"
    archive nettle "" sha{1,256}{,-compress}.c base{16,64}-encode.c memeql-sec.c write-be32.c
    describe nettle -lnettle
    keep_license nettle debian/copyright
}

add_unistring() {
    enter_source libunistring
    cd lib || return
    local header
    for header in uni{types,str,case,norm,ctype} unistring/woe32dll unicase/special-casing; do
        sed -E -e 's,<unistring/(std[a-z]*.h)>,<\1>,; s/@DLL_VARIABLE@//; s/HAVE_LIBUNISTRING/1/' \
            -e 's/[A-Z_]*HAVE_INLINE/0/' \
            "$header.in.h" >"$header.h"
    done
    cp --parents uni{types,str,case,norm}.h unistring/*.h "$prefix/include"
    printf '#define %s\n' _GL_ATTRIBUTE_{CONST,PURE,MAYBE_UNUSED,FALLTHROUGH,MALLOC} _GL_UNUSED \
        '_GL_CMP(a, b) (((a) > (b)) - ((a) < (b)))' >config.h
    archive unistring -I. unistr/u8-{cpy,mbtouc,mbtouc-unsafe,uctomb}.c \
        unicase/{u8-{casefold,ct-casefold,casemap},empty-{prefix,suffix}-context}.c \
        unicase/{tocasefold,cased,ignorable,special-casing}.c \
        uninorm/{u8-normalize,nf*,*composition,decompos{e-internal,ing-form,ition-table}}.c \
        unictype/{combiningclass,pr_soft_dotted}.c
    keep_license libunistring ../debian/copyright
}

add_cmocka() {
    enter_source cmocka
    cp include/cmocka.h "$prefix/include"
    archive cmocka "-Iinclude $(printf -- '-DHAVE_%s ' {MALLOC,INTTYPES,SIGNAL,STRINGS,IO}_H \
        {,V}SNPRINTF GCC_THREAD_LOCAL_STORAGE STRUCT_TIMESPEC)" src/cmocka.c
    describe cmocka -lcmocka
}

add_sqlite() {
    enter_source sqlite3
    mkdir joined
    cd joined || return
    make -s -f ../Makefile.linux-gcc TOP=.. BCC="gcc -w" sqlite3.c >/dev/null
    cp sqlite3.h "$prefix/include"
    # Those of Debian's options that bear on the store.
    archive sqlite3 "$(printf -- '-DSQLITE_%s ' SECURE_DELETE OMIT_LOOKASIDE OMIT_LOAD_EXTENSION \
        LIKE_DOESNT_MATCH_BLOBS ENABLE_MATH_FUNCTIONS MAX_SCHEMA_RETRY=25 \
        MAX_VARIABLE_NUMBER=250000)" sqlite3.c
    describe sqlite3 -lsqlite3
    keep_license sqlite3 ../LICENSE.md
}

# Without TLS, which would need OpenSSL.
add_libpq() {
    enter_source postgresql-15
    ./configure --quiet --host="$triplet" --without-{zlib,readline} CC="$cc" ZIC=true \
        CFLAGS="${CFLAGS:--O2}" 2>errors || { cat errors >&2 && return 1; }
    make -s -C src/backend generated-headers >/dev/null
    make -s -j "$(nproc)" -C src/port libpgport_shlib.a
    make -s -j "$(nproc)" -C src/common libpgcommon_shlib.a
    make -s -j "$(nproc)" -C src/interfaces/libpq libpq.dll
    # One object with only what libpq uses of those two archives. Whole, they would replace
    # functions of the C library, such as getopt_long(), for the program too.
    rm src/interfaces/libpq/win32ver.o
    "$triplet-ld" -r -o libpq.o src/interfaces/libpq/*.o src/common/libpgcommon_shlib.a \
        src/port/libpgport_shlib.a
    "$ar" rcs "$prefix/lib/libpq.a" libpq.o
    cp src/interfaces/libpq/libpq-fe.h src/include/{postgres_ext,pg_config_ext}.h "$prefix/include"
    # Loading shell32.dll slows each start, so it waits until libpq looks for a password file.
    printf '%s\n' 'LIBRARY shell32.dll' EXPORTS SHGetFolderPathA >shell32.def
    "$triplet-dlltool" --input-def shell32.def --output-delaylib "$prefix/lib/libshell32_delayed.a"
    describe libpq "-lpq -lshell32_delayed -lws2_32 -lsecur32"
    keep_license postgresql-15 COPYRIGHT
}
