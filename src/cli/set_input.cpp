#include "mark1/cli/set_input.hpp"

#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/files/file_writer.hpp"
#include "mark1/files/sets/authors.hpp"
#include "mark1/files/sets/spellings.hpp"

namespace mark1::cli {
namespace {

void join_as_asked(CardSet& set, const std::string& pair) {
    const auto label_of = [&](const std::string& name) {
        if (const auto label = find_name(set.classes, name)) {
            return *label;
        }
        throw InputError(
            message("--join: there is no class “{1}”; there are {2}", name, listed(set.classes)));
    };
    const std::size_t sign = pair.find('=', 1);
    const int given_up = label_of(pair.substr(0, sign));
    if (const int kept = label_of(pair.substr(sign + 1)); kept != given_up) {
        set.join_classes(given_up, kept);
    }
}

} // namespace

CardSet read_set_watched(const std::string& name, Part part, const Reading& reading,
                         Streams streams) {
    CardSet set = read_set_in_steps(name, part, reading)
                      .finish(ProgressBar(streams.err, "Reading").listener());
    print_remarks(streams.err, set.remarks);
    return set;
}

CardSet gathered_sets(const Arguments& arguments, const Reading& reading, Streams streams,
                      const std::function<void(const std::string&, const CardSet&)>& check) {
    const std::vector<std::string> pairs = arguments.list("join");
    for (const std::string& pair : pairs) {
        if (pair.find('=', 1) == std::string::npos) {
            throw UsageError("--join takes pairs such as smiley=happy, not “" + pair + "”");
        }
    }
    const auto save = arguments.text("save");
    CardSet all;
    SetMerger merger(all);
    for (const std::string& name : arguments.operands()) {
        CardSet set = read_set_watched(name, Part::training, reading, streams);
        if (check) {
            check(name, set);
        }
        if (arguments.operands().size() > 1 && !(save && same_file(name, *save))) {
            credit_file(set, name, author_in_name(Path(name).stem().string()));
        }
        merger.add(set);
        check_card_count(std::ssize(all.cards), name);
        all.notes.add(set.notes);
    }
    for (const std::string& pair : pairs) {
        join_as_asked(all, pair);
    }
    all.sort_classes();
    return all;
}

CardSet own_test_cards(const std::string& name, const std::vector<std::string>& classes,
                       const Reading& reading, Streams streams) {
    CardSet set =
        read_own_test_cards(name, reading).finish(ProgressBar(streams.err, "Reading").listener());
    print_remarks(streams.err, set.remarks);
    return {classes, cards_named(set, classes), {}, std::move(set.notes)};
}

CardSet training_set(const std::string& name, const std::vector<std::string>& chosen,
                     const Reading& reading, Streams streams) {
    return for_training(read_set_watched(name, Part::training, reading, streams), name, chosen);
}

CardSet for_training(CardSet set, const std::string& name, const std::vector<std::string>& chosen) {
    std::vector<std::string> classes;
    for (const auto& place : match_names(set.classes, chosen)) {
        if (!place) {
            throw InputError(message("{1}: has no class “{2}”; it has {3}", name,
                                     chosen[classes.size()], listed(set.classes)));
        }
        classes.push_back(set.classes[*place]);
    }
    if (!chosen.empty()) {
        set.cards = set.cards_of(classes);
        set.classes = classes;
    }
    if (size_of(set.classes) < 2 || size_of(set.classes) > ResponseUnits::most) {
        throw InputError(message("{1}: training takes 2 to {2} classes, not {3}", name,
                                 ResponseUnits::most, set.classes.size()));
    }
    return set;
}

CardSet test_cards(const std::string& name, const std::vector<std::string>& classes,
                   const Reading& reading, Streams streams) {
    const CardSet set = read_set_watched(name, Part::test, reading, streams);
    std::vector<Card> cards = cards_named(set, classes);
    if (cards.empty()) {
        throw InputError(message("{1}: has none of the machine's classes ({2}); it has {3}", name,
                                 listed(classes), listed(set.classes)));
    }
    if (const int others = size_of(set.cards) - size_of(cards); others > 0) {
        complain(streams.err,
                 plural("{2}: left out {1} test card of a class that the machine does not have",
                        "{2}: left out {1} test cards of classes that the machine does not have",
                        others, name)
                     .english());
    }
    return {classes, std::move(cards), {}, set.notes};
}

} // namespace mark1::cli
