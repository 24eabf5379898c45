# What the tests need when they are built for Windows, to run under Wine: see scripts/test-windows.

# Beside each NAME.exe goes a script called NAME, which the Python tests start as they would the
# program itself. It keeps its process id, so their signals reach the program. Windows has no SIGXFSZ,
# so a write past the limit on file size must only fail.
function(plyboard_launcher target)
  file(GENERATE OUTPUT $<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>
    CONTENT "#!/bin/sh\ntrap '' XFSZ\nexec wine \"$0.exe\" \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()

set(timeout 600) # every call on a socket goes through Wine's server

target_compile_options(plyboard_internals INTERFACE
  -include ${PROJECT_SOURCE_DIR}/tests/support/mingw.h)

set(posix_tests tests/server/test_listener.c tests/server/test_unsent.c fuzz/server/api.c
  fuzz/uci/uci_commands.c)
foreach(file IN LISTS posix_tests)
  plyboard_test(${file} sh -c "echo 'skipped: it is written with sockets or streams of POSIX' && exit 77")
endforeach()
