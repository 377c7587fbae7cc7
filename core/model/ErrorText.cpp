#include "core/model/ErrorText.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <array>

namespace plumbline {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

bool isErrorWordPart(char c) {
    return isLetter(c) || isDigit(c) || c == '.' || c == '_' || c == '-' || c == '$';
}

std::string_view firstLineOf(std::string_view text) {
    text = trimmed(text);
    return trimmed(text.substr(0, text.find('\n')));
}

/// Where the first name such as `java.io.IOException:` starts.
std::size_t firstExceptionIn(std::string_view text) {
    std::size_t first = notFound;
    for (const std::string_view suffix : {"Exception:", "Error:"}) {
        for (std::size_t at = text.find(suffix); at < first; at = text.find(suffix, at + 1)) {
            std::size_t start = at;
            while (start > 0 && isErrorWordPart(text[start - 1]))
                --start;
            if (start < at)
                first = start;
        }
    }
    return first;
}

/// What follows the frames of the last Python traceback. Empty if there is none, or if it is cut off before that.
std::string_view afterPythonFrames(std::string_view error) {
    const std::size_t traceback = error.rfind("Traceback (most recent call last)");
    for (std::size_t at = error.find('\n', traceback); at != notFound; at = error.find('\n', at + 1))
        if (at + 1 < error.size() && (isLetter(error[at + 1]) || error[at + 1] == '_'))
            return error.substr(at + 1);
    return {};
}

/// The text of the first member with that name. It is read by hand because a stored error may be cut short.
std::string_view jsonText(std::string_view json, std::string_view quotedName) {
    const std::size_t name = json.find(quotedName);
    const std::size_t open = name == notFound ? notFound : json.find('"', name + quotedName.size());
    if (open == notFound)
        return {};
    std::size_t close = open + 1;
    while (close < json.size() && json[close] != '"')
        close += json[close] == '\\' ? 2 : 1;
    const std::string_view text = json.substr(open + 1, close - open - 1);
    return firstLineOf(text.substr(0, text.find("\\n")));
}

std::string headlineOfJson(std::string_view error) {
    const std::string_view errorClass = jsonText(error, "\"errorClass\"");
    if (errorClass.empty())
        return {};
    std::string_view words = jsonText(error, "\"message\"");
    if (words.empty())
        words = jsonText(error, "\"messageTemplate\"");
    // A template's later sentences hold placeholders that were never filled in.
    if (const std::size_t stop = words.find(". "); stop != notFound)
        words = words.substr(0, stop + 1);
    if (words.contains(errorClass))
        return std::string(words);
    return std::string(trimmed(std::string("[").append(errorClass).append("] ").append(words)));
}

/// The text from the innermost Java exception on.
std::string_view fromRootException(std::string_view error) {
    constexpr std::string_view cause = "Caused by: ";
    constexpr std::string_view taskEnd = "): ";
    if (const std::size_t at = error.rfind(cause); at != notFound)
        error.remove_prefix(at + cause.size());
    constexpr std::string_view rpcEnd = " failed: ";
    if (const std::size_t at = error.find(rpcEnd); at != notFound && error.starts_with("ExecQueryFInstances rpc"))
        error.remove_prefix(at + rpcEnd.size());
    // Spark: "…, most recent failure: Lost task 3.3 in stage 1.0 (TID 7) (host executor 1): <the error>".
    if (const std::size_t at = error.find(taskEnd, error.find("most recent failure")); at != notFound)
        error.remove_prefix(at + taskEnd.size());
    else if (const std::size_t exception = firstExceptionIn(error); exception != notFound)
        error.remove_prefix(exception);
    return error;
}

std::string_view headlineOfJava(std::string_view error) {
    error = fromRootException(error);
    const std::string_view line = firstLineOf(error);
    // Impala goes on with the statement itself.
    if (line.contains("Syntax error in line") && line.ends_with(':'))
        return line.substr(0, line.size() - 1);
    // Some exceptions start their message on a line of its own.
    const std::string_view next = firstLineOf(trimmed(error).substr(line.size()));
    return line.ends_with(':') && !next.empty() && !next.starts_with("at ") ? next : line;
}

std::string signatureOf(std::string_view headline) {
    constexpr std::size_t mostBytes = 80;
    constexpr std::array units{"B", "KB", "MB", "GB", "TB", "KiB", "MiB", "GiB"};
    std::string signature;
    for (std::string_view rest = headline; !rest.empty() && signature.size() < mostBytes;) {
        const auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest, isErrorWordPart) - rest.begin());
        const std::string_view word = rest.substr(0, std::max<std::size_t>(length, 1));
        const bool varies = std::ranges::any_of(word, isDigit) ||
                            std::ranges::find(units, word.substr(0, word.find('.'))) != units.end();
        signature += varies ? "#" : word;
        rest.remove_prefix(word.size());
    }
    return signature;
}

} // namespace

std::string headlineOf(std::string_view error) {
    constexpr std::size_t mostBytes = 200;
    const std::string_view python = afterPythonFrames(error);
    // Py4J only passes on what the JVM threw.
    const bool fromJvm = python.starts_with("py4j.") || python.starts_with("Py4J");
    std::string headline =
        firstLineOf(error).ends_with('{') || trimmed(error).starts_with('{') ? headlineOfJson(error) : "";
    if (headline.empty() && fromJvm && python.contains("\n: "))
        headline = headlineOfJava(python.substr(python.find("\n: ") + 3));
    if (headline.empty())
        headline = python.empty() ? headlineOfJava(error) : firstLineOf(python);
    if (headline.size() <= mostBytes)
        return headline;
    std::string_view kept = shortened(headline, mostBytes);
    if (const std::size_t space = kept.rfind(' '); space != notFound && space > mostBytes / 2)
        kept = kept.substr(0, space);
    return std::string(kept).append("…");
}

std::string lastPythonFrameOf(std::string_view error) {
    std::string frame;
    for (std::string_view line : split(error, '\n')) {
        // File "/app/etl.py", line 12, in parse
        const std::vector<std::string_view> parts = split(trimmed(line), '"');
        if (parts.size() != 3 || parts[0] != "File " || !parts[2].starts_with(", line "))
            continue;
        constexpr std::array libraries{"/pyspark/",       "pyspark.zip",     "py4j",
                                       "/site-packages/", "/dist-packages/", "/lib/python"};
        const std::string_view path = parts[1];
        if (std::ranges::any_of(libraries, [path](const char* sign) { return path.contains(sign); }))
            continue;
        const std::string_view place = parts[2].substr(std::string_view(", line ").size());
        const std::size_t function = place.find(", in ");
        frame.assign(path.substr(path.rfind('/') + 1)).append(":").append(place.substr(0, function));
        if (function != notFound)
            frame.append(" (").append(place.substr(function + 5)).append(")");
    }
    return frame;
}

std::string errorSignature(std::string_view error) {
    return signatureOf(headlineOf(error));
}

std::string javaErrorSignature(std::string_view error) {
    return signatureOf(firstLineOf(fromRootException(error)));
}

MemoryFault memoryFaultOf(std::string_view error) {
    const std::string text = lowered(error);
    const auto mentions = [&text](std::initializer_list<std::string_view> signs) {
        return std::ranges::any_of(signs, [&text](std::string_view sign) { return text.contains(sign); });
    };
    const auto exitedWith = [&text](std::string_view code) {
        for (const std::string_view lead : {"code ", "code is ", "code: ", "code=", "status: ", "status "}) {
            const std::string sign = std::string(lead).append(code);
            for (std::size_t at = text.find(sign); at != notFound; at = text.find(sign, at + 1))
                if (at + sign.size() == text.size() || !isDigit(text[at + sign.size()]))
                    return true;
        }
        return false;
    };
    if (mentions({"exceeding memory limits", "exceeding physical memory", "physical memory limit", "oomkilled",
                  "'physical' memory limit", "direct buffer memory", "outofdirectmemory"}))
        return MemoryFault::Overhead;
    // More heap makes no room for classes or threads.
    if (mentions({"metaspace", "permgen", "native thread"}))
        return MemoryFault::None;
    if (mentions({"outofmemory", "heap space", "gc overhead", "jvm oom"}) || exitedWith("52"))
        return MemoryFault::Heap;
    if (exitedWith("137"))
        return MemoryFault::Overhead;
    return exitedWith("143") ? MemoryFault::Terminated : MemoryFault::None;
}

} // namespace plumbline
