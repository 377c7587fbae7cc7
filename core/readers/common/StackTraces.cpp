#include "core/readers/common/StackTraces.h"

#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"

#include <algorithm>
#include <span>
#include <vector>

namespace plumbline {
namespace {

using TraceLines = std::vector<std::string_view>;

bool isIndented(std::string_view line) {
    return line.starts_with(' ') || line.starts_with('\t');
}

bool isJavaFrame(std::string_view line) {
    return isIndented(line) && (trimmed(line).starts_with("at ") || trimmed(line).starts_with("... "));
}

bool isPythonFrame(std::string_view line) {
    return line.starts_with("  File \"");
}

/// Keeps the frames nearest to each exception: Java lists those first, and Python last.
TraceLines withoutFarFrames(std::span<const std::string_view> lines) {
    constexpr std::size_t keptFrames = 3;
    TraceLines kept;
    std::size_t javaFrames = 0;
    std::vector<std::size_t> pythonFrames; // where each starts among the kept lines
    for (const std::string_view line : lines) {
        javaFrames = isJavaFrame(line) ? javaFrames + 1 : 0;
        if (javaFrames > keptFrames)
            continue;
        if (isPythonFrame(line))
            pythonFrames.push_back(kept.size());
        else if (!isIndented(line))
            pythonFrames.clear();
        if (pythonFrames.size() > keptFrames) {
            const std::size_t dropped = pythonFrames[1] - pythonFrames[0];
            const auto first = kept.begin() + static_cast<std::ptrdiff_t>(pythonFrames[0]);
            kept.erase(first, first + static_cast<std::ptrdiff_t>(dropped));
            pythonFrames.erase(pythonFrames.begin());
            std::ranges::for_each(pythonFrames, [dropped](std::size_t& start) { start -= dropped; });
        }
        kept.push_back(line);
    }
    return kept;
}

/// The last "Caused by", or the line that ends a Python traceback if that is later. It is 0 if there is neither.
std::size_t rootCauseLine(const TraceLines& lines) {
    std::size_t root = 0;
    bool inTraceback = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].starts_with("Caused by: ") || (inTraceback && !isIndented(lines[i]) && !lines[i].empty()))
            root = i;
        inTraceback = isPythonFrame(lines[i]) || (inTraceback && root != i);
    }
    return root;
}

std::string joinedLines(std::span<const std::string_view> lines) {
    std::string text;
    for (const std::string_view line : lines)
        text.append(line).append("\n");
    return text;
}

} // namespace

std::string keepableTrace(std::string_view text) {
    constexpr std::size_t wholeBytes = 1900;
    constexpr std::size_t halfBytes = 900;
    if (text.size() <= wholeBytes)
        return keepableError(text);
    const TraceLines lines = withoutFarFrames(split(shortened(text, megabyte), '\n'));
    const std::string whole = joinedLines(lines);
    const std::size_t root = rootCauseLine(lines);
    const std::size_t rootAt = joinedLines(std::span(lines).first(root)).size();
    if (whole.size() <= wholeBytes || rootAt <= halfBytes)
        return keepableError(whole);
    // Each half is masked before it is cut.
    std::string kept(shortened(keepableError(std::string_view(whole).substr(0, rootAt)), halfBytes));
    return kept.append("\n…\n").append(shortened(keepableError(std::string_view(whole).substr(rootAt)), halfBytes));
}

} // namespace plumbline
