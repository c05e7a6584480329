find_package(benchmark REQUIRED)
find_package(Catch2 REQUIRED)
find_package(hwy REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Magick REQUIRED IMPORTED_TARGET GraphicsMagick++)

add_library(fixtures STATIC fixtures.cpp photos.cpp)
target_compile_definitions(fixtures PUBLIC MARK1_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(fixtures PUBLIC .)
target_link_libraries(fixtures PUBLIC mark1_cli)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(mark1_tests ${tests})
target_link_libraries(mark1_tests PRIVATE fixtures Catch2::Catch2WithMain hwy::hwy PkgConfig::Magick)
target_precompile_headers(mark1_tests PRIVATE <catch2/catch.hpp>)

foreach(layer support machine learning files experiments exhibit cli)
    add_test(NAME ${layer} COMMAND mark1_tests --warn NoAssertions [${layer}])
endforeach()
add_test(NAME ui COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 3840x2160x24 -noreset"
                         $<TARGET_FILE:mark1_tests> --warn NoAssertions [ui])
# Mesa keeps its shaders until the program ends, and is unloaded before leaks can be traced to it.
set_tests_properties(ui PROPERTIES ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0")

get_property(names DIRECTORY PROPERTY TESTS)
set_tests_properties(${names} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran" TIMEOUT 900)

foreach(bench accuracy frames learning pictures)
    add_executable(bench_${bench} bench/${bench}.cpp)
    target_link_libraries(bench_${bench} PRIVATE fixtures)
endforeach()
target_link_libraries(bench_learning PRIVATE benchmark::benchmark_main)

# Only the "fuzz" preset can link this.
add_executable(fuzz_parsers EXCLUDE_FROM_ALL fuzz/parsers.cpp)
target_link_libraries(fuzz_parsers PRIVATE mark1_exhibit)
target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
