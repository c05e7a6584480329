#pragma once

#include "mark1/cli/arguments.hpp"
#include "mark1/files/sets.hpp"

// Sets, as the commands read them.

namespace mark1::cli {

/// Reads a set behind a progress bar, and says what was left out of it.
CardSet read_set_watched(const std::string& name, Part part, const Reading& reading,
                         Streams streams);

/// Reads the test cards that a set has of its own, if any.
CardSet own_test_cards(const std::string& name, const std::vector<std::string>& classes,
                       const Reading& reading, Streams streams);

/// The operands as one set, with the classes of --join joined. Of several files, each but that of
/// --save is credited to the pupil that it is named after. `check` sees each set as it was read.
CardSet
gathered_sets(const Arguments& arguments, const Reading& reading, Streams streams,
              const std::function<void(const std::string& name, const CardSet&)>& check = nullptr);

/// A set to train on: all its classes, or else the `chosen` ones in that order.
CardSet training_set(const std::string& name, const std::vector<std::string>& chosen,
                     const Reading& reading, Streams streams);
/// The same for a set that has been read.
CardSet for_training(CardSet set, const std::string& name, const std::vector<std::string>& chosen);

/// The cards of a test set that belong to `classes`. Says how many others there are, and refuses
/// a set that has none.
CardSet test_cards(const std::string& name, const std::vector<std::string>& classes,
                   const Reading& reading, Streams streams);

} // namespace mark1::cli
