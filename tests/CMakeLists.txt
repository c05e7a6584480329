find_package(benchmark REQUIRED)
find_package(Catch2 REQUIRED)
find_package(hwy REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Magick REQUIRED IMPORTED_TARGET GraphicsMagick++)

add_library(fixtures STATIC fixtures.cpp)
target_include_directories(fixtures PUBLIC .)
target_link_libraries(fixtures PUBLIC mark1_cli)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(mark1_tests ${tests})
target_link_libraries(mark1_tests PRIVATE fixtures Catch2::Catch2WithMain hwy::hwy PkgConfig::Magick)
target_precompile_headers(mark1_tests PRIVATE <catch2/catch.hpp>)

foreach(layer support machine learning files exhibit cli)
    add_test(NAME ${layer} COMMAND mark1_tests --warn NoAssertions [${layer}])
endforeach()
add_test(NAME ui COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 3840x2160x24"
                         $<TARGET_FILE:mark1_tests> --warn NoAssertions [ui])
# Mesa keeps its shaders until the program ends, and is unloaded before leaks can be traced to it.
set_tests_properties(ui PROPERTIES ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0")

get_property(names DIRECTORY PROPERTY TESTS)
set_tests_properties(${names} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")

foreach(bench accuracy frames learning)
    add_executable(bench_${bench} bench/${bench}.cpp)
    target_link_libraries(bench_${bench} PRIVATE fixtures)
endforeach()
target_link_libraries(bench_learning PRIVATE benchmark::benchmark_main)
