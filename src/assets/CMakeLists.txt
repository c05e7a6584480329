find_package(Gettext REQUIRED)

set(share ${PROJECT_BINARY_DIR}/share/mark1)
file(MAKE_DIRECTORY ${share}/translations)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/fonts ${share}/fonts SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/patterns ${share}/patterns SYMBOLIC)

file(GLOB translations CONFIGURE_DEPENDS translations/*.po)
set(catalogues)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM language)
    set(folder ${share}/translations/${language}/LC_MESSAGES)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${folder}/mark1.mo DEPENDS ${translation}
        COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --check -o ${folder}/mark1.mo ${translation})
    list(APPEND catalogues ${folder}/mark1.mo)
endforeach()
add_custom_target(assets DEPENDS ${catalogues})

# Gathers every message into the template that translators start from.
file(GLOB_RECURSE code RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/include/*.hpp)
add_custom_target(messages WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
    COMMAND xgettext --from-code=UTF-8 --keyword=message --keyword=plural:1,2
            --add-comments=TRANSLATORS --add-location=file --package-name=mark1 --foreign-user
            -o ${CMAKE_CURRENT_SOURCE_DIR}/translations/mark1.pot ${code}
    COMMAND sed -i /POT-Creation-Date/d ${CMAKE_CURRENT_SOURCE_DIR}/translations/mark1.pot)
