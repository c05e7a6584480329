#pragma once

#include "mark1/exhibit/console/session.hpp"
#include "mark1/learning/knobs.hpp"

namespace mark1 {

/// What a change has to tell the user.
using Notice = std::optional<Message>;

/// Something to be done to a session. It may have to wait for its turn, so it names classes and
/// cards, and never their places.
struct Change {
    enum class Kind : std::uint8_t {
        teach,    ///< The motors then learn the last card.
        practise, ///< The machine then trains itself.
        quick,    ///< It takes no time, however large the machine.
        slow
    };

    Kind kind;
    /// It is given a copy, and refuses by throwing `InputError`.
    std::function<Steps<Notice>(Session&)> apply;
};

/// Every way in which the console's machine can be changed, but for training.
namespace changes {

constexpr int most_named_classes = ResponseUnits::historical_count;

Change teach(Card card, std::string class_name);
/// If any class has no cards, it first takes the set's cards for every class.
Change practise();
Change forget_all();
Change remove_card(Card card);
/// Adds any classes that are new. An untaught machine takes them in place of those that have no
/// cards.
Change add_cards(std::shared_ptr<const CardSet> set);
Change add_source_cards();
/// Puts the name on the cards that have none, but not on those that came from the set at hand. With
/// `may_correct` and only one author, it replaces that name instead, unless there are unsigned
/// cards to sign.
Change sign_cards(Author author, bool may_correct);
/// Cards of a class that the new set also has are kept.
Change choose_set(std::string bundled_name);

Change add_class(std::string name);
Change rename_class(std::string name, std::string new_name, bool keep_cards);
Change remove_class(std::string name);
/// The cards of the first become cards of the second.
Change join_classes(std::string given_up, std::string kept);
/// An untaught machine with no cards.
Change start_with_classes(std::vector<std::string> names);

Change rewire();
Change set_wiring(Wiring wiring);
/// New wiring and aids have the cards learned again. New rules and faults keep the dials.
/// `choose` gives the new value from the one that the knob has when its turn comes.
Change adjust(const Knob& knob, std::function<int(int)> choose);
Change repair();
Change turn_dial(int unit, std::function<int(int position)> choose);

Change replace(Session session, Message why);
/// For a session that Undo has kept without its deck.
Change restore(Session earlier);

} // namespace changes

} // namespace mark1
