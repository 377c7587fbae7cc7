#include "core/readers/common/secrets/Names.h"

#include "core/base/Strings.h"
#include "core/readers/common/secrets/Openings.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <functional>
#include <span>
#include <string>

namespace plumbline::secrets {
namespace {

using Words = std::span<const std::string_view>;

constexpr bool isCapital(char c) {
    return c >= 'A' && c <= 'Z';
}

bool isOneOf(std::string_view word, Words known) {
    return std::ranges::any_of(known, [word](std::string_view one) { return equalsIgnoringCase(word, one); });
}

/// A name's letters in lower case, and where its words start. `dbPassword`, `DB_PASSWORD` and `db.password` are alike.
class NameLetters {
public:
    explicit NameLetters(std::string_view name) {
        char previous = ' ';
        for (const char c : name.substr(name.size() - std::min(name.size(), longest))) {
            if (isLetter(c)) {
                m_starts[m_size] = !isLetter(previous) || (isCapital(c) && !isCapital(previous));
                m_letters[m_size++] = lowered(c);
            }
            previous = c;
        }
    }

    [[nodiscard]] std::string_view letters() const { return {m_letters.data(), m_size}; }
    [[nodiscard]] bool endsWithWord(std::string_view word) const {
        return letters().ends_with(word) && m_starts[m_size - word.size()];
    }
    [[nodiscard]] bool startsWithWord(std::string_view word) const {
        return m_size > word.size() && letters().starts_with(word) && m_starts[word.size()];
    }
    [[nodiscard]] std::string_view lastWord() const {
        std::size_t start = m_size;
        while (start > 0 && !m_starts[--start]) {
        }
        return letters().substr(start);
    }
    void dropLastWord() { m_size -= lastWord().size(); }

private:
    static constexpr std::size_t longest = 192;
    std::array<char, longest> m_letters;
    std::bitset<longest> m_starts;
    std::size_t m_size = 0;
};

struct SecretEnding {
    std::string_view letters;
    Secrecy secrecy;
    bool wholeWord = false; ///< so that `bypass` is no `pass`
};

// The first that fits decides.
constexpr auto secretEndings = [] {
    using enum Secrecy;
    return std::to_array<SecretEnding>({
        {"password", Certain},      {"passwd", Certain},
        {"pwd", Certain},           {"passphrase", Certain},
        {"passcode", Certain},      {"secret", Certain},
        {"secretkey", Certain},     {"apikey", Certain},
        {"accesskey", Certain},     {"privatekey", Certain},
        {"encryptionkey", Certain}, {"accesstoken", Certain},
        {"authtoken", Certain},     {"apitoken", Certain},
        {"refreshtoken", Certain},  {"sessiontoken", Certain},
        {"securitytoken", Certain}, {"sastoken", Certain},
        {"bearertoken", Certain},   {"dbpass", Certain},
        {"token", Likely},          {"credential", Likely},
        {"credentials", Likely},    {"authorization", Likely},
        {"creds", Likely, true},    {"pass", Likely, true},
        {"pw", Likely, true},       {"psw", Likely, true},
        {"pswd", Likely, true},     {"jwt", Likely, true},
        {"sig", InSetting, true},   {"signature", InSetting},
        {"sas", InSetting, true},   {"pat", InSetting, true},
        {"userinfo", InSetting},    {"connectionstring", InSetting},
        {"cookie", InSetting},      {"masterkey", InSetting},
        {"appkey", InSetting},      {"authkey", InSetting},
        {"aeskey", InSetting},      {"enckey", InSetting},
        {"cryptkey", InSetting},    {"cryptokey", InSetting},
        {"cipherkey", InSetting},   {"hmackey", InSetting},
        {"signingkey", InSetting},  {"sharedkey", InSetting},
        {"saskey", InSetting},      {"sshkey", InSetting},
        {"sslkey", InSetting},      {"storagekey", InSetting},
        {"clientkey", InSetting},   {"servicekey", InSetting},
        {"licensekey", InSetting},  {"subscriptionkey", InSetting},
        {"accountkey", InSetting},  {"functionskey", InSetting},
        {"storepass", Certain},     {"keypass", Certain},
        {"sshpass", Certain},       {"ssekey", InSetting, true},
        {"key", IfRandom},          {"auth", IfRandom, true},
    });
}();

/// A setting's name may go on after these, with an account or a host.
constexpr auto secretParts =
    std::to_array<std::string_view>({"password", "passwd", "passphrase", "secret", "credential", "accesskey", "apikey",
                                     "accountkey", "privatekey", "azuresas", "encryptionkey", "sastoken"});

/// After a credential's name, these say which copy of it is meant.
constexpr auto copyWords = std::to_array<std::string_view>(
    {"value", "str", "text", "plain", "hash", "hex", "base", "b", "prod", "dev", "test", "new", "old"});

/// After a credential's name, these make it the name of something else.
constexpr auto propertyWords = std::to_array<std::string_view>(
    {"at",     "class",    "col",      "column",  "columns", "count",   "date",  "days",     "dir",      "enabled",
     "error",  "endpoint", "expiry",   "field",   "fields",  "file",    "flag",  "impl",     "keystore", "length",
     "method", "mode",     "name",     "path",    "policy",  "prefix",  "regex", "provider", "reset",    "exception",
     "scope",  "status",   "location", "timeout", "time",    "table",   "ttl",   "type",     "uri",      "url",
     "db",     "version",  "strength", "rate",    "changed", "required"});

constexpr Openings mayStartPart(secretParts, std::identity{});
constexpr Openings mayBeCopyWord(copyWords, std::identity{});

bool isCopyWord(std::string_view word) {
    return mayBeCopyWord(word) && std::ranges::count(copyWords, word) > 0;
}

bool hasSecretPart(std::string_view letters) {
    for (; letters.size() > 2; letters.remove_prefix(1))
        if (mayStartPart(letters) &&
            std::ranges::any_of(secretParts, [letters](std::string_view part) { return letters.starts_with(part); }))
            return true;
    return false;
}

bool isNumber(std::string_view value) {
    return std::ranges::all_of(value, [](char c) { return isDigit(c) || c == '.' || c == '-'; });
}

bool isVariable(std::string_view value) {
    const auto isName = [](std::string_view name) {
        return std::ranges::all_of(name, [](char c) { return isLetter(c) || c == '_'; });
    };
    if (value.starts_with("${") || value.starts_with("{{"))
        return value.find('}') >= value.size() - 2;
    if (value.starts_with('<'))
        return value.ends_with('>');
    return value.starts_with('$') && isName(value.substr(1)) &&
           std::ranges::all_of(value.substr(1), [](char c) { return isCapital(c) || c == '_'; });
}

bool isRegularExpression(std::string_view value) {
    constexpr auto openings =
        std::to_array<std::string_view>({"([", "(.", "(\\", "(?", "[^", "[a-", "[A-", "[0-", "[\\", "[[:", ".*", ".+",
                                         ".{", "\\\\", "\\w", "\\S", "\\d"});
    return std::ranges::any_of(openings, [value](std::string_view opening) { return value.starts_with(opening); });
}

} // namespace

Secrecy secrecyOf(std::string_view name) {
    NameLetters words(name.substr(name.starts_with("-D") ? 2 : 0));
    if (words.startsWithWord("is") || words.startsWithWord("has"))
        return Secrecy::None;
    for (int dropped = 0; dropped < 2 && isCopyWord(words.lastWord()); ++dropped)
        words.dropLastWord();
    const std::string_view letters = words.letters();
    if (letters.size() < 2)
        return Secrecy::None;
    const auto* ending = std::ranges::find_if(secretEndings, [&](const SecretEnding& known) {
        return known.letters.back() == letters.back() &&
               (known.wholeWord ? words.endsWithWord(known.letters) : letters.ends_with(known.letters));
    });
    const Secrecy byEnding = ending != secretEndings.end() ? ending->secrecy : Secrecy::None;
    if (byEnding >= Secrecy::InSetting || !hasSecretPart(letters) ||
        std::ranges::count(propertyWords, words.lastWord()) > 0)
        return byEnding;
    return Secrecy::InSetting;
}

bool isSecretValue(Secrecy name, NameUse use, std::string_view value) {
    constexpr std::size_t shortestPin = 4;
    if (name == Secrecy::None || isPlaceholder(value))
        return false;
    if (name == Secrecy::Certain)
        return true;
    if (use == NameUse::Column)
        return name == Secrecy::Likely && looksRandom(value);
    if (name == Secrecy::IfRandom)
        return looksRandom(value);
    return !isNumber(value) || (name == Secrecy::Likely && value.size() >= shortestPin);
}

bool isPlaceholder(std::string_view value) {
    constexpr auto words = std::to_array<std::string_view>({"true",       "false",
                                                            "yes",        "no",
                                                            "on",         "off",
                                                            "null",       "none",
                                                            "empty",      "unknown",
                                                            "n/a",        "hidden",
                                                            "masked",     "redacted",
                                                            "removed",    "string",
                                                            "str",        "int",
                                                            "bigint",     "binary",
                                                            "boolean",    "double",
                                                            "expired",    "invalid",
                                                            "valid",      "failed",
                                                            "missing",    "denied",
                                                            "revoked",    "required",
                                                            "ok",         "reset",
                                                            "changed",    "%s",
                                                            "$1",         "\\1",
                                                            "[redacted]", "*********(redacted)"});
    constexpr auto types =
        std::to_array<std::string_view>({"string,", "string>", "struct<", "array<", "map<", "varchar("});
    value = trimmed(value);
    return value.size() < 2 || value.find_first_not_of("*xX#?%_.-{}") == std::string_view::npos ||
           isOneOf(value, words) || isVariable(value) || isRegularExpression(value) ||
           std::ranges::any_of(
               types,
               [value](std::string_view type) { return equalsIgnoringCase(value.substr(0, type.size()), type); });
}

bool looksRandom(std::string_view value) {
    constexpr std::size_t shortest = 12;
    constexpr int fewestChanges = 4;
    if (value.size() < shortest || std::ranges::any_of(value, isSpace) || std::ranges::none_of(value, isDigit))
        return false;
    int changes = 0;
    for (std::size_t i = 1; i < value.size(); ++i)
        changes +=
            (isDigit(value[i - 1]) && isLetter(value[i])) || (isLetter(value[i - 1]) && isDigit(value[i])) ? 1 : 0;
    return changes >= fewestChanges || (std::ranges::any_of(value, isCapital) &&
                                        std::ranges::any_of(value, [](char c) { return c >= 'a' && c <= 'z'; }));
}

bool isPlainWord(std::string_view value) {
    constexpr std::size_t longest = 15;
    return !value.empty() && value.size() <= longest && std::ranges::all_of(value, isLetter) &&
           std::ranges::none_of(value.substr(1), isCapital);
}

KeyArguments keyArgumentsOf(std::string_view function) {
    if (equalsIgnoringCase(function, "ai_generate_text"))
        return KeyArguments::Fourth;
    if (function.find_first_of("yYhH") == std::string_view::npos)
        return KeyArguments::None;
    const NameLetters words(function.substr(function.rfind('.') + 1));
    const std::string_view letters = words.letters();
    if (!letters.contains("hmac") && ((!letters.contains("encrypt") && !letters.contains("decrypt")) ||
                                      letters.contains("crypted") || letters.contains("cryption")))
        return KeyArguments::None;
    // The engines' own take the data first. Users' functions have no such rule.
    return letters.contains("aes") ? KeyArguments::AfterFirst : KeyArguments::All;
}

bool isCipherOption(std::string_view argument) {
    constexpr auto options = std::to_array<std::string_view>(
        {"gcm",         "ecb",         "cbc",         "ctr",         "cfb",         "pkcs",       "default",
         "aes",         "md5",         "sha1",        "sha256",      "sha512",      "sha-256",    "utf-8",
         "utf8",        "hmacsha256",  "base64",      "hex",         "0x",          "binarytype", "stringtype",
         "aes_128_ecb", "aes_256_ecb", "aes_128_gcm", "aes_256_gcm", "aes_256_ctr", "aes_256_cfb"});
    return isOneOf(argument, options) || argument.starts_with("AES/") || argument.starts_with("StringType(");
}

} // namespace plumbline::secrets
