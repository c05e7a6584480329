include(CMakePackageConfigHelpers)

# The program. It finds share/mark1 from where it lies, so the tree may be moved.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS mark1 RUNTIME DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/patterns ../assets/fonts ../assets/translations
                  ${PROJECT_BINARY_DIR}/share/mark1/translations DESTINATION share/mark1)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/mark1)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/mark1)
install(FILES ${PROJECT_BINARY_DIR}/web/mark1.html DESTINATION share/mark1 OPTIONAL)
install(FILES mark1.1 DESTINATION share/man/man1)
install(FILES mark1.desktop DESTINATION share/applications)
install(FILES mark1.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME mark1)
install(FILES mark1-kiosk.service mark1-kiosk-display.service DESTINATION lib/systemd/system)

# The library: the layers that need no window.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
foreach(layer support machine learning files experiments)
    set_target_properties(mark1_${layer} PROPERTIES EXPORT_NAME ${layer})
    install(TARGETS mark1_${layer} EXPORT mark1 ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/mark1/${layer} DESTINATION include/mark1)
endforeach()
install(EXPORT mark1 NAMESPACE mark1:: FILE mark1-targets.cmake DESTINATION lib/cmake/mark1)
write_basic_package_version_file(mark1-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES mark1-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/mark1-config-version.cmake
        DESTINATION lib/cmake/mark1)

# What only the archive has: the libraries that a school's computer may lack, and a launcher.
install(CODE "set(program \"$<TARGET_FILE:mark1>\")" COMPONENT portable EXCLUDE_FROM_ALL)
install(SCRIPT bundle-libraries.cmake COMPONENT portable EXCLUDE_FROM_ALL)
install(PROGRAMS start.sh DESTINATION . COMPONENT portable EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/package-contents.cmake)
set(CPACK_MARK1_BUILD ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME mark1-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The mark1 project")
set(CPACK_PACKAGE_DESCRIPTION
    "Draw a pattern on 400 photocells, see 512 randomly wired units light up,
and watch motor-driven dials turn as the machine learns. With lessons,
a laboratory and a museum kiosk.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SFML sets OpenGL up for any window. Its driver is loaded at run time, unseen by dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1-mesa-dri)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xserver-xorg, libpam-systemd, kbd, alsa-utils")
include(CPack)
