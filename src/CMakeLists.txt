if(EMSCRIPTEN)
    set(host web)
else()
    set(host desktop)
endif()
include(hosts/${host}/libraries.cmake)

# A library for each folder. It may use only what it links, which keeps the layers in order.
function(add_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    # The page has its own versions of the few sources that call the system or a desktop library.
    foreach(source IN LISTS sources)
        cmake_path(GET source FILENAME name)
        if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/hosts/${host}/system/${name})
            list(REMOVE_ITEM sources ${source})
            list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/hosts/${host}/system/${name})
        endif()
    endforeach()
    string(REGEX REPLACE "/.*" "" folder ${folder})
    add_library(mark1_${folder} STATIC ${sources})
    target_include_directories(mark1_${folder} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_compile_features(mark1_${folder} PUBLIC cxx_std_20)
    target_link_libraries(mark1_${folder} ${ARGN})
    compile_by_folder(mark1_${folder} ${sources})
    if(folder STREQUAL support)
        target_precompile_headers(mark1_support PRIVATE standard_headers.hpp)
    else()
        target_precompile_headers(mark1_${folder} REUSE_FROM mark1_support)
    endif()
endfunction()

add_layer(support PUBLIC Threads::Threads)
add_layer(machine PUBLIC mark1_support PRIVATE hwy::hwy)
add_layer(learning PUBLIC mark1_machine)
add_layer(files PUBLIC mark1_learning nlohmann_json::nlohmann_json
                PRIVATE Boost::locale PkgConfig::Leptonica PkgConfig::Magick PkgConfig::Utf8proc
                        PkgConfig::Zip ZLIB::ZLIB
                        ${CSV_LIBRARY} $<BUILD_INTERFACE:FastFloat::fast_float>)
add_layer(experiments PUBLIC mark1_files)
add_layer(exhibit PUBLIC mark1_experiments)
add_layer(ui PUBLIC mark1_exhibit PRIVATE hwy::hwy Freetype::Freetype PkgConfig::HarfBuzz)
add_layer(app PUBLIC mark1_ui)

# Highway includes a source file again for each kind of processor.
target_include_directories(mark1_machine PRIVATE .)
target_include_directories(mark1_ui PRIVATE .)
set_source_files_properties(machine/association_units.cpp machine/lens.cpp machine/potentiometers.cpp
                            ui/paint/painter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Without these, the loops over pixels cannot become vector code.
set_source_files_properties(exhibit/console/brush.cpp ui/paint/painter.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-fno-math-errno;-fno-trapping-math" SKIP_PRECOMPILE_HEADERS ON)

add_subdirectory(assets)
add_dependencies(mark1_files assets)
if(EMSCRIPTEN)
    add_subdirectory(hosts/web)
    return()
endif()

add_layer(hosts/desktop PUBLIC mark1_app
                PRIVATE sfml-audio sfml-window OpenAL::OpenAL PkgConfig::Systemd PkgConfig::Video X11::X11 X11::Xext)
add_layer(cli PUBLIC mark1_hosts Boost::program_options)
# These layers only pass work on. Optimising them further slows the build, and gains nothing.
foreach(layer experiments exhibit app cli)
    target_compile_options(mark1_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
target_compile_options(mark1_ui PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(mark1_cli PRIVATE MARK1_VERSION="${PROJECT_VERSION}")

add_executable(mark1 cli/main.cpp)
target_link_libraries(mark1 PRIVATE mark1_cli)
# The archive keeps libraries in lib/mark1. The older kind of search path also serves their needs.
set_target_properties(mark1 PROPERTIES INSTALL_RPATH $ORIGIN/../lib/mark1 INSTALL_RPATH_USE_LINK_PATH ON)
target_link_options(mark1 PRIVATE LINKER:--disable-new-dtags)

add_subdirectory(packaging)
