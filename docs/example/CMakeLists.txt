cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

find_package(mark1 REQUIRED COMPONENTS files)

add_executable(example main.cpp)
target_link_libraries(example PRIVATE mark1::files)
target_compile_definitions(example PRIVATE PATTERNS="${mark1_PATTERNS}")
