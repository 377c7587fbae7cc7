#pragma once

#include <cstdint>
#include <string_view>

// What names and values suggest. Both maskers, of SQL and of other text, decide by these.

namespace plumbline::secrets {

/// How surely a name is that of a credential, in rising order.
enum class Secrecy : std::uint8_t {
    None,
    IfRandom,  ///< `key`, `auth`: only a setting whose value looks generated
    InSetting, ///< `account_key`: a credential in a setting, but a surrogate key in a table
    Likely,    ///< `token`, `pass`: any setting, and a column that is compared with a generated value
    Certain,   ///< `password`, `api_key`
};

/// Where a name is given a value.
enum class NameUse : std::uint8_t { Setting, Column };

Secrecy secrecyOf(std::string_view name);
bool isSecretValue(Secrecy name, NameUse use, std::string_view value);

/// Whether a value only stands for one: a variable, a pattern, a mask, a type, or a word such as "true" or "expired".
bool isPlaceholder(std::string_view value);
/// Whether it mixes letters and digits as generated keys do.
bool looksRandom(std::string_view value);
/// Letters only, and no capital but the first.
bool isPlainWord(std::string_view value);

/// Which of a function's arguments may be keys.
enum class KeyArguments : std::uint8_t { None, AfterFirst, Fourth, All };
KeyArguments keyArgumentsOf(std::string_view function);
constexpr bool isKeyArgument(KeyArguments keys, std::size_t index) {
    return keys == KeyArguments::All || (keys == KeyArguments::AfterFirst && index > 0) ||
           (keys == KeyArguments::Fourth && index == 3);
}
/// A mode, padding, algorithm or character set, which such functions take beside the key.
bool isCipherOption(std::string_view argument);

} // namespace plumbline::secrets
