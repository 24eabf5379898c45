# One file for any Linux on CMAKE_SYSTEM_PROCESSOR. scripts/cross-configure supplies the libraries.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_C_COMPILER ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu-gcc)
# libiconv and libnames replace the parts of glibc that would load shared libraries: see packaging/static.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_FIND_ROOT_PATH)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-pie -L${CMAKE_FIND_ROOT_PATH}/lib \
-Wl,--whole-archive -liconv -lnames -Wl,--no-whole-archive -lunistring")
include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
