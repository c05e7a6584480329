#include "mark1/exhibit/documents/outputs.hpp"

#include "mark1/files/pictures/film.hpp"
#include "mark1/files/sets/pattern_writing.hpp"
#include "mark1/files/tables/machine_tables.hpp"

namespace mark1 {
namespace {

using namespace std::chrono_literals;

Steps<> catch_up(Console& console, SlicedRunner& runner) {
    while (runner.step()) {
        console.advance(0s);
        co_yield ShareDone{};
    }
}

/// The machine learns its cards from zero: the first corrections as they happen, then ever faster.
Steps<std::string> training_film(Session session, TakeSnapshot take_snapshot) {
    constexpr int slow_frames = 30;
    constexpr int most_frames = 60;
    constexpr int width = 1024;
    constexpr auto frame_time = 150ms;
    co_await session.zero_dials(session.learner.settings);
    session.must_relearn = false;
    SlicedRunner runner;
    Console console(std::move(session), runner);
    console.toggle_practice();
    co_await catch_up(console, runner);
    if (!console.busy()) {
        throw InputError(message(
            "There is no training to film yet. First teach the machine two different things."));
    }
    Film film;
    RealTime stride = frame_time;
    for (int frame = 0; console.busy(); ++frame) {
        film.add(take_snapshot(console, width), frame_time);
        co_yield ShareDone{std::min(frame, most_frames), most_frames};
        if (frame >= slow_frames) {
            console.set_speed(Speed::tenfold);
            stride = frame < most_frames ? stride * 5 / 4 : stride * 4;
        }
        console.advance(stride);
        co_await catch_up(console, runner);
    }
    const Message outcome = console.notice().value_or(Message{});
    const Card last = console.session().deck->cards().back();
    console.lay_card(last, console.session().learner.classes[last.label]);
    console.announce(outcome);
    film.add(take_snapshot(console, width), 3s);
    co_return film.gif_bytes();
}

Steps<> write_picture(Path path, Console console, TakeSnapshot take_snapshot) {
    const Raster picture = take_snapshot(console, 1920);
    co_yield ShareDone{1, 2};
    co_await write_file_in_steps(path, png_bytes(picture));
}

Steps<> write_settled(Output output, Path path, Steps<Session> settling, TakeSnapshot take_snapshot,
                      CsvStyle style) {
    const Session session = co_await settling;
    std::string bytes;
    if (output == Output::machine) {
        co_await save_machine_in_steps(path, session.saved());
        co_return;
    }
    if (output == Output::cards) {
        if (session.deck->size() == 0) {
            throw InputError(message("There are no cards to save yet. Draw something, and tell the "
                                     "machine what it is."));
        }
        CardSet set{session.learner.classes, session.deck->cards()};
        bytes = co_await patterns_text(std::move(set), session.deck->camera());
    } else if (output == Output::film) {
        bytes = co_await training_film(session, take_snapshot);
        co_yield ShareDone{1, 1};
    } else {
        bytes = output == Output::dials ? dials_csv(session.learner, style)
                                        : curve_csv(session.learner.curve, style);
    }
    co_await write_file_in_steps(path, std::move(bytes));
}

} // namespace

Steps<> write_output(Output output, const Path& path, const Console& console,
                     TakeSnapshot take_snapshot, CsvStyle style) {
    if (output == Output::panel) {
        return write_picture(path, console.snapshot(), std::move(take_snapshot));
    }
    // These two have no use for the dials, and so need not wait for them.
    const bool urgent =
        (output == Output::cards || output == Output::film) && !console.queue().changing();
    return write_settled(output, path, console.queue().settled(urgent), std::move(take_snapshot),
                         style);
}

} // namespace mark1
