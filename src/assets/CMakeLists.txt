find_package(Gettext REQUIRED)

set(share ${PROJECT_BINARY_DIR}/share/mark1)
file(MAKE_DIRECTORY ${share}/translations/kiosk)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/fonts ${share}/fonts SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/patterns ${share}/patterns SYMBOLIC)

file(GLOB_RECURSE translations RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS translations/*.po)
set(catalogues)
foreach(translation IN LISTS translations)
    cmake_path(REPLACE_EXTENSION translation mo OUTPUT_VARIABLE catalogue)
    add_custom_command(OUTPUT ${share}/${catalogue} DEPENDS ${translation}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --check-format -o ${share}/${catalogue} ${translation})
    list(APPEND catalogues ${share}/${catalogue})
endforeach()
add_custom_target(assets DEPENDS ${catalogues})

# Gathers messages into the templates that translators start from.
add_custom_target(messages)
function(add_template template)
    cmake_path(GET template STEM name)
    set(file ${CMAKE_CURRENT_SOURCE_DIR}/translations/${template})
    add_custom_target(${name}_messages WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
        COMMENT "Gathering messages into ${template}"
        COMMAND xgettext --from-code=UTF-8 --keyword=message --keyword=plural:1,2 --keyword=in_context:1c,2
                --add-comments=TRANSLATORS --add-location=file --package-name=mark1 --foreign-user
                -o ${file} ${ARGN}
        COMMAND sed -i -e /POT-Creation-Date/d -e /c-format$/d ${file})
    add_dependencies(messages ${name}_messages)
endfunction()

file(GLOB_RECURSE code RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/include/*.hpp)
# The command line is English.
list(FILTER code EXCLUDE REGEX "/cli/")
add_template(mark1.pot ${code})
list(FILTER code INCLUDE REGEX "/kiosk/|/room/|/files/catalogue\\.cpp")
add_template(kiosk/kiosk.pot ${code})
