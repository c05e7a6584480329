#include "mark1/exhibit/kiosk/kiosk.hpp"

// What the kiosk says outside a visit's own scenes, and the keys that it offers.

namespace mark1 {

KioskKey Kiosk::page_key(const char* id, Message label, Pictogram pictogram, Page page) {
    return {id, std::move(label), pictogram,
            [this, page] { open(page_ == page ? Page::none : page); }, page_ == page};
}

KioskKey Kiosk::close_key() {
    return {"close", message("Close"), Pictogram::cross, [this] { open(Page::none); }};
}

KioskKey Kiosk::new_visitor_key() {
    return {"new visitor", message("I'm new"), Pictogram::person, [this] {
                reset();
                touch();
            }};
}

Prompt Kiosk::attract_prompt() {
    const auto& own = settings_.own_captions;
    const std::string own_caption = attract_.drawing() && !own.empty()
                                        ? own[attract_.round() % size_of(own)].in(choices_.language)
                                        : "";
    const Message caption = own_caption.empty() ? attract_.caption() : verbatim(own_caption);
    return {Prompt::Layout::attract,
            settings_.captions ? caption : Message{},
            {{"begin", message("Touch here, and draw"), Pictogram::pencil, [] {}, true},
             page_key("story", message("The story"), Pictogram::book, Page::story),
             page_key("inside", message("Look inside"), Pictogram::magnifier, Page::inside)}};
}

Prompt Kiosk::visit_prompt(Visit& visit) {
    Prompt prompt = visit.prompt(choices_.language);
    if (visit.scene() == Visit::Scene::ending) {
        prompt.keys.push_back(
            {"finish", message("I'm finished"), Pictogram::tick, [this] { reset(); }});
    }
    if (settings_.camera && visit.takes_drawing()) {
        const auto toggle = [this] {
            camera_failed_ = false;
            camera_.on() ? camera_.stop() : camera_.start();
        };
        prompt.keys.push_back(
            {"camera", message("Camera"), Pictogram::camera, toggle, camera_.on()});
        if (camera_failed_) {
            prompt.caption = message("The camera is not working. Please draw on the screen.");
        } else if (camera_.on() && visit.scene() == Visit::Scene::drawing) {
            prompt.caption = message("Hold a drawing up to the camera. No picture is kept.");
        }
    }
    if (covered()) {
        for (ThingInView& thing : prompt.things) {
            const bool is_theirs = !thing.examples.empty() && thing.icon &&
                                   thing.icon->picture == thing.examples.front().picture;
            thing.icon = is_theirs ? std::nullopt : thing.icon;
            thing.examples.clear();
        }
        for (KioskKey& key : prompt.keys) {
            key.icon = visit.scene() == Visit::Scene::correcting ? std::nullopt : key.icon;
        }
    }
    return prompt;
}

Prompt Kiosk::story_prompt() {
    const int ours = size_of(story());
    const int pages = ours + size_of(settings_.own_pages);
    const bool last = story_page_ + 1 == pages;
    Prompt prompt{.layout = Prompt::Layout::page,
                  .caption = {},
                  .keys = {{"back", message("Back"), Pictogram::back,
                            story_page_ > 0 ? std::function([this] { --story_page_; }) : nullptr},
                           {"next", message("Next"), Pictogram::next,
                            last ? nullptr : std::function([this] { ++story_page_; }), !last},
                           close_key()},
                  .page = story_page_,
                  .pages = pages};
    prompt.keys.back().lit = last;
    if (story_page_ < ours) {
        const StoryPage& page = story()[story_page_];
        prompt.caption = page.heading;
        prompt.text = page.text;
        prompt.picture = page.picture;
    } else {
        const OwnPage& page = settings_.own_pages[story_page_ - ours];
        prompt.caption = verbatim(page.heading.in(choices_.language));
        prompt.text = verbatim(page.text.in(choices_.language));
        prompt.photo = page.photo;
    }
    return prompt;
}

Prompt Kiosk::staff_prompt() {
    constexpr int notch = 10;
    return {
        .layout = Prompt::Layout::staff,
        .caption = trouble().value_or(message("Staff page. All is well.")),
        .keys = {
            {"quieter", message("Quieter"), Pictogram::none,
             [this] { set_volume(volume_ - notch); }},
            {"sound test", message("Sound test: {1}%", volume_), Pictogram::none,
             [this] { sound_test_ = !sound_test_; }, sound_test_},
            {"louder", message("Louder"), Pictogram::none, [this] { set_volume(volume_ + notch); }},
            {"close", message("Back to the exhibit"), Pictogram::none, [this] { reset(); }},
            {"leave", message("Leave the kiosk"), Pictogram::none,
             [this] { told_to_leave_ = true; }}}};
}

Prompt Kiosk::prompt() {
    if (!visit_) {
        return attract_prompt();
    }
    if (const auto seconds = countdown()) {
        return {Prompt::Layout::choice,
                plural("Are you still there? It starts again in {1} second.",
                       "Are you still there? It starts again in {1} seconds.", *seconds),
                {{"still here", message("Yes"), Pictogram::tick, [] {}, true}, new_visitor_key()}};
    }
    if (page_ == Page::none) {
        return visit_prompt(*visit_);
    }
    if (page_ == Page::story || page_ == Page::staff) {
        return page_ == Page::story ? story_prompt() : staff_prompt();
    }
    if (page_ == Page::languages) {
        return {Prompt::Layout::choice, message("Choose a language."),
                language_keys(size_of(settings_.languages))};
    }
    const auto let_in = [this] {
        staff_visit_ = true;
        open(Page::staff);
    };
    Prompt prompt =
        inside_ ? inside_->prompt(visit_->names(choices_.language)) : pin_pad_.prompt(let_in);
    prompt.keys.push_back(close_key());
    return prompt;
}

std::vector<KioskKey> Kiosk::language_keys(int most_languages) {
    const int count = size_of(settings_.languages);
    if (count > most_languages) {
        return {page_key("languages", message("Language"), Pictogram::globe, Page::languages)};
    }
    std::vector<KioskKey> keys;
    for (int place = 0; place < count && count > 1; ++place) {
        const std::string& language = settings_.languages[place];
        const auto choose = [this, &language] {
            choices_.language = language;
            page_ = page_ == Page::languages ? Page::none : page_;
        };
        keys.push_back({"language " + language, verbatim(settings_.language_names.at(place)),
                        Pictogram::none, choose, visit_ && language == choices_.language});
    }
    return keys;
}

std::vector<KioskKey> Kiosk::bar_keys() {
    const auto activity = [this](const char* id, Message label, Pictogram pictogram, bool teaches) {
        const bool chosen = visit_ && visit_->teaches() == teaches;
        const auto begin = [this, teaches, resumes = chosen && page_ != Page::none] {
            open(Page::none);
            if (visit_ && !resumes) {
                teaches ? visit_->teach_it() : visit_->test_it();
            }
        };
        const bool offered = teaches || !visit_ || visit_->can_test();
        const bool lit = visit_ && visit_->gives_examples() == teaches && page_ == Page::none;
        return KioskKey{id, std::move(label), pictogram, offered ? std::function(begin) : nullptr,
                        lit};
    };
    std::vector<KioskKey> keys{
        activity("test it", message("Test it"), Pictogram::question, false),
        activity("teach it", message("Teach it"), Pictogram::gear, true),
        page_key("inside", message("Look inside"), Pictogram::magnifier, Page::inside),
        page_key("story", message("The story"), Pictogram::book, Page::story),
        {"large text", message("Larger text"), Pictogram::letters,
         [this] { choices_.large_text = !choices_.large_text; }, choices_.large_text},
        {"low reach", message("Low reach"), Pictogram::down,
         [this] { choices_.low_reach = !choices_.low_reach; }, choices_.low_reach}};
    std::ranges::move(language_keys(choices_.large_text ? 1 : 3), std::back_inserter(keys));
    keys.push_back(
        {"start again", message("Start again"), Pictogram::restart, [this] { reset(); }});
    return keys;
}

} // namespace mark1
