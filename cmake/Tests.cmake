# Tests, examples, benchmarks and fuzz targets, all found by their file names.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
set(PLYBOARD_PYTHON python3 CACHE STRING "The Python, with pytest, that runs tests/**/test_*.py")
set(PLYBOARD_SHARED "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
  "Public test files; tests that need them skip where this folder is absent")
option(PLYBOARD_FUZZ "Link the fuzz targets with libFuzzer (clang only)" OFF)

set(timeout 300) # seconds, for each file of tests

# A file in one of these folders of tests/ or fuzz/ needs the program.
set(program_folders "^(tests|fuzz)/(os|store|uci|server|cli|web|windows)/")

add_library(plyboard_internals INTERFACE)
target_include_directories(plyboard_internals INTERFACE src tests)
target_compile_definitions(plyboard_internals INTERFACE _GNU_SOURCE)
target_link_libraries(plyboard_internals INTERFACE plyboard_static m
  $<TARGET_NAME_IF_EXISTS:plyboard_program>)

# Sets `result` to the files that match the patterns and that this configuration can build.
function(plyboard_find result)
  file(GLOB found CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  if(PLYBOARD_LIBRARY_ONLY)
    list(FILTER found EXCLUDE REGEX "${program_folders}")
  endif()
  if(NOT WIN32)
    list(FILTER found EXCLUDE REGEX "^tests/windows/")
  endif()
  list(REMOVE_ITEM found ${posix_tests})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Builds a/b/c.c as BUILD/a/b/c. Sets `target` to its target and `name` to a/b/c.
function(plyboard_executable file)
  cmake_path(REMOVE_EXTENSION file OUTPUT_VARIABLE name)
  cmake_path(GET name PARENT_PATH folder)
  cmake_path(GET name FILENAME stem)
  string(REPLACE "/" "_" target ${name})
  add_executable(${target} ${file})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${stem}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  target_link_libraries(${target} PRIVATE ${ARGN})
  if(WIN32)
    plyboard_launcher(${target})
  endif()
  set(target ${target} PARENT_SCOPE)
  set(name ${name} PARENT_SCOPE)
endfunction()

# Registers a test. Its folder is its label, and exit status 77 means that it was skipped.
function(plyboard_test name)
  string(REGEX REPLACE "^tests/" "" name ${name})
  string(REGEX MATCH "^[^/]+" label ${name})
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT ${timeout} SKIP_RETURN_CODE 77
    ENVIRONMENT "PLYBOARD_TEST_BUILD=${PROJECT_BINARY_DIR};PLYBOARD_TEST_SHARED=${PLYBOARD_SHARED}")
  if(NOT PLYBOARD_POSTGRES)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT PLYBOARD_TEST_POSTGRES=0)
  endif()
endfunction()

function(plyboard_python_tests)
  foreach(file IN LISTS ARGN)
    plyboard_test(${file} ${PLYBOARD_PYTHON} -m pytest -q ${file})
  endforeach()
endfunction()

if(WIN32)
  include(cmake/Wine.cmake)
endif()

plyboard_find(files tests/support/*.c)
add_library(plyboard_test_support STATIC ${files})
target_link_libraries(plyboard_test_support PUBLIC plyboard_internals PkgConfig::CMOCKA
  Threads::Threads)

# Tests can make an allocation fail: see tests/support/allocation.h.
include(CheckLinkerFlag)
check_linker_flag(C LINKER:--wrap=plb_nothing PLYBOARD_LINKER_WRAPS)
if(PLYBOARD_LINKER_WRAPS)
  target_compile_definitions(plyboard_test_support PRIVATE PLB_WRAP_ALLOCATION)
  target_link_options(plyboard_test_support INTERFACE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--undefined=__wrap_malloc)
endif()

plyboard_find(files tests/*/test_*.c)
foreach(file IN LISTS files)
  plyboard_executable(${file} plyboard_test_support)
  plyboard_test(${name} ${target})
endforeach()

# Examples see only what an installed library gives, and each must exit 0.
plyboard_find(files examples/*.c)
foreach(file IN LISTS files)
  plyboard_executable(${file} plyboard_shared)
  plyboard_test(${name} ${target})
endforeach()

# fuzz/AREA/NAME.c is a libFuzzer target. As a test, it runs over fuzz/seeds/NAME/.
if(PLYBOARD_FUZZ)
  add_library(plyboard_fuzz_driver OBJECT fuzz/sanitizer.c)
  target_link_options(plyboard_fuzz_driver INTERFACE -fsanitize=fuzzer)
  target_compile_options(plyboard_objects PRIVATE -fsanitize=fuzzer-no-link)
  if(TARGET plyboard_program)
    target_compile_options(plyboard_program PRIVATE -fsanitize=fuzzer-no-link)
  endif()
  # Searches and the generator compare no text, and tracing them would take most of the time.
  # They keep their sanitizers, and the generator its coverage.
  file(GLOB searches src/engine/*.c src/chess/mate/*.c)
  set_property(SOURCE ${searches} APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
  file(GLOB generators src/chess/movegen/kernel*.c)
  set_property(SOURCE ${generators} APPEND PROPERTY COMPILE_OPTIONS
    -fno-sanitize-coverage=trace-cmp)
else()
  add_library(plyboard_fuzz_driver OBJECT fuzz/replay.c)
endif()
plyboard_find(files fuzz/*/*.c)
if(NOT PLYBOARD_POSTGRES)
  list(REMOVE_ITEM files fuzz/store/notifications.c)
endif()
foreach(file IN LISTS files)
  plyboard_executable(${file} plyboard_internals plyboard_fuzz_driver)
  target_include_directories(${target} PRIVATE fuzz)
  cmake_path(GET file STEM stem)
  plyboard_find(seeds fuzz/seeds/${stem}/*)
  plyboard_test(${name} ${target} ${seeds})
endforeach()

if(NOT PLYBOARD_LIBRARY_ONLY)
  plyboard_executable(tests/server/seams.c plyboard_internals) # for test_seams.py
  plyboard_executable(tests/uci/faulty_engine.c)
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE)
  target_link_libraries(${target} PRIVATE $<$<PLATFORM_ID:Windows>:plyboard_resources>) # for UTF-8
  add_dependencies(tests_uci_test_external ${target})
  target_compile_definitions(tests_uci_test_external PRIVATE FAULTY_PATH="$<TARGET_FILE:${target}>")
endif()

if(WIN32 AND NOT PLYBOARD_LIBRARY_ONLY)
  plyboard_launcher(plyboard)
  plyboard_executable(tests/windows/close_window.c)
  add_custom_target(windows_tests) # all that tests/windows/ needs
  add_dependencies(windows_tests plyboard plyboard_shared tests_uci_faulty_engine ${target}
    tests_windows_test_waker)
  plyboard_find(files tests/*/test_*.py)
  list(FILTER files INCLUDE REGEX "^tests/(cli|limits|server|store|uci|windows)/")
  plyboard_python_tests(${files})
elseif(NOT PLYBOARD_LIBRARY_ONLY)
  plyboard_find(files bench/*.c tools/*.c)
  foreach(file IN LISTS files)
    plyboard_executable(${file} plyboard_internals)
    plyboard_find(parts ${name}/*.c) # a folder of the same name holds its other files
    target_sources(${target} PRIVATE ${parts})
  endforeach()

  plyboard_find(files tests/*/test_*.py)
  plyboard_python_tests(${files})
  include(cmake/PythonTests.cmake)
  # The longest, so it starts first.
  set_tests_properties(postgres/test_server_suite.py PROPERTIES COST 100)

  # The page's tests drive Chromium. They need the npm packages that web/tools installs.
  plyboard_test(web/tools scripts/web-tools)
  set_tests_properties(web/tools PROPERTIES FIXTURES_SETUP web_tools)
  plyboard_find(files web/tests/*.test.ts)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    plyboard_test(web/${stem} node web/tests/run.js ${file})
    set_tests_properties(web/${stem} PROPERTIES FIXTURES_REQUIRED web_tools)
  endforeach()
  # By their names they would come last, and then run alone.
  set_tests_properties(web/tournaments web/trouble PROPERTIES COST 10)

  # The JavaScript package has a build of its own, which no sanitizer would reach.
  if(NOT PLYBOARD_SANITIZE)
    plyboard_test(js/build scripts/build-js)
    set_tests_properties(js/build PROPERTIES FIXTURES_SETUP js_package COST 90)
    plyboard_find(files bindings/js/tests/*.test.ts)
    foreach(file IN LISTS files)
      cmake_path(GET file STEM stem)
      plyboard_test(js/${stem} node bindings/js/run.js ${file})
      set_tests_properties(js/${stem} PROPERTIES FIXTURES_REQUIRED js_package)
    endforeach()
  endif()
endif()
