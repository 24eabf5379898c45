# The part of src/os/ that is for this system, and what it needs.
target_compile_definitions(plyboard_program PUBLIC _FILE_OFFSET_BITS=64)

if(WIN32)
  plyboard_sources(system_sources os/win32)
  target_sources(plyboard_program PRIVATE ${system_sources})
  target_compile_definitions(plyboard_program PUBLIC _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOGDI)
  target_link_libraries(plyboard_program PUBLIC ws2_32 iphlpapi bcrypt)
  target_link_options(plyboard_program INTERFACE LINKER:--stack,8388608) # OS_STACK_SIZE

  # Every program that uses src/os/ needs the manifest.
  enable_language(RC)
  configure_file(packaging/windows/plyboard.rc.in plyboard.rc @ONLY)
  add_library(plyboard_resources OBJECT ${PROJECT_BINARY_DIR}/plyboard.rc)
  target_link_libraries(plyboard_program INTERFACE $<TARGET_OBJECTS:plyboard_resources>)
  add_dependencies(plyboard_program plyboard_resources)
  return()
endif()

plyboard_sources(system_sources os/posix)
target_sources(plyboard_program PRIVATE ${system_sources})
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
target_link_libraries(plyboard_program PUBLIC Iconv::Iconv Threads::Threads)

# Beyond POSIX.1-2008, src/os/posix/ takes for granted only what macOS and the BSDs have too:
# flock(), getifaddrs(), getentropy(), and asking for the terminal's size and the processors' number.
if(PLYBOARD_PLAIN_POSIX)
  target_compile_definitions(plyboard_program PUBLIC _DEFAULT_SOURCE)
  return()
endif()
target_compile_definitions(plyboard_program PUBLIC _GNU_SOURCE)

function(plyboard_check_extra name symbol header)
  set(CMAKE_REQUIRED_DEFINITIONS -D_GNU_SOURCE)
  set(CMAKE_REQUIRED_LIBRARIES Threads::Threads)
  check_symbol_exists(${symbol} ${header} PLB_HAVE_${name})
  if(PLB_HAVE_${name})
    set_property(SOURCE ${system_sources} APPEND PROPERTY COMPILE_DEFINITIONS PLB_HAVE_${name})
  endif()
endfunction()

plyboard_check_extra(ADDCLOSEFROM posix_spawn_file_actions_addclosefrom_np spawn.h)
plyboard_check_extra(CONDATTR_SETCLOCK pthread_condattr_setclock pthread.h)
plyboard_check_extra(OFD_LOCKS F_OFD_SETLK fcntl.h)
plyboard_check_extra(PIPE2 pipe2 unistd.h)
plyboard_check_extra(SCHED_GETAFFINITY sched_getaffinity sched.h)
plyboard_check_extra(THREAD_NICENESS __linux__ stddef.h)
