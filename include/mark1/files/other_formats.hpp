#pragma once

#include "mark1/support/message.hpp"

#include <string>
#include <string_view>

// The formats that people bring and that are not read. Each is named, with what to do instead.

namespace mark1 {

/// A zip of files, and not a workbook or a document, which are zips too.
bool is_plain_zip(std::string_view bytes);

/// For bytes that are not UTF-8 text.
InputError refusal_as_text(std::string_view bytes, const std::string& source);

/// Throws if the text is of a kind that would be taken for a bad table, pattern or machine.
void refuse_other_text(std::string_view bytes, const std::string& source);

} // namespace mark1
