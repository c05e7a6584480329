#include "mark1/exhibit/lessons/history.hpp"

namespace mark1 {

const HistoryPage& timeline_page() {
    static const HistoryPage page{
        message("The story"),
        {{formula("1957"), message("The psychologist Frank Rosenblatt thinks up the perceptron, a "
                                   "machine that learns from its mistakes.")},
         {formula("1958"), message("A computer runs his idea, and learns left from right in 50 "
                                   "tries. Newspapers promise that it will walk and talk.")},
         {formula("1960"), message("Reporters watch the Mark I learn to read letters.")},
         {formula("1969"), message("Two scientists show that there are simple things it can never "
                                   "learn. Many people give up on it.")},
         {message("Today"), message("Chatbots still learn from their mistakes, but they have "
                                    "billions of weights, in many layers.")}}};
    return page;
}

const HistoryPage& evidence_page() {
    static const HistoryPage page{
        message("The real machine, and ours"),
        {{message("As it was"), message("The Mark I had a camera, 400 light sensors, wires plugged "
                                        "in at random, and 512 dials that were turned by motors.")},
         {message("Our guesses"),
          message("We chose how fast the motors run, how far the dials turn, how many wires each "
                  "lamp has, and all the colours.")},
         {message("Our help"),
          message("Our camera centres a drawing and evens out its strokes, and our machine "
                  "practises more. You can switch this help off in the console.")}}};
    return page;
}

const HistoryPage& past_1960_page() {
    static const HistoryPage page{
        message("Past 1960"),
        {{message("Wires by chance"), message("In the Mark I, chance decided what each lamp looked "
                                              "for. Only the dials could learn.")},
         {message("Wires that learn"),
          message("We added a way for the machine to pick better wires for itself. Then it learns "
                  "what to look for, too.")},
         {message("More dials"), message("Our largest machine has 262 144 dials. With so many, "
                                         "even wires plugged in by chance go a long way.")},
         {message("Today"),
          message("A method called backpropagation teaches many layers of weights at once.")}}};
    return page;
}

const HistoryPage& myths_page() {
    static const HistoryPage page{
        message("Four myths"),
        {{message("“Each light sensor had its own dial”"),
          message("Schoolbooks draw it so, because that is easier to explain. In the real machine, "
                  "a tangle of wires and 512 lamps came in between.")},
         {message("“It was 99.8% right on squares and circles”"),
          message("The Mark I never scored that. The figure fits a calculation on paper, and the "
                  "tale speaks of a machine with 1000 dials. The Mark I had 512.")},
         {message("“It could never learn to spot a wink”"),
          message("“One, but not both” is called XOR. It defeats dials that are wired straight to "
                  "the inputs. With the right lamps in between, it can be learned.")},
         {message("“The Mark I was meant to walk and talk”"),
          message("Newspapers promised that in 1958, about a computer program. The Mark I came "
                  "later, and it only sorted pictures.")}}};
    return page;
}

std::vector<Button> history_buttons(const HistoryPage& shown,
                                    const std::function<void(const HistoryPage&)>& show) {
    std::vector<Button> buttons;
    for (const HistoryPage* page :
         {&timeline_page(), &evidence_page(), &past_1960_page(), &myths_page()}) {
        buttons.push_back({"page " + page->title.english(), page->title,
                           [show, page] { show(*page); }, page == &shown});
    }
    return buttons;
}

} // namespace mark1
