#pragma once

#include "mark1/files/saves/json_field.hpp"
#include "mark1/hosts/web/address.hpp"
#include "mark1/hosts/web/browser_camera.hpp"
#include "mark1/hosts/web/browser_files.hpp"

#include <nlohmann/json.hpp>

namespace mark1::web {

/// The program as the page's script sees it: events come in as JSON, and JSON goes back.
/// script/program.ts has the types of both.
class Page {
public:
    /// `start` is the first event.
    explicit Page(const Json& start);

    /// Returns what the browser is to do about it, here and now.
    Json handle(const Json& event);

    [[nodiscard]] const void* pixels() const { return app_->framebuffer().pixels().data(); }
    [[nodiscard]] std::span<const std::int16_t> samples() const { return samples_; }

private:
    void start_console(const Json& start);
    void start_kiosk(const Json& start);
    void offer_browser_entries();
    void take_input(const std::string& type, const Json& event);
    void take_files(const Json& event);
    void set_up_kiosk(const Path& folder);
    void frame(const Json& event);
    void follow_console();

    SlicedRunner runner_;
    BrowserCamera camera_;
    std::unique_ptr<App> app_;
    ConsoleMode* console_ = nullptr; ///< Null in the kiosk.
    BrowserFiles files_;
    std::vector<std::int16_t> samples_;
    Json reply_ = Json::object();
};

} // namespace mark1::web
