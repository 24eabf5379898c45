# The plyboard program. All of it but main() is a static library, so that tests can link it.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(PROGRAM_DEPS REQUIRED IMPORTED_TARGET zlib libzstd
  libevent_core libevent_extra nettle sqlite3)
find_library(UNISTRING_LIBRARY unistring REQUIRED)
include(cmake/Embed.cmake)

plyboard_sources(program_sources os store uci server cli)
list(REMOVE_ITEM program_sources ${PROJECT_SOURCE_DIR}/src/cli/main.c)

add_library(plyboard_program STATIC ${program_sources})
target_include_directories(plyboard_program PUBLIC src)
target_compile_definitions(plyboard_program PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(plyboard_program PUBLIC
  plyboard_static PkgConfig::PROGRAM_DEPS ${UNISTRING_LIBRARY} Threads::Threads m)
set(openapi ${PROJECT_SOURCE_DIR}/src/server/api/openapi)
file(GLOB openapi_files CONFIGURE_DEPENDS RELATIVE ${openapi} ${openapi}/*.json)
list(REMOVE_ITEM openapi_files base.json)
plyboard_embed(plyboard_program embedded_api ${openapi} base.json ${openapi_files})
include(cmake/Page.cmake)
include(cmake/Postgres.cmake)

add_executable(plyboard src/cli/main.c)
target_link_libraries(plyboard PRIVATE plyboard_program)
install(TARGETS plyboard)
