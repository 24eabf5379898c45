cmake_minimum_required(VERSION 3.20)

# The version is written in one place, the public header.
file(STRINGS include/plyboard/base.h version REGEX "^#define PLB_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version . version)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/plyboard/base.h)

project(plyboard VERSION ${version} LANGUAGES C
  DESCRIPTION "A referee for chess, its variants, and snakes and ladders")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
string(COMPARE NOTEQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" embedded)
option(PLYBOARD_LIBRARY_ONLY "Build only libplyboard, which needs nothing but libc" ${embedded})
option(PLYBOARD_POSTGRES "Let the program use PostgreSQL, which needs libpq" ON)
option(PLYBOARD_TESTS "Build the tests, examples, benchmarks and fuzz targets" OFF)
option(PLYBOARD_PYTHON_MODULE "Build the extension module of the Python package" OFF)
option(PLYBOARD_PORTABLE "Leave out the code for particular processors" OFF)
option(PLYBOARD_WERROR "Treat warnings as errors" OFF)
set(PLYBOARD_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Library.cmake)
if(NOT PLYBOARD_LIBRARY_ONLY)
  include(cmake/Program.cmake)
  include(cmake/Package.cmake)
endif()
if(PLYBOARD_PYTHON_MODULE)
  include(cmake/Python.cmake)
endif()
if(PLYBOARD_TESTS)
  enable_testing()
  include(cmake/Tests.cmake)
endif()
