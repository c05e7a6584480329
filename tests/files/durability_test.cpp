#include "fixtures.hpp"
#include "fuzz/parsers.hpp"

#include "mark1/support/platform.hpp"

#include "catch.hpp"
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

using namespace mark1;
using namespace fixtures;

TEST_CASE("200 kills in the middle of saving leave a file that opens", "[files]") {
    const Scratch scratch;
    const std::array versions{machine_text({Learner::fresh({"a", "b"}, {.a_units = 40}), {}}),
                              machine_text({Learner::fresh({"c", "d"}, {.a_units = 300}), {}})};
    const std::string path = scratch.write("machine.json", versions[0]);
    Random random(1, Stream::order);
    for (int round = 0; round < 200; ++round) {
        const pid_t saver = fork();
        if (saver == 0) {
            for (int version = 1;; version = 1 - version) {
                write_file(path, versions[version]);
            }
        }
        REQUIRE(saver > 0);
        std::this_thread::sleep_for(std::chrono::microseconds{random.below(4000)});
        kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);
        REQUIRE(std::ranges::count(versions, read_file(path)) == 1);
    }
}

TEST_CASE("A signal in the middle of a save leaves the earlier file, and nothing beside it",
          "[files]") {
    const int request = GENERATE(SIGINT, SIGTERM, SIGHUP);
    const bool like_the_window = GENERATE(false, true);
    const int last_request = like_the_window ? SIGINT : request;
    const Scratch scratch;
    const std::string path = scratch.write("machine.json", "earlier");
    const auto files = [&] {
        return std::distance(std::filesystem::directory_iterator(scratch / ""), {});
    };
    const pid_t saver = fork();
    if (saver == 0) {
        std::signal(request, SIG_DFL);
        std::signal(last_request, SIG_DFL);
        if (like_the_window) {
            catch_requests_to_end();
        }
        auto steps = write_file_in_steps(path, std::string(5'000'000, 'x'));
        steps.stepper().step();
        if (like_the_window) {
            // The first request only asks, and must leave the save alone.
            std::raise(request);
        }
        if (files() == 2 && asked_to_end() == like_the_window) {
            std::raise(last_request);
        }
        _exit(1);
    }
    int status = 0;
    waitpid(saver, &status, 0);
    REQUIRE(WIFSIGNALED(status));
    CHECK(WTERMSIG(status) == last_request);
    CHECK(read_file(path) == "earlier");
    CHECK(files() == 1);
}

TEST_CASE("A full disk leaves the earlier file whole, and nothing beside it", "[files]") {
    const Scratch scratch;
    const std::string path = scratch.write("machine.json", "earlier");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{1000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    std::string cause;
    try {
        write_file(path, std::string(5000, 'x'));
    } catch (const InputError& error) {
        cause = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK_THAT(cause, Contains("machine.json: cannot be written"));
    CHECK(read_file(path) == "earlier");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch / ""), {}) == 1);
}

TEST_CASE("Input past a limit is refused, with the limit", "[files]") {
    const Scratch scratch;
    const std::string vast = scratch.write("vast.txt", "");
    std::filesystem::resize_file(vast, 4'000'000'001);
    CHECK_THROWS_WITH(read_file(vast), Contains("limit of 4000 MB"));
    CHECK_THROWS_WITH(parse_machine(std::string(100'000, '['), "m"),
                      Contains("limit of 64 levels"));
    const std::string item = GENERATE("#\n\n", "a,1,1,1,1\n");
    std::string many = "a:\n";
    for (int card = 0; card <= CardSet::most_cards; ++card) {
        many += item;
    }
    CHECK_THROWS_WITH(parse_set(many, "many"), Contains("limit of 2000000"));
}

TEST_CASE("Damaged files are read or refused, and never worse", "[files]") {
    Random random(1, Stream::speckle);
    for (const Path& seed : entries_of(Path(MARK1_TESTS) / "fuzz" / "seeds")) {
        const std::string whole = read_file(seed);
        CHECK(feed_parsers(whole) > 0);
        for (int round = 0; round < 200; ++round) {
            std::string bytes = whole;
            for (int damage = random.between(1, 3); damage > 0; --damage) {
                const int place = random.below(size_of(bytes));
                bytes.erase(place, random.below(3));
                bytes.insert(place, whole.substr(random.below(size_of(whole)), random.below(4)));
            }
            CAPTURE(bytes);
            REQUIRE_NOTHROW(feed_parsers(bytes));
        }
    }
}
