# The page: the same layers as on the desktop, under this host. `./run web` builds it.
file(GLOB host CONFIGURE_DEPENDS *.cpp)
add_executable(mark1_program ${host})
target_link_libraries(mark1_program PRIVATE mark1_app)
target_precompile_headers(mark1_program REUSE_FROM mark1_support)

set(share ${PROJECT_BINARY_DIR}/share/mark1)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/patterns/* ../../assets/fonts/* ../../assets/translations/*.po)
set_target_properties(mark1_program PROPERTIES LINK_DEPENDS "${embedded}")
target_link_options(mark1_program PRIVATE
    --no-entry -sMODULARIZE -sEXPORT_NAME=createMark1 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    -sINCOMING_MODULE_JS_API=wasmBinary -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,ccall
    -sEXPORTED_FUNCTIONS=_mark1_handle,_mark1_pixels,_mark1_samples
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=4MB
    "SHELL:--embed-file ${PROJECT_SOURCE_DIR}/patterns@/share/mark1/patterns"
    "SHELL:--embed-file ${PROJECT_SOURCE_DIR}/src/assets/fonts@/share/mark1/fonts"
    "SHELL:--embed-file ${share}/translations@/share/mark1/translations")

add_executable(bench_one_thread EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/bench/one_thread.cpp)
target_link_libraries(bench_one_thread PRIVATE mark1_learning hwy::hwy)
target_link_options(bench_one_thread PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)

set(from ${MARK1_TOOLCHAIN}/sources)
set(emscripten_libraries ${EMSCRIPTEN_ROOT_PATH}/system/lib)
set(licences
    "Drawings and data=${PROJECT_SOURCE_DIR}/docs/credits.md"
    "Fonts=${PROJECT_SOURCE_DIR}/src/assets/fonts/LICENCE.txt"
    "FreeType=${from}/freetype/docs/FTL.TXT" "giflib=${from}/giflib/COPYING"
    "HarfBuzz=${from}/harfbuzz/COPYING" "Highway=${from}/highway/LICENSE"
    "Leptonica=${from}/leptonlib/leptonica-license.txt"
    "libcsv=${from}/libcsv/COPYING.LESSER" "utf8proc=${from}/utf8proc/LICENSE.md"
    "libzip=${from}/libzip/LICENSE"
    "zlib=${from}/zlib/README" "Emscripten=${EMSCRIPTEN_ROOT_PATH}/LICENSE"
    "musl=${emscripten_libraries}/libc/musl/COPYRIGHT" "libc++=${emscripten_libraries}/libcxx/LICENSE.TXT")
# Debian's file lists each of Boost's thousands of sources before it gives their one licence.
file(READ /usr/share/doc/libboost1.74-dev/copyright boost)
string(REGEX MATCH "\nLicense: BSL-1.0\n( [^\n]*\n)+" boost "${boost}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/boost.txt "Boost Software License, for Boost${boost}")
list(APPEND licences "Boost=${CMAKE_CURRENT_BINARY_DIR}/boost.txt")
foreach(package libfast-float-dev libstb-dev nlohmann-json3-dev)
    if(EXISTS /usr/share/doc/${package}/copyright)
        list(APPEND licences "${package}=/usr/share/doc/${package}/copyright")
    else()
        message(WARNING "The page will lack the licence of ${package}, which is not in /usr/share/doc.")
    endif()
endforeach()

file(GLOB script CONFIGURE_DEPENDS script/*.ts)
set(page ${PROJECT_BINARY_DIR}/mark1.html)
add_custom_command(OUTPUT ${page} DEPENDS mark1_program ${script} assemble.ts page.css page.html VERBATIM
    COMMAND ${MARK1_TOOLCHAIN}/node_modules/.bin/esbuild ${CMAKE_CURRENT_SOURCE_DIR}/script/main.ts
            --bundle --minify --target=es2020 --log-level=warning --outfile=script.js
    COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/assemble.ts $<TARGET_FILE:mark1_program> script.js ${page} ${licences})
add_custom_target(page ALL DEPENDS ${page})
