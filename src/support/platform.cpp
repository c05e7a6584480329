#include "mark1/support/platform.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

#include <bit>
#include <csignal>
#include <iostream>
#include <memory>

namespace mark1 {
namespace {

volatile std::sig_atomic_t end_requested = 0;

} // namespace

std::filesystem::path running_program() {
    // Unlike /proc/self/exe, this is right also when the program is started through ld.so.
    static const auto path =
        std::filesystem::canonical(std::bit_cast<const char*>(getauxval(AT_EXECFN)));
    return path;
}

int thread_number() {
    return gettid();
}

std::tm local_time(std::time_t time) {
    std::tm local{};
    localtime_r(&time, &local);
    return local;
}

bool may_write(const std::filesystem::path& file) {
    return access(file.c_str(), W_OK) == 0;
}

std::error_code write_and_sync(const std::filesystem::path& file, std::string_view bytes) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "wbx"),
                                                                 std::fclose);
    const bool written = stream &&
                         std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
                         std::fflush(stream.get()) == 0 && fsync(fileno(stream.get())) == 0;
    return {written ? 0 : errno, std::generic_category()};
}

bool is_terminal(const std::ostream& stream) {
    return (&stream == &std::cerr && isatty(STDERR_FILENO) == 1) ||
           (&stream == &std::cout && isatty(STDOUT_FILENO) == 1);
}

void silently(const std::function<void()>& work) {
    const int original = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    work();
    dup2(original, STDERR_FILENO);
    close(nowhere);
    close(original);
}

void catch_requests_to_end() {
    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) { end_requested = 1; };
    // A second request ends the program at once.
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        sigaction(signal, &action, nullptr);
    }
}

bool asked_to_end() {
    return end_requested != 0;
}

void keep_heap_small() {
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
}

void return_freed_memory() {
    malloc_trim(0);
}

void expect_to_fill(void* start, std::size_t bytes) {
    constexpr std::size_t huge_page = 2 << 20;
    if (std::align(huge_page, huge_page, start, bytes) != nullptr) {
        madvise(start, bytes / huge_page * huge_page, MADV_HUGEPAGE);
    }
}

} // namespace mark1
