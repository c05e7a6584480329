#pragma once

#include "mark1/exhibit/documents/errand.hpp"
#include "mark1/exhibit/documents/file_picker.hpp"
#include "mark1/exhibit/documents/outputs.hpp"

#include <list>
#include <variant>

namespace mark1 {

enum class Input : std::uint8_t { machine, earlier_work, picture, set };

/// The console's dealings with files: the menu, the picker, the question before overwriting, and
/// the wait. Until a file has been read whole, the console is untouched.
class FileDialog {
public:
    using Task = std::variant<Input, Output>;
    enum class Step : std::uint8_t { closed, menu, picking, confirming, working, reporting };

    /// `earlier_work` is the autosaves' folder.
    FileDialog(Console& console, Studio studio, Path earlier_work);

    void open_menu() { step_ = Step::menu; }
    void begin(Task task);
    /// Takes what the picker has. A folder is entered, unless it is a set that is wanted.
    void accept();
    void overwrite();
    /// Reads a file that was not picked here.
    void read(Input input, const Path& path);
    /// Goes back a step; work in progress is cancelled.
    void back();
    void close();
    /// Call it each frame.
    void poll();

    [[nodiscard]] Step step() const { return step_; }
    [[nodiscard]] Task task() const { return task_; }
    [[nodiscard]] FilePicker& picker() { return picker_; }
    [[nodiscard]] const Path& target() const { return target_; }
    [[nodiscard]] float share_done() const {
        return tasks_.empty() ? 0 : tasks_.back().share_done();
    }
    /// Why it failed, or what was left out.
    [[nodiscard]] const std::vector<Message>& report() const { return report_; }
    [[nodiscard]] bool failed() const { return failed_; }

private:
    void write(Output output);
    void send(std::function<Errand::Completion(const Progress&)> work);
    void fail(Message cause);

    Console& console_;
    Studio studio_;
    Path earlier_work_;
    Path last_folder_ = ".";
    std::string machine_name_ = "machine.json";

    Step step_ = Step::closed;
    Task task_ = Input::machine;
    FilePicker picker_;
    Path target_;
    std::vector<Message> report_;
    bool failed_ = false;
    std::list<Errand> tasks_; ///< The last is awaited while working; others are winding down.
};

} // namespace mark1
