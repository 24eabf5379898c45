# The plyboard program. All of it but main() is a static library, so that tests can link it.
find_package(PkgConfig REQUIRED)
pkg_check_modules(PROGRAM_DEPS REQUIRED IMPORTED_TARGET zlib libzstd
  libevent_core libevent_extra nettle sqlite3)
find_library(UNISTRING_LIBRARY unistring REQUIRED)
include(cmake/Embed.cmake)

plyboard_sources(program_sources os store uci server cli)
list(FILTER program_sources EXCLUDE REGEX "/src/(cli/main\\.c|os/(posix|win32)/[^/]*)$")

add_library(plyboard_program STATIC ${program_sources})
target_include_directories(plyboard_program PUBLIC src)
target_link_libraries(plyboard_program PUBLIC
  plyboard_static PkgConfig::PROGRAM_DEPS ${UNISTRING_LIBRARY} m)
include(cmake/System.cmake)
set(openapi ${PROJECT_SOURCE_DIR}/src/server/api/openapi)
file(GLOB openapi_files CONFIGURE_DEPENDS RELATIVE ${openapi} ${openapi}/*.json)
list(REMOVE_ITEM openapi_files base.json)
plyboard_embed(plyboard_program embedded_api ${openapi} base.json ${openapi_files})
include(cmake/Page.cmake)
include(cmake/Postgres.cmake)

add_executable(plyboard src/cli/main.c)
target_link_libraries(plyboard PRIVATE plyboard_program)
install(TARGETS plyboard)
