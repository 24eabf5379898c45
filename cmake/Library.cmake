# libplyboard, static and shared, and what other projects need to find it.
plyboard_sources(library_sources base chess snakes rating pgn engine tournament match)

add_library(plyboard_objects OBJECT ${library_sources})
set_target_properties(plyboard_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(plyboard_objects PRIVATE include src)
target_compile_options(plyboard_objects PRIVATE -fno-semantic-interposition)

# On x86-64 the generator, the evaluation and the PGN loop are also compiled for newer processors,
# and chosen at run time.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ stddef.h PLYBOARD_X86_64)
if(PLYBOARD_X86_64 AND NOT PLYBOARD_PORTABLE)
  target_compile_definitions(plyboard_objects PRIVATE PLB_WITH_X86_KERNELS)
  set(bmi2 -mbmi -mbmi2 -mpopcnt -mavx2)
  # On Windows gcc aligns the stack to 16 bytes only, yet spills wider vectors as if they were
  # aligned (its bug 54412). Without optimisation, gcc 12 crashes on these files.
  if(WIN32 AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    target_compile_options(plyboard_objects PRIVATE -Wa,-muse-unaligned-vector-move)
    list(APPEND bmi2 $<$<NOT:$<CONFIG:Release>>:-O2>)
  endif()
  set_property(SOURCE src/chess/movegen/kernel_bmi2.c src/engine/evaluate_bmi2.c
    src/pgn/parse/plain_moves_bmi2.c PROPERTY COMPILE_OPTIONS ${bmi2})
  set_property(SOURCE src/chess/movegen/kernel_avx512.c PROPERTY COMPILE_OPTIONS ${bmi2}
    -mavx512bw -mavx512vbmi2 -mavx512vpopcntdq)
endif()

add_library(plyboard_static STATIC $<TARGET_OBJECTS:plyboard_objects>)
add_library(plyboard_shared SHARED $<TARGET_OBJECTS:plyboard_objects>)
set_target_properties(plyboard_static PROPERTIES EXPORT_NAME static)
set_target_properties(plyboard_shared PROPERTIES EXPORT_NAME plyboard
  VERSION ${PROJECT_VERSION} SOVERSION 0)
if(WIN32)
  # Marking the functions for export would make every program that links them statically export
  # them too.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packaging/symbols.txt)
  file(READ packaging/symbols.txt exports)
  file(CONFIGURE OUTPUT plyboard.def CONTENT "LIBRARY libplyboard.dll\nEXPORTS\n@exports@" @ONLY)
  target_sources(plyboard_shared PRIVATE ${PROJECT_BINARY_DIR}/plyboard.def)
  install(FILES ${PROJECT_BINARY_DIR}/plyboard.def TYPE LIB)
endif()
add_library(plyboard::static ALIAS plyboard_static)
add_library(plyboard::plyboard ALIAS plyboard_shared)

foreach(library plyboard_static plyboard_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME plyboard)
  target_include_directories(${library} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${library} PRIVATE m)
endforeach()

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/plyboard)
write_basic_package_version_file(plyboardConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
# plyboard.pc finds the rest from its own place, so `cmake --install --prefix` works.
file(RELATIVE_PATH pc_to_include
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/plyboard.pc.in plyboard.pc @ONLY)

install(TARGETS plyboard_static plyboard_shared EXPORT plyboard)
install(DIRECTORY include/plyboard TYPE INCLUDE)
install(EXPORT plyboard NAMESPACE plyboard:: FILE plyboardConfig.cmake DESTINATION ${package_dir})
install(FILES ${PROJECT_BINARY_DIR}/plyboardConfigVersion.cmake DESTINATION ${package_dir})
install(FILES ${PROJECT_BINARY_DIR}/plyboard.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
