#pragma once

#include "core/readers/common/secrets/Values.h"

#include <algorithm>

namespace plumbline::secrets {

/// The credentials in text that is not SQL, in order and apart.
Spans findInText(std::string_view text);

/// One pass over a text. Each rule is shown every word: a run of letters, digits, `_`, `.` and `-`.
/// A rule reads only so far ahead unless it masks what it read, which keeps the time linear.
struct TextScan {
    std::string_view text;
    Span word;
    Spans found;
    std::size_t resumeAt = 0; ///< words before this are inside a credential

    [[nodiscard]] std::string_view wordText() const { return word.in(text); }
    [[nodiscard]] char at(std::size_t offset) const { return charAt(text, offset); }
    /// The text, cut `bytes` after `from`.
    [[nodiscard]] std::string_view upTo(std::size_t from, std::size_t bytes) const {
        return text.substr(0, from + bytes);
    }

    /// For a credential further on, with words before it that other rules must still see.
    void maskAhead(Span secret) {
        if (secret.begin < secret.end)
            found.push_back(secret);
    }
    void mask(Span secret) {
        maskAhead(secret);
        resumeAt = std::max(resumeAt, secret.end);
    }
};

/// `name=value` in all its spellings: settings, URL parameters, JSON, YAML, XML, maps, tuples and flags.
void maskNamedValue(TextScan& scan);

} // namespace plumbline::secrets
