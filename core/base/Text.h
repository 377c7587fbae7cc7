#pragma once

#include <string_view>

namespace plumbline {

/// English text that is translated where it is shown. Made by `Message::tr` or `Text::tr`.
struct Text {
    std::string_view english;
    /// Marks a constant text without arguments for translation, such as a check's title.
    static constexpr Text tr(const char* english) { return {english}; }
    bool operator==(const Text&) const = default;
};

} // namespace plumbline
