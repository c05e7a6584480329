find_package(benchmark REQUIRED)
find_package(Catch2 REQUIRED)
find_package(hwy REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Magick REQUIRED IMPORTED_TARGET GraphicsMagick++)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

add_library(fixtures STATIC app_driver.cpp fixtures.cpp photos.cpp)
target_compile_definitions(fixtures PUBLIC MARK1_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(fixtures PUBLIC .)
target_compile_options(fixtures PRIVATE -O1)
target_link_libraries(fixtures PUBLIC mark1_cli)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(mark1_tests ${tests})
# Catch2 names its tests by a counter, so they can be compiled as one too.
compile_by_folder(mark1_tests ${tests})
target_link_libraries(mark1_tests PRIVATE fixtures Catch2::Catch2WithMain hwy::hwy PkgConfig::Magick PkgConfig::Zip)
# The product's code is what must be fast; optimising the assertions only slows the build.
target_compile_options(mark1_tests PRIVATE -O0)
# Of an inline function, the linker keeps the first copy. That must be the product's optimised one.
target_link_options(mark1_tests PRIVATE
    "LINKER:--whole-archive,$<TARGET_FILE:mark1_machine>,$<TARGET_FILE:mark1_learning>,$<TARGET_FILE:mark1_files>,$<TARGET_FILE:mark1_exhibit>,$<TARGET_FILE:mark1_ui>,--no-whole-archive")
target_precompile_headers(mark1_tests PRIVATE catch.hpp ../src/standard_headers.hpp)

foreach(layer support machine learning files experiments exhibit ui app threads cli)
    add_test(NAME ${layer} COMMAND mark1_tests --warn NoAssertions [${layer}])
endforeach()
set(on_a_display xvfb-run --auto-servernum "--server-args=-screen 0 1920x1080x24 -noreset")
add_test(NAME window COMMAND ${on_a_display} $<TARGET_FILE:mark1_tests> --warn NoAssertions [window])
add_test(NAME displays COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/hosts/desktop/displays $<TARGET_FILE:mark1>)
add_test(NAME docs COMMAND ${on_a_display} ${CMAKE_CURRENT_SOURCE_DIR}/docs/commands $<TARGET_FILE:mark1>)
string(TOUPPER ${CMAKE_BUILD_TYPE} build_type)
add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/installed ${PROJECT_BINARY_DIR}
    -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS_${build_type}}"
    -DBoost_DIR=${Boost_DIR})
# Mesa keeps its shaders until the program ends, and is unloaded before leaks can be traced to it.
# Two servers that start at once may pick the same display.
set_tests_properties(window displays docs installed PROPERTIES RESOURCE_LOCK display
    ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/hosts/desktop/mesa.supp")

get_property(names DIRECTORY PROPERTY TESTS)
set_tests_properties(${names} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran" TIMEOUT 1800)

foreach(bench accuracy first_minute frames learning monkey one_thread pictures)
    add_executable(bench_${bench} bench/${bench}.cpp)
    target_link_libraries(bench_${bench} PRIVATE fixtures)
    target_compile_options(bench_${bench} PRIVATE -O1)
endforeach()
find_package(SFML 2.5 REQUIRED COMPONENTS window)
target_link_libraries(bench_frames PRIVATE sfml-window)
target_link_libraries(bench_one_thread PRIVATE hwy::hwy)
target_link_libraries(bench_learning PRIVATE benchmark::benchmark_main)

# Only the "fuzz" preset can link this.
add_executable(fuzz_parsers EXCLUDE_FROM_ALL fuzz/parsers.cpp)
target_include_directories(fuzz_parsers PRIVATE .)
target_link_libraries(fuzz_parsers PRIVATE mark1_files)
target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
