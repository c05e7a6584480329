#include "mark1/exhibit/room/story.hpp"

namespace mark1 {

const std::vector<StoryPage>& story() {
    static const std::vector<StoryPage> pages{
        {StoryPicture::rosenblatt, message("1957: A big question"),
         message("How does a brain learn to see? Frank Rosenblatt, a scientist in the USA, wanted "
                 "to find out. He thought up a machine that could learn.")},
        {StoryPicture::newspaper, message("1958: A big promise"),
         message("He tried his idea on a computer as heavy as an elephant. It learned left from "
                 "right. Newspapers said that it would soon walk and talk!")},
        {StoryPicture::mark_one, message("1960: It learns to read"),
         message("His team built this machine and showed it letters. Each time it was wrong, "
                 "motors turned its dials. It learned the whole alphabet.")},
        {StoryPicture::limits, message("1969: A disappointment"),
         message("Two scientists showed that there were simple things it could never learn, such "
                 "as whether a shape is in one piece. Many people gave up on it.")},
        {StoryPicture::layers, message("2012: The idea comes back"),
         message("By now, people knew how to teach many layers of dials at once. Such a machine "
                 "won a contest at naming the things in photos.")},
        {StoryPicture::chatbot, message("Today: Billions of dials"),
         message("Chatbots learn from their mistakes too. Their dials are numbers in a computer. "
                 "The Mark I itself now belongs to a museum in Washington.")}};
    return pages;
}

} // namespace mark1
