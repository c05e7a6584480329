#include "mark1/exhibit/lessons/history.hpp"

namespace mark1 {

const HistoryPage& story_page() {
    static const HistoryPage page{
        message("The story"),
        {{formula("1957"), message("Frank Rosenblatt describes the perceptron, in a report from "
                                   "Cornell Aeronautical Laboratory.")},
         {formula("1958"), message("The press is reportedly shown a simulation on an IBM 704, "
                                   "which learns left from right in 50 trials.")},
         {formula("1960"), message("The Mark I is reported to have been shown in public on 23 "
                                   "June, and to have learned block letters.")},
         {formula("1969"), message("Minsky and Papert prove limits for A-units that each see only "
                                   "a little of the retina.")},
         {message("Today"), message("Neural networks still adjust weights after errors, but in "
                                    "many layers, and by the billion.")}}};
    return page;
}

const HistoryPage& evidence_page() {
    static const HistoryPage page{
        message("The real machine, and ours"),
        {{message("Seen"), message("In Rosenblatt's papers and in photographs: random wiring, "
                                   "A-units with a threshold, a camera, and "
                                   "a lamp monitor.")},
         {message("Reported"), message("Second-hand: 400 photocells, 512 A-units, 8 R-units, and "
                                       "weights that were dials turned by motors.")},
         {message("Inferred"), message("That each A-unit had one dial, so 512 in all. The 11 "
                                       "volts rest on one weak source.")},
         {message("Assumed"), message("Ours: the motors' speed, the end stops, the wires of each "
                                      "unit, the thresholds and the colours.")},
         {message("Added"),
          message(
              "Our aids: framing, even strokes, the dead zone, shifted cards and rehearsal.")}}};
    return page;
}

const HistoryPage& past_1960_page() {
    static const HistoryPage page{
        message("Past 1960"),
        {{message("Random features"),
          message("The Mark I's wires were reportedly fixed during a run. Chance decided what "
                  "each A-unit looked for, and only the dials learned.")},
         {message("Learned features"),
          message("With our Re-plug switch it gives its least useful units new wires, picked for "
                  "its cards. That is the step from random features to learned ones.")},
         {message("More units"), message("Our enlarged machines have up to 262,144 A-units, with "
                                         "one dial each. Enough random features go a long way.")},
         {message("Today"),
          message("Backpropagation learns the features of many layers at once.")}}};
    return page;
}

const HistoryPage& myths_page() {
    static const HistoryPage page{
        message("Four myths"),
        {{message("“A weight for each photocell”"),
          message("A schoolbook simplification. Fixed random wiring stood between the photocells "
                  "and the dials.")},
         {message("“99.8% on squares and circles”"),
          message("That figure matches a theoretical curve. Runs with 1,000 units cannot have "
                  "been made on 512.")},
         {message("“It cannot learn XOR”"),
          message("True of one unit on raw inputs. Suitable A-units solve it.")},
         {message("“It will walk and talk”"),
          message("A newspaper gave that as the Navy's expectation in 1958. It was about the "
                  "simulation.")}}};
    return page;
}

std::vector<Button> history_buttons(const HistoryPage& shown,
                                    const std::function<void(const HistoryPage&)>& show) {
    std::vector<Button> buttons;
    for (const HistoryPage* page :
         {&story_page(), &evidence_page(), &past_1960_page(), &myths_page()}) {
        buttons.push_back({"page " + page->title.english(), page->title,
                           [show, page] { show(*page); }, page == &shown});
    }
    return buttons;
}

} // namespace mark1
