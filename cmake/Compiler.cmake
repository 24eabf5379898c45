# Flags for everything that this project compiles.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
  -Wvla -Wformat=2 -Wundef -Wwrite-strings)
# The library views the public, opaque plb_position as its own private struct.
add_compile_options(-fno-strict-aliasing)

if(PLYBOARD_WERROR)
  add_compile_options(-Werror)
endif()
if(PLYBOARD_PORTABLE)
  add_compile_definitions(PLB_PORTABLE)
endif()
if(PLYBOARD_SANITIZE)
  add_compile_options(-fsanitize=${PLYBOARD_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${PLYBOARD_SANITIZE})
  add_compile_definitions(PLB_SANITIZED)
endif()

# Sets `result` to the C files in and under the named folders of src/.
function(plyboard_sources result)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${found} PARENT_SCOPE)
endfunction()
