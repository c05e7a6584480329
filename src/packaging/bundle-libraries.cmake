# Copies the shared libraries of `program` into lib/mark1, with their licences.

# Every desktop has these, and its graphics and sound drivers need its own versions.
set(desktop_has c m mvec dl rt pthread gcc_s "stdc\\+\\+" GL GLX GLdispatch X11 xcb Xau Xdmcp
    Xext asound systemd udev z zstd lzma)
list(JOIN desktop_has | desktop_has)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${program} RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^lib(${desktop_has})\\.so" "^ld-linux")

set(root $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
file(MAKE_DIRECTORY ${root}/lib/mark1 ${root}/share/doc/mark1/licences)
foreach(library IN LISTS libraries)
    # A plain copy, since a USB stick's file system may have no links.
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${root}/lib/mark1/${name})

    execute_process(COMMAND dpkg-query --search */${name} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package ${owner})
    file(COPY_FILE /usr/share/doc/${package}/copyright ${root}/share/doc/mark1/licences/${package}.txt)
endforeach()
