#include "core/model/MemorySizes.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline {

Figure parseMemorySize(std::string_view text, std::int64_t bareUnit) {
    text = trimmed(text);
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
    const std::string suffix = lowered(trimmed(text.substr(digits.size())));
    std::int64_t unit = bareUnit;
    if (!suffix.empty()) {
        const std::size_t power = std::string_view("bkmgtp").find(suffix.front());
        const std::string_view rest = std::string_view(suffix).substr(1);
        if (power == std::string_view::npos || !(rest.empty() || rest == "b" || rest == "ib"))
            return std::nullopt;
        unit = std::int64_t{1} << (10 * power);
    }
    // No machine has more, and sums of such sizes cannot overflow.
    constexpr std::int64_t largest = std::int64_t{1} << 56;
    const Figure number = parseFigure(digits);
    return number && *number <= largest / unit ? Figure(*number * unit) : std::nullopt;
}

Figure heapOfJavaOptions(std::string_view options) {
    constexpr std::string_view flag = "-Xmx";
    const std::size_t at = options.rfind(flag);
    if (at == std::string_view::npos)
        return std::nullopt;
    const std::string_view rest = options.substr(at + flag.size());
    return parseMemorySize({rest.begin(), std::ranges::find_if(rest, isSpace)});
}

} // namespace plumbline
