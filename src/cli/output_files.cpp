#include "mark1/cli/output_files.hpp"

#include "mark1/files/file_writer.hpp"
#include "mark1/files/sets.hpp"

namespace mark1::cli {
namespace {

std::string as_given(const Arguments& arguments, const char* option) {
    return std::string("--") + option + ' ' + arguments.text(option).value_or("");
}

void check_against(const Arguments& arguments, const char* option, const std::string& input) {
    const Path output = target_of(arguments.text(option).value_or(""));
    std::error_code ignored;
    for (const Path& path : paths_of_set(input)) {
        if (std::filesystem::equivalent(path, output, ignored)) {
            throw would_destroy(arguments, option, path.string());
        }
        if (std::filesystem::equivalent(path, output.parent_path(), ignored)) {
            throw UsageError(as_given(arguments, option) + " is among the input's pictures, in " +
                             path.string() + "; choose another folder");
        }
    }
}

} // namespace

void check_outputs(const Arguments& arguments, const std::vector<const char*>& options,
                   const std::vector<std::string>& inputs) {
    std::vector<std::pair<const char*, Path>> earlier;
    for (const char* option : options) {
        const auto path = arguments.text(option);
        if (!path) {
            continue;
        }
        for (const auto& [other, other_path] : earlier) {
            if (same_file(*path, other_path)) {
                throw UsageError(as_given(arguments, other) + " and " +
                                 as_given(arguments, option) +
                                 " are the same file; give each its own");
            }
        }
        for (const std::string& input : inputs) {
            check_against(arguments, option, input);
        }
        check_writable(*path);
        earlier.emplace_back(option, *path);
    }
}

UsageError would_destroy(const Arguments& arguments, const char* option, const std::string& lost) {
    return UsageError{as_given(arguments, option) + " would write over an input, and lose " + lost +
                      "; choose another name"};
}

} // namespace mark1::cli
