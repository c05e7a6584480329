#include "mark1/support/background_task.hpp"
#include "mark1/support/parallel.hpp"

#include "catch.hpp"

#include <numeric>

using namespace mark1;

namespace {

Steps<int> count_up_to(int last, std::shared_ptr<int> reached) {
    while (*reached < last) {
        co_yield ShareDone{++*reached, last};
    }
    co_return last;
}

Steps<int> count_twice(int last, std::shared_ptr<int> reached) {
    const int first = co_await count_up_to(last, reached);
    const int second = co_await count_up_to(2 * last, reached);
    co_return first + second;
}

Steps<> fail_at_five_and_nine(int item) {
    co_yield ShareDone{};
    if (item == 5 || item == 9) {
        throw std::runtime_error(std::to_string(item));
    }
}

} // namespace

TEST_CASE("Steps inside steps go on where they stopped, and tell how far they are", "[support]") {
    SlicedRunner runner;
    const auto reached = std::make_shared<int>(0);
    BackgroundTask task(runner, count_twice(4, reached));
    CHECK(*reached == 0);
    for (int step = 1; step <= 8; ++step) {
        runner.step();
        REQUIRE(*reached == step);
        CHECK(task.share_done() == static_cast<float>(step) / (step <= 4 ? 4.F : 8.F));
        CHECK_FALSE(task.finished());
    }
    runner.step();
    REQUIRE(task.finished());
    CHECK(task.result() == 12);
}

TEST_CASE("A task that is let go takes no further step, and frees what it held", "[support]") {
    SlicedRunner runner;
    const auto reached = std::make_shared<int>(0);
    {
        const BackgroundTask task(runner, count_twice(1000, reached));
        runner.step();
    }
    while (runner.step()) {
    }
    CHECK(*reached == 1);
    CHECK(reached.use_count() == 1);
}

TEST_CASE("Items in parallel are each done once, and the earliest failure is passed on",
          "[support][threads]") {
    const Threads threads{GENERATE(1, 3)};
    std::vector<int> sums(100);
    each_in_parallel(100, threads, [&](int item) -> Steps<> {
        sums[item] += co_await count_twice(item, std::make_shared<int>(0));
    }).finish();
    CHECK(std::reduce(sums.begin(), sums.end()) == 3 * 4950);
    CHECK_THROWS_WITH(each_in_parallel(100, threads, fail_at_five_and_nine).finish(), "5");
}
