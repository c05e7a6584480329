#include "mark1/exhibit/documents/file_dialog.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/files/text.hpp"

namespace mark1 {
namespace {

namespace fs = std::filesystem;

const char* suggested_name(Output output) {
    constexpr std::array names{"machine.json", "cards.txt", "console.png",
                               "training.gif", "dials.csv", "curve.csv"};
    return names[static_cast<int>(output)];
}

std::vector<std::string> extensions_for(Input input) {
    if (input == Input::picture) {
        return {".png",  ".jpg",  ".jpeg", ".bmp", ".gif", ".tif", ".tiff", ".webp",
                ".heic", ".heif", ".pbm",  ".pgm", ".ppm", ".pnm", ".pam",  ".txt"};
    }
    return input == Input::set ? std::vector<std::string>{} : std::vector<std::string>{".json"};
}

} // namespace

FileDialog::FileDialog(Console& console, Studio studio, Path earlier_work)
    : console_(console), studio_(std::move(studio)), earlier_work_(std::move(earlier_work)) {}

void FileDialog::begin(Task task) {
    task_ = task;
    step_ = Step::picking;
    if (const auto* output = std::get_if<Output>(&task)) {
        const Path name = *output == Output::machine ? machine_name_ : suggested_name(*output);
        picker_ = FilePicker(last_folder_, {name.extension().string()}, name.string());
    } else {
        const Input input = std::get<Input>(task);
        picker_ = FilePicker(input == Input::earlier_work ? earlier_work_ : last_folder_,
                             extensions_for(input));
    }
}

void FileDialog::accept() {
    target_ = picker_.chosen();
    std::error_code ignored;
    if (task_ != Task{Input::set} && picker_.enter_if_folder()) {
        return;
    }
    if (task_ != Task{Input::earlier_work}) {
        last_folder_ = picker_.folder();
    }
    if (const auto* output = std::get_if<Output>(&task_)) {
        const std::string extension = Path(suggested_name(*output)).extension().string();
        if (folded(target_.extension().string()) != extension) {
            target_ += extension;
        }
        if (fs::exists(target_, ignored)) {
            step_ = Step::confirming;
        } else {
            write(*output);
        }
    } else {
        read(std::get<Input>(task_), target_);
    }
}

void FileDialog::overwrite() {
    write(std::get<Output>(task_));
}

void FileDialog::write(Output output) {
    const std::string name = target_.filename().string();
    machine_name_ = output == Output::machine ? name : machine_name_;
    send([this, output, name, path = target_, copy = console_.detached(),
          studio = studio_](const Progress& progress) {
        const std::string bytes = render_output(output, copy, studio, progress);
        progress(1, 1);
        write_file(path, bytes);
        return [this, name] { console_.announce(message("Saved as “{1}”.", name)); };
    });
}

void FileDialog::read(Input input, const Path& path) {
    task_ = input;
    target_ = path;
    const std::string name = path.filename().string();
    send([this, input, path, name,
          copy = console_.detached()](const Progress& progress) -> Errand::Completion {
        const Tidying tidying = tidying_for(copy.session().learner.settings);
        if (input == Input::picture) {
            return [this, name,
                    card = Card{std::make_shared<const Picture>(read_picture(path, tidying))}] {
                console_.lay_picture(card, name);
            };
        }
        if (input == Input::set) {
            const CardSet set =
                read_set(path.string(), Part::training, {Threads::all(), progress, tidying});
            Session session = copy.settled_session();
            const Session::Import import = session.import(set, progress);
            return [this, session = std::move(session), import, remarks = set.remarks]() mutable {
                console_.replace_session(std::move(session), import.outcome, import.must_relearn);
                report_ = remarks;
            };
        }
        return [this, input, name,
                session = Session::opened(open_machine(path), progress)]() mutable {
            machine_name_ = input == Input::machine ? name : machine_name_;
            console_.replace_session(std::move(session),
                                     input == Input::machine ? message("Opened “{1}”.", name)
                                                             : message("The earlier work is back."),
                                     false);
        };
    });
}

void FileDialog::send(std::function<Errand::Completion(const Progress&)> work) {
    report_.clear();
    failed_ = false;
    tasks_.emplace_back(std::move(work));
    step_ = Step::working;
}

void FileDialog::poll() {
    if (step_ != Step::working) {
        tasks_.remove_if([](const Errand& task) { return task.finished(); });
        return;
    }
    if (!tasks_.back().finished()) {
        return;
    }
    try {
        tasks_.back().complete();
        step_ = report_.empty() ? Step::closed : Step::reporting;
    } catch (const InputError& error) {
        fail(error.cause());
    } catch (const std::exception& error) {
        fail(formula("{1}: {2}", target_.string(), error.what()));
    }
    tasks_.pop_back();
}

void FileDialog::fail(Message cause) {
    report_ = {std::move(cause)};
    failed_ = true;
    step_ = Step::reporting;
}

void FileDialog::back() {
    const bool picked = !picker_.folder().empty();
    if (step_ == Step::confirming || (step_ == Step::reporting && failed_ && picked)) {
        step_ = Step::picking;
    } else {
        close();
    }
}

void FileDialog::close() {
    for (Errand& task : tasks_) {
        task.cancel();
    }
    step_ = Step::closed;
}

} // namespace mark1
