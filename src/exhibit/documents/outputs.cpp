#include "mark1/exhibit/documents/outputs.hpp"

#include "mark1/files/pictures/film.hpp"
#include "mark1/files/sets/card_sheet.hpp"
#include "mark1/files/tables/machine_tables.hpp"

namespace mark1 {
namespace {

using namespace std::chrono_literals;

/// The machine learns its cards from zero: the first corrections as they happen, then ever faster.
std::string training_film(Session session, const Photographer& photograph,
                          const Progress& progress) {
    constexpr int slow_frames = 30;
    constexpr int most_frames = 60;
    constexpr auto frame_time = 150ms;
    session.rebuild(session.learner.classes, session.learner.settings);
    Console console(std::move(session));
    console.toggle_practice();
    if (!console.busy()) {
        throw InputError(message("There is no training to film: it needs cards of two classes."));
    }
    Film film;
    RealTime stride = frame_time;
    for (int frame = 0; console.busy(); ++frame) {
        progress(std::min(frame, most_frames), most_frames);
        film.add(photograph(console, 1024), frame_time);
        if (frame >= slow_frames) {
            console.set_speed(Speed::tenfold);
            stride = frame < most_frames ? stride * 5 / 4 : stride * 4;
        }
        console.advance(stride);
    }
    const auto outcome = console.notice();
    console.lay_card(console.session().deck.cards().back());
    console.announce(outcome.value_or(Message{}));
    film.add(photograph(console, 1024), 3s);
    return film.gif_bytes();
}

} // namespace

std::string render_output(Output output, const Console& console, const Studio& studio,
                          const Progress& progress) {
    if (output == Output::panel) {
        Console sitter = console.detached();
        return png_bytes(studio()(sitter, 1920));
    }
    const Session session = console.settled_session();
    switch (output) {
    case Output::cards:
        if (session.deck.size() == 0) {
            throw InputError(message("The machine has no cards to save."));
        }
        return card_sheet({session.learner.classes, session.deck.cards()}, session.deck.camera())
            .finish();
    case Output::film:
        return training_film(session, studio(), progress);
    case Output::dials:
        return dials_csv(session.learner);
    case Output::curve:
        return curve_csv(session.learner.curve);
    default:
        return machine_text({session.learner, session.deck.cards()});
    }
}

} // namespace mark1
