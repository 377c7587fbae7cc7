#include "core/readers/hadoop/KeptText.h"

#include "core/base/Strings.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/common/StackTraces.h"

#include <algorithm>

namespace plumbline::hadoop {
namespace {

constexpr std::string_view causedBy = "Caused by: ";

bool isStackFrame(std::string_view line) {
    return !line.empty() && isSpace(line.front()) &&
           (trimmed(line).starts_with("at ") || trimmed(line).starts_with("... "));
}

/// Where the data starts in a line that quotes some.
std::size_t quotedRowAt(std::string_view line) {
    std::size_t first = std::string_view::npos;
    for (const std::string_view lead : {"while processing row", "while processing writable",
                                        "while processing vector batch", "deserialize reduce input key"})
        if (const std::size_t at = line.find(lead); at != std::string_view::npos)
            first = std::min(first, at + lead.size());
    return first;
}

/// The first class in `text` that is named like an exception, without its package.
std::string_view exceptionIn(std::string_view text) {
    const auto inName = [](char c) { return isLetter(c) || isDigit(c) || c == '$' || c == '_'; };
    for (std::size_t dot = text.find('.'); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
        const std::string_view rest = text.substr(dot + 1);
        const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, inName));
        if (name.ends_with("Exception") || name.ends_with("Error"))
            return name;
    }
    return {};
}

/// The first words, without those that hold an id or a figure, so that like failures have one cause.
std::string openingWords(std::string_view text) {
    constexpr std::size_t maxWords = 6;
    std::vector<std::string> words;
    for (const std::string_view word : split(takeLine(text), ' '))
        if (words.size() < maxWords && !word.empty() && std::ranges::none_of(word, isDigit))
            words.emplace_back(word);
    return joined(words, " ");
}

std::string causeOf(std::string_view error) {
    for (const std::string_view phrase :
         {"Java heap space", "GC overhead limit exceeded", "beyond physical memory limits",
          "beyond the 'PHYSICAL' memory limit", "beyond virtual memory limits", "Too many fetch failures",
          "No space left on device", "Timed out", "Container preempted"})
        if (error.contains(phrase))
            return std::string(phrase);
    const std::size_t root = error.rfind(causedBy);
    std::string_view from = root == std::string_view::npos ? error : error.substr(root);
    const std::string_view exception = exceptionIn(takeLine(from));
    return exception.empty() ? openingWords(error) : std::string(exception);
}

} // namespace

std::string keptWord(std::string_view text) {
    return validUtf8(shortened(text, 256));
}

std::string keptLine(std::string_view text) {
    return validUtf8(shortened(scrubSecrets(shortened(text, 8 * kilobyte)), 4 * kilobyte));
}

std::string keptSql(std::string_view text) {
    return validUtf8(scrubSql(text, Dialect::Hive));
}

std::string keptDiagnostics(std::string_view text) {
    constexpr int framesKept = 2;
    constexpr std::size_t enoughBytes = 64 * kilobyte;
    std::string kept;
    int frames = 0;
    bool inRow = false;
    while (!text.empty() && kept.size() < enoughBytes) {
        const std::string_view line = takeLine(text);
        frames = isStackFrame(line) ? frames + 1 : 0;
        inRow = inRow && frames == 0 && !line.starts_with(causedBy);
        if (inRow || frames > framesKept)
            continue;
        const std::size_t row = quotedRowAt(line);
        inRow = row != std::string_view::npos;
        kept.append(shortened(line.substr(0, row), enoughBytes)).append(inRow ? " […]\n" : "\n");
    }
    return keepableTrace(kept);
}

void setOutcome(AttemptRecord& attempt, TaskOutcome outcome, std::string_view diagnostics, std::string_view errorCode) {
    attempt.outcome = outcome;
    if (outcome == TaskOutcome::Succeeded)
        return;
    const std::string error = keptDiagnostics(diagnostics);
    if (outcome == TaskOutcome::Killed) {
        attempt.cause = keptWord(errorCode.empty() ? causeOf(error) : errorCode);
        return;
    }
    const std::string cause = causeOf(error);
    attempt.cause = keptWord(std::string(errorCode) + (errorCode.empty() || cause.empty() ? "" : ": ") + cause);
    attempt.error = error;
}

std::string keptHost(std::string_view address) {
    const std::size_t colon = address.rfind(':');
    const bool hasPort = colon != std::string_view::npos && parseFigure(address.substr(colon + 1));
    const std::string_view host = hasPort ? address.substr(0, colon) : address;
    return host == "UNKNOWN" ? std::string() : keptWord(host);
}

} // namespace plumbline::hadoop
