#include "mark1/support/platform.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <bit>
#include <csignal>
#include <iostream>
#include <memory>
#include <set>

namespace mark1 {
namespace {

constexpr std::array requests_to_end{SIGINT, SIGTERM, SIGHUP};

std::atomic<bool> catches_requests = false;
std::atomic<bool> end_requested = false;

/// Never destroyed, since a signal may come while the program exits.
auto& temporaries = *new std::set<std::filesystem::path>;
std::atomic_flag temporaries_in_use;

/// A signal handler cannot wait for a mutex.
void wait_for_temporaries() {
    while (temporaries_in_use.test_and_set()) {
    }
}

sigset_t request_mask() {
    sigset_t mask{};
    sigemptyset(&mask);
    for (const int signal : requests_to_end) {
        sigaddset(&mask, signal);
    }
    return mask;
}

/// Keeps out other threads, and the handler on any thread.
class TemporariesLock {
public:
    TemporariesLock() {
        const sigset_t mask = request_mask();
        pthread_sigmask(SIG_BLOCK, &mask, &usual_mask_);
        wait_for_temporaries();
    }
    TemporariesLock(const TemporariesLock&) = delete;
    TemporariesLock& operator=(const TemporariesLock&) = delete;
    ~TemporariesLock() {
        temporaries_in_use.clear();
        pthread_sigmask(SIG_SETMASK, &usual_mask_, nullptr);
    }

private:
    sigset_t usual_mask_{};
};

void on_request_to_end(int signal) {
    // A second Ctrl+C ends the program at once. The others often come in pairs unasked.
    if (catches_requests && (!end_requested.exchange(true) || signal != SIGINT)) {
        return;
    }
    wait_for_temporaries();
    for (const auto& file : temporaries) {
        unlink(file.c_str());
    }
    for (const int request : requests_to_end) {
        std::signal(request, SIG_DFL);
    }
    std::raise(signal);
}

void handle_request(int signal) {
    struct sigaction action {};
    action.sa_handler = on_request_to_end;
    action.sa_mask = request_mask();
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
}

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

std::uint64_t largest_file_mb() {
    return 4000;
}

bool may_write(const std::filesystem::path& file) {
    return access(file.c_str(), W_OK) == 0;
}

std::FILE* create_temporary(const std::filesystem::path& file) {
    const TemporariesLock lock;
    for (const int signal : requests_to_end) {
        struct sigaction present {};
        if (sigaction(signal, nullptr, &present) == 0 && present.sa_handler == SIG_DFL) {
            handle_request(signal);
        }
    }
    unlink(file.c_str());
    const auto entry = temporaries.insert(file).first;
    std::FILE* stream = std::fopen(file.c_str(), "wbxe");
    if (stream == nullptr) {
        temporaries.erase(entry);
    }
    return stream;
}

void remove_temporary(const std::filesystem::path& file) {
    unlink(file.c_str());
    const TemporariesLock lock;
    temporaries.erase(file);
}

bool sync_file(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

void sync_folder(const std::filesystem::path& folder) {
    if (const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); handle >= 0) {
        fsync(handle);
        close(handle);
    }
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
    catches_requests = true;
    for (const int signal : requests_to_end) {
        handle_request(signal);
    }
}

bool asked_to_end() {
    return end_requested;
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
