#pragma once

#include <cstdio>
#include <ctime>
#include <filesystem>
#include <functional>
#include <string_view>

// All that is asked of the operating system beyond standard C++ and the window. platform.cpp is for
// Linux with glibc; the page has its own, with only what it uses.

namespace mark1 {

std::filesystem::path running_program();
/// No two threads on this computer have the same at once.
int thread_number();
std::tm local_time(std::time_t time = std::time(nullptr));

/// The largest file that may be read, after any gunzip.
std::uint64_t largest_file_mb();
bool may_write(const std::filesystem::path& file);
/// Makes a new file, which is removed if a signal ends the program before `remove_temporary`.
/// Null, with `errno` set, if it cannot be made.
std::FILE* create_temporary(const std::filesystem::path& file);
/// It may have been renamed since.
void remove_temporary(const std::filesystem::path& file);
/// Waits until what was written has reached the disk. False, with `errno` set, if it did not.
bool sync_file(std::FILE* file);
/// The same for the names in a folder, where the file system can do that.
void sync_folder(const std::filesystem::path& folder);

bool is_terminal(const std::ostream& stream);
/// Runs `work` with standard error shut, for libraries that write straight to it.
void silently(const std::function<void()>& work);

/// From then on, Ctrl+C and SIGTERM let the program save and end, which `asked_to_end` tells it to.
void catch_requests_to_end();
bool asked_to_end();

/// Keeps pictures and the window's buffers out of the heap, where they would leave holes.
void keep_heap_small();
void return_freed_memory();

/// Says that all of this fresh memory is about to be written. The system then hands it over in
/// large pieces, which is several times faster than a page at a time.
void expect_to_fill(void* start, std::size_t bytes);

/// For a vector or a string.
void reserve_to_fill(auto& container, std::size_t size) {
    container.reserve(size);
    expect_to_fill(container.data(), size * sizeof *container.data());
}

} // namespace mark1
