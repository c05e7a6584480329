# The libraries, compiled for the browser under the names that the desktop finds them by.
# `toolchain` has put their sources in MARK1_TOOLCHAIN.
enable_language(C)
set(from ${MARK1_TOOLCHAIN}/sources)

function(add_foreign_library name alias folder)
    cmake_parse_arguments(PARSE_ARGV 3 its "" "HEADERS" "SOURCES;DEFINITIONS")
    list(TRANSFORM its_SOURCES PREPEND ${from}/${folder}/)
    add_library(${name} STATIC ${its_SOURCES})
    add_library(${alias} ALIAS ${name})
    target_include_directories(${name} SYSTEM PUBLIC ${from}/${folder}/${its_HEADERS})
    target_compile_definitions(${name} PRIVATE ${its_DEFINITIONS})
    target_compile_options(${name} PRIVATE -w)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

add_foreign_library(csv Csv::Csv libcsv SOURCES libcsv.c)
add_foreign_library(gif GIF::GIF giflib
    SOURCES egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c)
add_foreign_library(harfbuzz PkgConfig::HarfBuzz harfbuzz HEADERS src SOURCES src/harfbuzz.cc
    DEFINITIONS HB_TINY)
target_compile_options(harfbuzz PRIVATE -Os -std=c++17)
add_foreign_library(hwy hwy::hwy highway SOURCES hwy/targets.cc)
target_compile_definitions(hwy PUBLIC HWY_COMPILE_ONLY_STATIC)
# Only the parts that we call. Its own build would write these two headers.
file(CONFIGURE OUTPUT leptonica/config_auto.h CONTENT "")
file(CONFIGURE OUTPUT leptonica/endianness.h CONTENT "#define L_LITTLE_ENDIAN\n")
set(parts affine binreduce boxbasic boxfunc1 colormap compare conncomp convolve graymorph
    grayquant numabasic pix1 pix2 pix3 pix4 pix5 pixabasic pixconv projective ptabasic
    queue rank rop roplow scale2 seedfill stack utils1 utils2)
list(TRANSFORM parts APPEND .c)
add_foreign_library(leptonica PkgConfig::Leptonica leptonlib/src SOURCES ${parts}
    DEFINITIONS HAVE_CONFIG_H NO_CONSOLE_IO)
target_include_directories(leptonica SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/leptonica)
add_foreign_library(utf8proc PkgConfig::Utf8proc utf8proc SOURCES utf8proc.c)
add_foreign_library(zlib ZLIB::ZLIB zlib DEFINITIONS HAVE_UNISTD_H
    SOURCES adler32.c compress.c crc32.c deflate.c gzclose.c gzlib.c gzread.c gzwrite.c infback.c
            inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)

# Its own top list would spend a minute on asking the compiler what is known here.
block()
    set(PROJECT_SOURCE_DIR ${from}/libzip)
    set(PROJECT_BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/libzip)
    foreach(feature FILENO FSEEKO FTELLO LOCALTIME_R MKSTEMP SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H UNISTD_H)
        set(HAVE_${feature} ON)
    endforeach()
    foreach(bits 8 16 32 64)
        set(ZIP_INT${bits}_T int${bits}_t)
        set(ZIP_UINT${bits}_T uint${bits}_t)
    endforeach()
    set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
    set(SIZEOF_OFF_T 8)
    set(SIZEOF_SIZE_T 4)
    configure_file(${from}/libzip/cmake-config.h.in libzip/config.h)
    configure_file(${from}/libzip/cmake-zipconf.h.in libzip/zipconf.h)
    add_subdirectory(${from}/libzip/lib libzip/lib EXCLUDE_FROM_ALL SYSTEM)
endblock()
add_library(PkgConfig::Zip ALIAS zip)
target_compile_options(zip PRIVATE -w)
set_target_properties(zip PROPERTIES UNITY_BUILD OFF)

# Only the parts that our OpenType fonts need.
file(CONFIGURE OUTPUT freetype_modules.h CONTENT
"FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
")
add_foreign_library(freetype Freetype::Freetype freetype HEADERS include
    DEFINITIONS FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
                FT_CONFIG_MODULES_H="${CMAKE_CURRENT_BINARY_DIR}/freetype_modules.h"
    SOURCES src/autofit/autofit.c src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c
            src/base/ftinit.c src/base/ftsystem.c src/cff/cff.c src/gzip/ftgzip.c src/psaux/psaux.c
            src/pshinter/pshinter.c src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c)
target_link_libraries(freetype PRIVATE zlib)

# These are only headers. The system's own include folder would hide Emscripten's C library.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(library boost fast_float nlohmann stb)
    find_path(${library}_PARENT ${library} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${${library}_PARENT}/${library} ${headers}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE)
foreach(name Boost::locale FastFloat::fast_float nlohmann_json::nlohmann_json PkgConfig::Magick Threads::Threads)
    add_library(${name} INTERFACE IMPORTED)
endforeach()
set(CSV_LIBRARY csv)
# It writes the pictures here, in place of GraphicsMagick.
target_link_libraries(PkgConfig::Magick INTERFACE gif)
