// The page has one thread, and a file system in memory. Its script keeps a part of that in the
// browser.

#include "mark1/support/platform.hpp"

namespace mark1 {

std::filesystem::path running_program() {
    return "/mark1";
}

int thread_number() {
    return 1;
}

std::tm local_time(std::time_t time) {
    return *std::localtime(&time);
}

std::uint64_t largest_file_mb() {
    // A file is held by the script and by the program, and then becomes cards.
    return 100;
}

bool may_write(const std::filesystem::path& /*file*/) {
    return true;
}

std::FILE* create_temporary(const std::filesystem::path& file) {
    return std::fopen(file.c_str(), "wb");
}

void remove_temporary(const std::filesystem::path& file) {
    std::remove(file.c_str());
}

bool sync_file(std::FILE* file) {
    return std::fflush(file) == 0;
}

void sync_folder(const std::filesystem::path& /*folder*/) {}

void expect_to_fill(void* /*start*/, std::size_t /*bytes*/) {}

} // namespace mark1
