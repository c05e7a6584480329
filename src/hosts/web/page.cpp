#include "mark1/hosts/web/page.hpp"

#include "mark1/exhibit/failure.hpp"
#include "mark1/files/catalogue.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/files/text.hpp"
#include "mark1/hosts/web/outline.hpp"
#include "mark1/support/platform.hpp"

namespace mark1::web {
namespace {

namespace fs = std::filesystem;
using Wanted = BrowserFiles::Wanted;

// The script keeps the first in the browser, and hands over whatever appears in the second.
constexpr const char* state = "/state";
constexpr const char* downloads = "/downloads";

const std::map<std::string, Wanted> wanted_by_name{
    {"machine", Wanted::machine},  {"picture", Wanted::picture}, {"sheet", Wanted::sheet},
    {"cards", Wanted::cards},      {"folder", Wanted::folder},   {"table", Wanted::table},
    {"anything", Wanted::anything}};
const std::map<std::string, ui::Key> keys_by_name{
    {"Enter", ui::Key::enter},      {"Escape", ui::Key::escape}, {"ArrowLeft", ui::Key::left},
    {"ArrowRight", ui::Key::right}, {"ArrowUp", ui::Key::up},    {"ArrowDown", ui::Key::down},
    {"F1", ui::Key::help},          {"Undo", ui::Key::undo},     {"Open", ui::Key::open},
    {"Save", ui::Key::save}};

Path kiosk_file() {
    return KioskMode::folder_in(state) / "setup" / "kiosk.conf";
}

std::optional<Message> storage_trouble(const std::string& storage) {
    if (storage == "refused") {
        return message("This browser does not let the page keep anything. Press “File” to download "
                       "your work.");
    }
    if (storage == "full") {
        return message("The browser has no room left for it. Press “File” to download your work.");
    }
    return std::nullopt;
}

} // namespace

Page::Page(const Json& start) {
    fs::create_directories(downloads);
    start.at("address").contains("kiosk") ? start_kiosk(start) : start_console(start);
    app_->offer_webcams(camera_.opener());
    reply_["largestFile"] = largest_file_mb() * 1'000'000;
}

void Page::start_console(const Json& start) {
    const auto address = start.at("address").get<Address>();
    const auto set = address.find("set");
    const bool has_set = set != address.end() && std::ranges::count(bundled_sets, set->second) > 0;
    app_ = std::make_unique<App>(
        runner_, state,
        ConsoleStart{.session = has_set ? Session::for_set(CardSource::bundled(set->second))
                                        : Session::usual(),
                     .language = linked_language(address),
                     .demo = address.contains("demo"),
                     .system_language =
                         language_among(start.at("languages"), Catalogue::languages())});
    console_ = &app_->console_mode();
    if (start.at("reducedMotion") && !address.contains("demo")) {
        console_->console().set_speed(Speed::max);
    }
    offer_browser_entries();
    take_input("address", start);
}

void Page::start_kiosk(const Json& start) {
    auto flags = start.at("address").get<KioskFlags>();
    flags.erase("kiosk");
    const auto file = fs::exists(kiosk_file()) ? std::optional(kiosk_file()) : std::nullopt;
    if (!file && !flags.contains("languages")) {
        flags.try_emplace("language",
                          language_among(start.at("languages"), Catalogue::kiosk_languages()));
    }
    KioskStart kiosk;
    const auto bad_address = failure_of(
        [&] { kiosk = settings_with_fallback(flags, file, KioskMode::folder_in(state)); });
    if (bad_address) {
        kiosk = {settings_with_fallback({}, file, KioskMode::folder_in(state)).settings,
                 bad_address};
    }
    kiosk.settings.plays_itself = !start.at("reducedMotion");
    app_ = std::make_unique<App>(runner_, state, std::move(kiosk));
    if (bad_address) {
        app_->report(*bad_address);
    }
}

void Page::offer_browser_entries() {
    console_->console_screen().file_dialog().host_entries = {
        {message("Add a folder"), message("It may hold pictures or pupils' files"), true,
         std::nullopt, [this] { reply_["choose"] = "folder"; }},
        {message("Forget my work"), message("Leave nothing on a shared computer"), false,
         message("This removes your name, your cards, your machines and your progress in the "
                 "lessons from this browser. It cannot be undone."),
         [this] { reply_["forget"] = true; }}};
    console_->offer_full_screen([this] { reply_["fullScreen"] = true; });
}

Json Page::handle(const Json& event) {
    const std::string type = event.at("type");
    if (type == "frame") {
        frame(event);
    } else if (type == "work") {
        runner_.work_for(std::chrono::milliseconds{event.at("milliseconds").get<int>()});
    } else if (type == "sound") {
        samples_.resize(event.at("samples"));
        app_->mixer().fill(samples_);
    } else if (type == "outline") {
        reply_["outline"] = outline_of(*app_);
        reply_["title"] = app_->title();
        reply_["language"] = app_->preferences().language;
        if (console_ != nullptr) {
            reply_["place"] = place_of(*console_);
        }
    } else if (type == "cameraFrame") {
        reply_["pixelsAddress"] = reinterpret_cast<std::uintptr_t>(camera_.expect_frame(event));
    } else if (type == "cameraTrouble") {
        camera_.report_trouble(event.at("trouble"));
    } else if (type == "leave") {
        app_->save_now();
    } else if (const auto failure = failure_of([&] {
                   take_input(type, event);
                   follow_console();
               })) {
        app_->report(*failure);
    }
    reply_["working"] = !runner_.idle();
    return std::exchange(reply_, Json::object());
}

void Page::take_input(const std::string& type, const Json& event) {
    const auto point = [&] { return Point{event.at("x"), event.at("y")}; };
    const auto letters = [&] { return to_code_points(event.at("text").get<std::string>()); };
    if (type == "resize") {
        app_->resize({event.at("width"), event.at("height")});
    } else if (type == "down") {
        app_->pointer_down(point());
    } else if (type == "move") {
        app_->pointer_move(point());
    } else if (type == "up") {
        app_->pointer_up();
    } else if (type == "key") {
        app_->press(keys_by_name.at(event.at("key")));
    } else if (type == "letter") {
        app_->type(letters().at(0));
    } else if (type == "typed") {
        app_->replace_typed(letters());
    } else if (type == "focus") {
        app_->focus(event.at("id"));
    } else if (type == "files") {
        take_files(event);
    } else if (type == "tooLarge") {
        check_file_size(event.at("name").get<std::string>(), event.at("bytes"));
    } else if (type == "storage") {
        app_->set_storage_trouble(console_ == nullptr ? std::nullopt
                                                      : storage_trouble(event.at("state")));
    } else if (type != "address") {
        throw std::invalid_argument("No event is called " + type);
    } else if (const auto wrong = go_to(app_->console_mode(), event.at("address").get<Address>())) {
        app_->report(*wrong);
    }
}

void Page::take_files(const Json& event) {
    const auto wanted = wanted_by_name.at(event.at("wanted"));
    for (const Json& file : event.at("files")) {
        const Path path = file.at("path").get<std::string>();
        if (fs::exists(path / "kiosk.conf")) {
            set_up_kiosk(path);
        } else {
            files_.add({path, wanted, file.at("isPicture")});
        }
    }
}

void Page::set_up_kiosk(const Path& folder) {
    kiosk_settings({}, read_file(folder / "kiosk.conf"), folder / "kiosk.conf");
    fs::remove_all(kiosk_file().parent_path());
    fs::create_directories(KioskMode::folder_in(state));
    fs::rename(folder, kiosk_file().parent_path());
    ConsoleMode& mode = app_->console_mode();
    mode.go_to(ui::Place::console);
    mode.console_screen().file_dialog().close();
    mode.console().announce(message(
        "This browser now has your kiosk's settings. Add #kiosk to the address to start it."));
}

void Page::follow_console() {
    if (console_ == nullptr) {
        return;
    }
    if (files_.waiting()) {
        files_.open_next(app_->console_mode());
    }
    if (BrowserFiles::has_picker(*console_)) {
        if (const auto wanted = BrowserFiles::take_picker(app_->console_mode(), downloads)) {
            reply_["choose"] = std::ranges::find(wanted_by_name, *wanted, [](const auto& named) {
                                   return named.second;
                               })->first;
        }
    }
}

void Page::frame(const Json& event) {
    const std::chrono::duration<double, std::milli> elapsed{event.at("milliseconds").get<double>()};
    app_->advance(std::chrono::duration_cast<RealTime>(elapsed),
                  {event.at("date"), event.at("minute")});
    follow_console();
    Json& changed = reply_["changed"] = Json::array();
    for (const ui::Rect& area : app_->paint()) {
        changed.push_back({area.x, area.y, area.width, area.height});
    }
    if (const auto place = camera_.wanted()) {
        reply_["camera"] = *place;
    }
    reply_["sounding"] = !app_->mixer().silent();
    reply_["finished"] = app_->finished();
}

} // namespace mark1::web
