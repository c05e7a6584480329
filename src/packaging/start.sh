#!/bin/sh
# Starts mark1 from this folder: sh start.sh [ARGS]
# It goes through the system's loader, since files on a USB stick may not be marked as programs.
exec ld.so "$(dirname "$(readlink -f "$0")")/bin/mark1" "$@"
