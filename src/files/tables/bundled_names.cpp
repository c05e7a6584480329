namespace mark1 {
namespace {

/// Only for xgettext to find: the names in the bundled tables and the experiments. They are apart
/// from those in catalogue.cpp, since the kiosk's translators do not need them.
[[maybe_unused]] void list_table_names(void (*in_context)(const char*, const char*)) {
    in_context("name", "lemon");
    in_context("name", "orange");
    in_context("name", "width");
    in_context("name", "height");
    in_context("name", "bill depth (mm)");
    in_context("name", "body mass (g)");
    in_context("name", "Adelie");
    in_context("name", "Gentoo");
    in_context("name", "pen");
    in_context("name", "eraser");
    in_context("name", "wink");
    in_context("name", "no wink");
    in_context("name", "one piece");
    in_context("name", "two pieces");
    // TRANSLATORS: these two say whether a bulb shines.
    in_context("name", "light");
    in_context("name", "dark");
    in_context("name", "left");
    in_context("name", "right");
    in_context("name", "even");
    in_context("name", "odd");
    in_context("name", "apart");
    in_context("name", "connected");
}

} // namespace
} // namespace mark1
