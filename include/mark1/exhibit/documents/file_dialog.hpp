#pragma once

#include "mark1/exhibit/documents/earlier_work.hpp"
#include "mark1/exhibit/documents/file_or_paste.hpp"
#include "mark1/exhibit/documents/file_picker.hpp"
#include "mark1/exhibit/documents/outputs.hpp"
#include "mark1/exhibit/documents/sheet_review.hpp"
#include "mark1/files/sets/reading.hpp"
#include "mark1/files/tables/label.hpp"

#include <variant>

namespace mark1 {

enum class Input : std::uint8_t { machine, earlier_work, picture, sheet, set };

/// The console's dealings with files: the menu, the picker, the question before overwriting, and
/// the wait. Until a file has been read whole, the console is untouched.
class FileDialog {
public:
    using Purpose = std::variant<Input, Output>;
    /// A file that another screen has made, to be saved as `Output::ready_file`.
    struct ReadyFile {
        Message heading;
        std::string name;
        std::string bytes;
        std::function<void(const Message&)> announce; ///< Hears when it has been saved.
    };
    enum class Step : std::uint8_t {
        closed,
        menu,
        signing,
        picking,
        recalling,
        reviewing,
        confirming,
        asking,
        working,
        reporting
    };

    /// An entry that a host adds to the menu.
    struct HostEntry {
        Message label;
        Message note;
        bool brings_in;                  ///< Otherwise it is about keeping work.
        std::optional<Message> question; ///< What to ask first.
        std::function<void()> act;
    };

    /// `snapshots` gives each picture or film its own means to draw the console.
    FileDialog(Console& console, std::function<TakeSnapshot()> snapshots, Path autosaves);

    void open_menu() { step_ = Step::menu; }
    /// Before cards are saved, it asks who drew them.
    void begin(Purpose purpose);
    void begin_saving(ReadyFile file);
    /// Asks the same, and saves nothing.
    void ask_who_drew();
    /// Ends `signing`, with the name in `signature`.
    void sign();
    /// Takes what the picker has. A folder is entered, unless it is a set that is wanted.
    void accept();
    void overwrite();
    /// Ends `reviewing`.
    void add_sheet();
    /// Reads a file that was not picked here.
    void read(Input input, const Path& path);
    /// `label` is the column of a table of pixels, if the user has had to choose it.
    void add_cards(FileOrPaste brought, std::optional<std::string> label = {});
    /// Answers the question of `label_choices`.
    void choose_label(const std::string& column);
    void write(Output output, const Path& path);
    /// Acts, once the entry's question has been answered by choosing it again.
    void choose_host_entry(int place);
    /// Goes back a step; work in progress is cancelled.
    void back();
    void close();
    /// Call it each frame. Returns whether anything may have changed.
    bool poll();
    /// At the end of the program: gives a file that is being written a moment to be finished.
    /// Returns the cause if it was not.
    std::optional<Message> finish_writing();

    [[nodiscard]] Step step() const { return step_; }
    [[nodiscard]] Purpose purpose() const { return purpose_; }
    [[nodiscard]] const ReadyFile& ready_file() const { return ready_file_; }
    [[nodiscard]] FilePicker& picker() { return picker_; }
    /// While it is `recalling`.
    [[nodiscard]] EarlierWork& earlier_work() { return *earlier_work_; }
    /// While it is `reviewing`.
    [[nodiscard]] SheetReview& sheet() { return *sheet_; }
    [[nodiscard]] const Path& target() const { return target_; }
    [[nodiscard]] float share_done() const { return task_ ? task_->share_done() : 0; }
    /// Why it failed, or what was left out.
    [[nodiscard]] const std::vector<Message>& report() const { return report_; }
    [[nodiscard]] bool failed() const { return failed_; }
    /// While it is `reporting`, these are asked about in place of the report, if there are any.
    [[nodiscard]] const UnclearLabel::Choices& label_choices() const { return label_choices_; }
    /// The place of the host's entry, while it is `asking`.
    [[nodiscard]] int asked_about() const { return asked_about_; }

    /// While it is `signing`.
    [[nodiscard]] bool saves_after_signing() const { return purpose_ == Purpose{Output::cards}; }

    std::string signature;
    std::vector<HostEntry> host_entries;
    /// The separator and decimal mark of the user's language.
    std::function<CsvStyle()> csv_style = [] { return CsvStyle{}; };

private:
    /// What is to be done when the work is over. It gives any remarks.
    using Completion = std::function<std::vector<Message>(FileDialog&)>;

    static Steps<Completion> read_in_steps(Input input, Path path, Settings settings);
    static Steps<Completion> read_photo(Input input, Path path, Tidying tidying,
                                        std::vector<std::string> classes);
    static Steps<Completion> read_cards(FileOrPaste brought, Reading reading);
    static Steps<Completion> announce_after(Steps<> writing, Message news);

    [[nodiscard]] Path suggested_name(Output output) const;
    void pick_output(const Path& name);
    void wait_for(Steps<Completion> work);

    Console& console_;
    std::function<TakeSnapshot()> snapshots_;
    Path autosaves_;
    Path last_folder_ = ".";
    std::string machine_name_ = "machine.json";

    Step step_ = Step::closed;
    Step chosen_in_ = Step::closed; ///< Where to go back to if it fails.
    Purpose purpose_ = Input::machine;
    FilePicker picker_;
    ReadyFile ready_file_;
    std::unique_ptr<EarlierWork> earlier_work_;
    std::shared_ptr<SheetReview> sheet_;
    Path target_;
    std::unique_ptr<BackgroundTask<Completion>> task_;
    std::vector<Message> report_;
    FileOrPaste cards_; ///< The last that were brought.
    UnclearLabel::Choices label_choices_;
    bool failed_ = false;
    int asked_about_ = 0;
};

} // namespace mark1
