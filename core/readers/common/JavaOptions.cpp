#include "core/readers/common/JavaOptions.h"

#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"

#include <algorithm>

namespace plumbline {
namespace {

bool isHarmlessJavaOption(std::string_view option) {
    constexpr std::size_t longestOption = 80;
    constexpr std::size_t prefixSize = 4;
    if (option.size() > longestOption || option.size() <= prefixSize)
        return false;
    const std::string_view prefix = option.substr(0, prefixSize);
    const std::string_view rest = option.substr(prefixSize);
    if (prefix == "-Xmx" || prefix == "-Xms" || prefix == "-Xmn" || prefix == "-Xss")
        return isHarmlessSetting("size", rest);
    if (option.starts_with("-Djava.net.preferIPv"))
        return option.ends_with("=true") || option.ends_with("=false");
    if (prefix != "-XX:")
        return option == "-server";
    const bool isSwitch = rest.starts_with('+') || rest.starts_with('-');
    const std::size_t equals = rest.find('=');
    const std::string_view name = isSwitch ? rest.substr(1) : rest.substr(0, equals);
    return std::ranges::all_of(name, [](char c) { return isLetter(c) || isDigit(c); }) &&
           (isSwitch || (equals != std::string_view::npos && isHarmlessSetting(name, rest.substr(equals + 1))));
}

} // namespace

std::string harmlessJavaOptions(std::string_view options) {
    constexpr std::size_t mostBytes = 600;
    std::string kept;
    bool leftOut = false;
    char openQuote = 0;
    for (options = trimmed(options); !options.empty(); options = trimmed(options)) {
        const std::string_view option(options.begin(), std::ranges::find_if(options, isSpace));
        options.remove_prefix(option.size());
        // The heap is kept however long the rest is, as advice starts from it.
        const bool fits = kept.size() < (option.starts_with("-Xmx") ? 2 * mostBytes : mostBytes);
        if (openQuote == 0 && fits && isHarmlessJavaOption(option))
            kept.append(kept.empty() ? "" : " ").append(option);
        else
            leftOut = true;
        for (const char c : option)
            if ((c == '"' || c == '\'') && (openQuote == 0 || openQuote == c))
                openQuote = openQuote == 0 ? c : '\0';
    }
    return leftOut && !kept.empty() ? kept + " ..." : kept;
}

} // namespace plumbline
