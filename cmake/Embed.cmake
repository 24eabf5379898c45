# Puts files into the program.
#
#   plyboard_embed(TARGET SYMBOL FOLDER FILE...)
#
# defines `const embedded_file SYMBOL[]` (see src/server/util/embedded.h) in TARGET. Each FILE is named
# by its path from FOLDER, and may be the output of a custom command. A FILE with * stands for
# those that match it when the others have been made.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(plyboard_embed target symbol folder)
    set(output ${PROJECT_BINARY_DIR}/embedded/${symbol}.c)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    list(FILTER paths EXCLUDE REGEX "\\*$")
    list(JOIN ARGN "," names)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DSYMBOL=${symbol} -DFOLDER=${folder}
        -DNAMES=${names} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
    target_sources(${target} PRIVATE ${output})
  endfunction()
  return()
endif()

# The command above runs this file as a script, which writes the C source.
string(REPLACE "," ";" patterns "${NAMES}")
set(names "")
foreach(pattern IN LISTS patterns)
  if(pattern MATCHES "\\*$")
    file(GLOB pattern RELATIVE "${FOLDER}" "${FOLDER}/${pattern}")
  endif()
  list(APPEND names ${pattern})
endforeach()
set(arrays "")
set(rows "")
set(index 0)
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" hex HEX)
  file(SHA256 "${FOLDER}/${name}" digest)
  string(SUBSTRING ${digest} 0 16 digest)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}0};\n")
  string(APPEND rows "  {\"${name}\", file${index}, sizeof file${index} - 1, \"${digest}\"},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"server/util/embedded.h\"\n${arrays}"
  "const embedded_file ${SYMBOL}[] = {\n${rows}  {0}\n};\n")
