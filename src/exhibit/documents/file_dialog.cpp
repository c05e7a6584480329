#include "mark1/exhibit/documents/file_dialog.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/files/sets/authors.hpp"
#include "mark1/files/text.hpp"

namespace mark1 {
namespace {

std::vector<std::string> extensions_for(Input input) {
    if (input == Input::picture || input == Input::sheet) {
        std::vector<std::string> all{".png", ".jpg",  ".jpeg", ".bmp",  ".gif",
                                     ".tif", ".tiff", ".webp", ".heic", ".heif",
                                     ".pbm", ".pgm",  ".ppm",  ".pnm",  ".pam"};
        if (input == Input::picture) {
            all.emplace_back(".txt");
        }
        return all;
    }
    return input == Input::set ? std::vector<std::string>{} : std::vector<std::string>{".json"};
}

/// Not if there are no cards, or if they are by several pupils and all signed.
bool wants_signature(const Console& console) {
    const Session& session = console.session();
    return console.queue().teaching() || session.authors == 1 ||
           !std::ranges::all_of(session.deck->cards(), &Author::known, &Card::author);
}

} // namespace

FileDialog::FileDialog(Console& console, std::function<TakeSnapshot()> snapshots, Path autosaves)
    : console_(console), snapshots_(std::move(snapshots)), autosaves_(std::move(autosaves)) {}

Path FileDialog::suggested_name(Output output) const {
    constexpr std::array names{"machine.json", "cards.txt", "console.png",
                               "training.gif", "dials.csv", "curve.csv"};
    return output == Output::ready_file ? ready_file_.name : names[static_cast<int>(output)];
}

void FileDialog::begin_saving(ReadyFile file) {
    ready_file_ = std::move(file);
    begin(Output::ready_file);
}

void FileDialog::begin(Purpose purpose) {
    close();
    purpose_ = purpose;
    step_ = Step::picking;
    if (purpose == Purpose{Output::cards} && wants_signature(console_)) {
        const auto authors = by_author(console_.session().deck->cards());
        signature = authors.size() == 1 ? authors.front().name : "";
        step_ = Step::signing;
    } else if (const auto* output = std::get_if<Output>(&purpose)) {
        pick_output(*output == Output::machine ? Path(machine_name_) : suggested_name(*output));
    } else if (purpose == Purpose{Input::earlier_work}) {
        earlier_work_ = std::make_unique<EarlierWork>(autosaves_, console_.queue().runner());
        step_ = Step::recalling;
    } else {
        picker_ = FilePicker(last_folder_, extensions_for(std::get<Input>(purpose)));
    }
}

void FileDialog::pick_output(const Path& name) {
    picker_ =
        FilePicker(last_folder_, {suggested_name(std::get<Output>(purpose_)).extension().string()},
                   name.string());
    step_ = Step::picking;
}

void FileDialog::ask_who_drew() {
    close();
    purpose_ = Input::set;
    signature.clear();
    step_ = Step::signing;
}

void FileDialog::sign() {
    const Author author = author_called(signature);
    // One who has given a name before can take it off again.
    if (author.known() || (saves_after_signing() && console_.session().authors == 1)) {
        console_.change(changes::sign_cards(author, saves_after_signing()));
    }
    saves_after_signing() ? pick_output(name_of_card_file(author)) : close();
}

void FileDialog::accept() {
    target_ = picker_.chosen();
    if (purpose_ != Purpose{Input::set} && picker_.enter_if_folder()) {
        return;
    }
    last_folder_ = picker_.folder();
    const auto* output = std::get_if<Output>(&purpose_);
    if (output == nullptr) {
        return read(std::get<Input>(purpose_), target_);
    }
    const std::string extension = suggested_name(*output).extension().string();
    if (folded(target_.extension().string()) != extension) {
        target_ += extension;
    }
    if (std::error_code ignored; std::filesystem::exists(target_, ignored)) {
        step_ = Step::confirming;
    } else {
        write(*output, target_);
    }
}

void FileDialog::overwrite() {
    step_ = Step::picking;
    write(std::get<Output>(purpose_), target_);
}

void FileDialog::choose_host_entry(int place) {
    if (host_entries[place].question && step_ != Step::asking) {
        asked_about_ = place;
        step_ = Step::asking;
        return;
    }
    close();
    host_entries[place].act();
}

void FileDialog::write(Output output, const Path& path) {
    purpose_ = output;
    target_ = path;
    const CsvStyle style =
        output == Output::dials || output == Output::curve ? csv_style() : CsvStyle{};
    wait_for(announce_after(output == Output::ready_file
                                ? write_file_in_steps(target_, ready_file_.bytes)
                                : write_output(output, target_, console_, snapshots_(), style),
                            message("Saved as “{1}”.", target_.filename().string())));
}

Steps<FileDialog::Completion> FileDialog::announce_after(Steps<> writing, Message news) {
    co_await writing;
    const Completion announce = [news](FileDialog& dialog) {
        dialog.purpose_ == Purpose{Output::ready_file} ? dialog.ready_file_.announce(news)
                                                       : dialog.console_.announce(news);
        return std::vector<Message>{};
    };
    co_return announce;
}

void FileDialog::add_cards(FileOrPaste brought, std::optional<std::string> label) {
    purpose_ = Input::set;
    target_ = brought.path;
    cards_ = std::move(brought);
    wait_for(read_cards(cards_, {.threads = Threads::all(),
                                 .tidying = tidying_for(console_.session().learner.settings),
                                 .label = std::move(label)}));
}

void FileDialog::choose_label(const std::string& column) {
    add_cards(cards_, column);
}

Steps<FileDialog::Completion> FileDialog::read_cards(FileOrPaste brought, Reading reading) {
    const auto set = std::make_shared<CardSet>();
    if (brought.pasted) {
        FileContents text = co_await contents_of(brought);
        *set = co_await parse_set_in_steps(std::move(text), reading);
    } else {
        *set = co_await read_set_in_steps(brought.path.string(), Part::training, reading);
    }
    const Completion add = [set](FileDialog& dialog) {
        dialog.console_.change(changes::add_cards(set));
        return set->remarks;
    };
    co_return add;
}

void FileDialog::read(Input input, const Path& path) {
    if (input == Input::set) {
        return add_cards({path});
    }
    purpose_ = input;
    target_ = path;
    const Learner& learner = console_.session().learner;
    const bool is_photo = input == Input::sheet ||
                          (input == Input::picture && folded(path.extension().string()) != ".txt");
    wait_for(is_photo ? read_photo(input, path, tidying_for(learner.settings), learner.classes)
                      : read_in_steps(input, path, learner.settings));
}

Steps<FileDialog::Completion> FileDialog::read_photo(Input input, Path path, Tidying tidying,
                                                     std::vector<std::string> classes) {
    const std::string bytes = read_file(path);
    std::optional<Pad> pad;
    bool has_several = false;
    bool is_scene = false;
    if (input == Input::picture) {
        const auto photo = std::make_shared<const Raster>(decode_raster(bytes, path.string()));
        co_yield ShareDone{};
        InkFound found = examine_picture(*photo, tidying);
        has_several = found.drawings > 1;
        is_scene = !found.on_paper && found.drawings > 0;
        pad.emplace(Card{std::make_shared<const Picture>(std::move(found.ink))},
                    path.filename().string(), photo);
        co_yield ShareDone{};
    }
    std::shared_ptr<SheetReview> sheet;
    if (input == Input::sheet || has_several) {
        Steps<SheetReview> cutting =
            SheetReview::of(decode_raster(bytes, path.string(), Detail::full), std::move(classes));
        co_yield ShareDone{};
        sheet = std::make_shared<SheetReview>(co_await cutting);
        if (!pad && sheet->items().empty()) {
            throw InputError(message("No drawing was found in this picture. Try a dark pen on "
                                     "plain paper, in good light."));
        }
    }
    const Completion show = [pad, sheet, is_scene](FileDialog& dialog) {
        if (pad) {
            dialog.console_.edit_card().lay(*pad);
        }
        if (is_scene) {
            dialog.console_.announce(message("No paper was found in this picture, so the machine "
                                             "takes whatever stands out in it for the drawing."));
        }
        dialog.sheet_ = sheet && sheet->items().size() > (pad ? 1U : 0U) ? sheet : nullptr;
        return std::vector<Message>{};
    };
    co_return show;
}

void FileDialog::add_sheet() {
    if (sheet_->labelled() > 0) {
        console_.change(changes::add_cards(std::make_shared<const CardSet>(sheet_->cards())));
    }
    close();
}

Steps<FileDialog::Completion> FileDialog::read_in_steps(Input input, Path path, Settings settings) {
    const std::string name = path.filename().string();
    Completion completion;
    if (input == Input::picture) {
        const Card card{std::make_shared<const Picture>(read_picture(path, tidying_for(settings)))};
        completion = [card, name](FileDialog& dialog) {
            dialog.console_.lay_card(card, name);
            return std::vector<Message>{};
        };
    } else {
        SavedMachine saved = co_await open_machine_in_steps(path);
        Session session = co_await Session::opened(std::move(saved));
        const Message why = input == Input::machine ? message("Opened “{1}”.", name)
                                                    : message("The earlier work is back.");
        completion = [change = changes::replace(std::move(session), why)](FileDialog& dialog) {
            dialog.console_.change(change);
            return std::vector<Message>{};
        };
    }
    co_return completion;
}

void FileDialog::wait_for(Steps<Completion> work) {
    chosen_in_ = step_ == Step::picking || step_ == Step::recalling ? step_ : Step::closed;
    earlier_work_.reset();
    sheet_.reset();
    task_ =
        std::make_unique<BackgroundTask<Completion>>(console_.queue().runner(), std::move(work));
    step_ = Step::working;
}

bool FileDialog::poll() {
    if (!task_ || !task_->finished()) {
        return task_ || (earlier_work_ && earlier_work_->poll());
    }
    label_choices_.clear();
    try {
        report_ = std::exchange(task_, nullptr)->result()(*this);
        failed_ = false;
        if (purpose_ == Purpose{Input::machine} || purpose_ == Purpose{Output::machine}) {
            machine_name_ = target_.filename().string();
        }
    } catch (const std::exception& error) {
        if (const auto* question = dynamic_cast<const UnclearLabel*>(&error)) {
            label_choices_ = question->choices();
        }
        report_ = {message_of(error)};
        failed_ = true;
    }
    step_ = report_.empty() ? Step::closed : Step::reporting;
    step_ = sheet_ ? Step::reviewing : step_;
    return true;
}

std::optional<Message> FileDialog::finish_writing() {
    if (!task_ || std::holds_alternative<Input>(purpose_)) {
        close();
        return std::nullopt;
    }
    task_->finish_within(std::chrono::milliseconds{700});
    poll();
    if (step_ == Step::closed) {
        return std::nullopt;
    }
    const Message cause = task_ ? message("“{1}” was not finished, and so was not saved.",
                                          target_.filename().string())
                                : report_.front();
    close();
    return cause;
}

void FileDialog::back() {
    const bool try_again = step_ == Step::reporting && failed_;
    if (step_ == Step::confirming || (try_again && chosen_in_ == Step::picking)) {
        step_ = Step::picking;
    } else if (try_again && chosen_in_ == Step::recalling) {
        begin(Input::earlier_work);
    } else {
        close();
    }
}

void FileDialog::close() {
    task_.reset();
    earlier_work_.reset();
    sheet_.reset();
    step_ = Step::closed;
}

} // namespace mark1
