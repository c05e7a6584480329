// What the page's script can call.

#include "mark1/hosts/web/page.hpp"

namespace {

std::optional<mark1::web::Page> page;
std::string reply;

} // namespace

extern "C" {

/// The first event starts the program. The reply lasts until the next call.
const char* mark1_handle(const char* event) {
    const auto parsed = mark1::Json::parse(event);
    reply = mark1::json_text(page ? page->handle(parsed)
                                  : page.emplace(parsed).handle({{"type", "outline"}}));
    return reply.c_str();
}

const void* mark1_pixels() {
    return page ? page->pixels() : nullptr;
}

const void* mark1_samples() {
    return page ? page->samples().data() : nullptr;
}
}
