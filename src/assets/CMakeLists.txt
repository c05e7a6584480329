find_package(Gettext REQUIRED)

set(share ${PROJECT_BINARY_DIR}/share/mark1)
file(MAKE_DIRECTORY ${share}/translations)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/fonts ${share}/fonts SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/patterns ${share}/patterns SYMBOLIC)

file(GLOB translations CONFIGURE_DEPENDS translations/*.po)
set(catalogues)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM language)
    set(catalogue ${share}/translations/${language}.mo)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation}
        COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --check-format -o ${catalogue} ${translation})
    list(APPEND catalogues ${catalogue})
endforeach()
add_custom_target(assets DEPENDS ${catalogues})

# Gathers every message into the template that translators start from. The command line is English.
file(GLOB_RECURSE code RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/include/*.hpp)
list(FILTER code EXCLUDE REGEX "/cli/")
add_custom_target(messages WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
    COMMENT "Gathering messages"
    COMMAND xgettext --from-code=UTF-8 --keyword=message --keyword=plural:1,2 --keyword=in_context:1c,2
            --add-comments=TRANSLATORS --add-location=file --package-name=mark1 --foreign-user
            -o ${CMAKE_CURRENT_SOURCE_DIR}/translations/mark1.pot ${code}
    COMMAND sed -i -e /POT-Creation-Date/d -e /c-format$/d
            ${CMAKE_CURRENT_SOURCE_DIR}/translations/mark1.pot)
