# find_package(mark1) gives mark1::learning, which needs only Highway.
# With COMPONENTS files, it also gives mark1::files and mark1::experiments.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(hwy)
if(files IN_LIST mark1_FIND_COMPONENTS)
    find_dependency(Boost CONFIG COMPONENTS locale)
    find_dependency(nlohmann_json)
    find_dependency(ZLIB)
    find_dependency(PkgConfig)
    pkg_check_modules(Leptonica REQUIRED IMPORTED_TARGET lept)
    pkg_check_modules(Magick REQUIRED IMPORTED_TARGET GraphicsMagick++)
    pkg_check_modules(Utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
    pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/mark1-targets.cmake)

cmake_path(SET mark1_PATTERNS NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../../share/mark1/patterns)
