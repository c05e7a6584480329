#include "mark1/files/saves/saved_cards.hpp"

#include "mark1/files/long_reading.hpp"
#include "mark1/files/sets/authors.hpp"
#include "mark1/support/size_of.hpp"

#include <nlohmann/json.hpp>

namespace mark1 {
namespace {

void append_distortion(std::string& text, const Distortion& distortion) {
    std::vector<int> flipped;
    for (int cell = 0; cell < Retina::cells; ++cell) {
        if (distortion.flipped.lit(cell)) {
            flipped.push_back(cell);
        }
    }
    append_json(text, R"(,"distortion":{"right":)", distortion.right);
    append_json(text, R"(,"down":)", distortion.down);
    append_json(text, R"(,"turns":)", distortion.turns);
    append_json(text, R"(,"flipped":)", flipped);
    text += '}';
}

Distortion distortion_from(const JsonField& field) {
    constexpr int reach = Distortion::farthest_shift;
    Distortion distortion{field["right"].number(-reach, reach),
                          field["down"].number(-reach, reach),
                          field["turns"].number(0, Distortion::turns_per_circle - 1),
                          {}};
    for (const int cell : field["flipped"].numbers(Retina::cells, 0, Retina::cells - 1)) {
        distortion.flipped.flip(cell);
    }
    return distortion;
}

struct CardSize {
    int width = 0;
    int height = 0;
};

void check_amount_of_ink(std::uint64_t pixels, const FileContents& file) {
    constexpr std::uint64_t megabyte = 1'000'000;
    constexpr std::uint64_t held_freely = 600 * megabyte;
    const std::uint64_t most =
        std::max(held_freely, (most_bytes_per_base64_letter + 1) * file.stored_size);
    if (pixels + file.bytes.size() > most) {
        throw InputError(
            message("{1}: its cards unpack to more than the limit of {2} MB for a file of its size",
                    file.path.string(), most / megabyte));
    }
}

/// Gives each card its picture. False if `letters` are not just so much ink.
Steps<bool> unpack_pictures(std::string_view letters, const std::vector<CardSize>& sizes,
                            std::vector<Card>& cards) {
    constexpr std::size_t work_per_card = 64;
    Unpacker unpacker(letters);
    std::size_t work = 0;
    for (int next = 0; next < size_of(cards); ++next) {
        const auto picture = std::make_shared<Picture>(sizes[next].width, sizes[next].height);
        for (auto rest = picture->ink(); !rest.empty();) {
            const auto some = rest.first(std::min(rest.size(), bytes_per_step));
            if (!unpacker.fill(some)) {
                co_return false;
            }
            rest = rest.subspan(some.size());
            work += some.size() + work_per_card;
            if (work > 2 * bytes_per_step) {
                work = 0;
                co_yield ShareDone{next, size_of(cards)};
            }
        }
        cards[next].picture = picture;
    }
    co_return unpacker.at_end();
}

} // namespace

Steps<> write_cards(const std::vector<Card>& cards, TextSink write, Threads threads) {
    std::vector<std::span<const std::uint8_t>> ink;
    ink.reserve(cards.size());
    const auto append_card = [&](std::string& text, int index) {
        const Card& card = cards[index];
        append_json(text, R"({"class":)", card.label);
        append_json(text, R"(,"width":)", card.picture->width());
        append_json(text, R"(,"height":)", card.picture->height());
        if (card.distortion != Distortion{}) {
            append_distortion(text, card.distortion);
        }
        if (card.author.known()) {
            text.append(R"(,"drawn_by":)").append(json_text(card.author.name()));
            text.pop_back(); // The end of its line.
        }
        text += '}';
        ink.push_back(card.picture->ink());
    };
    write(R"({"list":)");
    co_await stage(0, 5, write_json_list(size_of(cards), append_card, write));
    write(R"(,"ink":")");
    co_await stage(5, 100, pack(std::move(ink), write, threads));
    write(R"("})");
}

Steps<std::vector<Card>> read_cards(JsonDocument& document, const FileContents& file, int classes) {
    std::vector<Card> cards(document.count(card_list_place, 0));
    std::vector<CardSize> sizes(cards.size());
    const auto read_entry = [&](int index, const JsonField& entry) {
        sizes[index] = {entry["width"].number(1, Picture::longest_side),
                        entry["height"].number(1, Picture::longest_side)};
        cards[index].label = entry["class"].number(0, classes - 1);
        if (const auto distortion = entry.find("distortion")) {
            cards[index].distortion = distortion_from(*distortion);
        }
        if (const auto name = entry.find("drawn_by")) {
            cards[index].author = author_called(name->text());
        }
    };
    co_await stage(0, 20, document.each_item(card_list_place, read_entry));

    std::uint64_t pixels = 0;
    for (const CardSize& size : sizes) {
        pixels += static_cast<std::uint64_t>(size.width) * size.height;
    }
    const std::string_view letters = document.long_text(card_ink_place);
    bool whole = pixels <= letters.size() * best_ratio_of_zlib;
    if (whole) {
        check_amount_of_ink(pixels, file);
        whole = co_await stage(20, 100, unpack_pictures(letters, sizes, cards));
    }
    if (!whole) {
        throw document.outline()["cards"]["ink"].invalid();
    }
    co_return cards;
}

} // namespace mark1
