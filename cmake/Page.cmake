# The page. A source package brings it ready-built in web/dist; otherwise npm and esbuild build it
# in the build folder, which leaves the source tree untouched.
set(web ${PROJECT_SOURCE_DIR}/web)
set(page_files index.html.gz app.js.gz app.css.gz icon.svg.gz licenses.txt.gz)

if(EXISTS ${web}/dist/index.html.gz)
  message(STATUS "Using the ready-built page in web/dist")
  plyboard_embed(plyboard_program embedded_page ${web}/dist ${page_files} assets/*)
  return()
endif()

find_program(PLYBOARD_NODE NAMES node nodejs)
find_program(PLYBOARD_NPM npm)
if(NOT PLYBOARD_NODE OR NOT PLYBOARD_NPM)
  message(FATAL_ERROR "Building the page needs Node.js 18 or later, and npm (in Debian: nodejs, "
    "npm). For the library alone, configure with -DPLYBOARD_LIBRARY_ONLY=ON.")
endif()

set(page ${PROJECT_BINARY_DIR}/web)
# A copy changes only when its bytes do, so a checkout or a rebase does not install again.
foreach(name package.json package-lock.json .npmrc)
  configure_file(${web}/${name} ${page}/${name} COPYONLY)
endforeach()
add_custom_command(OUTPUT ${page}/installed
  COMMAND ${PLYBOARD_NPM} ci --omit=dev --ignore-scripts --prefer-offline --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E touch installed
  DEPENDS ${page}/package.json ${page}/package-lock.json
  WORKING_DIRECTORY ${page} COMMENT "Installing the page's npm packages" VERBATIM)

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/src/* ${web}/locales/*)
list(FILTER page_sources EXCLUDE REGEX "/ids\\.d\\.ts$")
list(TRANSFORM page_files PREPEND ${page}/dist/ OUTPUT_VARIABLE page_outputs)
add_custom_command(OUTPUT ${page_outputs}
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${page}/node_modules
    ${PLYBOARD_NODE} ${web}/build.js ${page}/dist
  DEPENDS ${page}/installed ${page_sources} ${web}/build.js ${web}/tsconfig.json
  COMMENT "Building the page" VERBATIM)
plyboard_embed(plyboard_program embedded_page ${page}/dist ${page_files} assets/*)
