#include "core/readers/common/secrets/TextRules.h"

#include "core/readers/common/secrets/Names.h"
#include "core/readers/common/secrets/Openings.h"

#include <algorithm>
#include <array>

namespace plumbline::secrets {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
/// How far a rule looks for a credential, from the word that announces it.
constexpr std::size_t lookAhead = 512;

void maskUnlessPlaceholder(TextScan& scan, Span secret) {
    if (secret.begin < secret.end && !isPlaceholder(secret.in(scan.text)))
        scan.maskAhead(secret);
}

/// The text up to where a URL that starts at `at` ends.
std::string_view throughUrl(const TextScan& scan, std::size_t at) {
    const std::string_view near = scan.upTo(at, lookAhead);
    return near.substr(0, skipWhile(near, at, [](char c) { return !isSpace(c) && !isQuote(c); }));
}

/// A password may hold "@" too, so the host follows the last one before the path or the options.
std::size_t lastAtSign(std::string_view url, std::size_t first) {
    return url.rfind('@', url.find_first_of("/?;,(", first));
}

/// `scheme://user:password@host`, and `https://token@host`. Azure's `container@account` holds no credential.
void maskUrlLogin(TextScan& scan) {
    if (!hasAt(scan.text, scan.word.end, "://"))
        return;
    const std::size_t user = scan.word.end + 3;
    const std::string_view url = throughUrl(scan, user);
    const std::size_t atSign = url.find('@', user);
    if (atSign == nowhere || url[user] == '[')
        return;
    const std::size_t variableEnd = hasAt(url, user, "${") ? url.find('}', user) : user;
    const std::size_t colon = url.find_first_of(":/;?", variableEnd);
    // The user's name may hold "@" too: Azure's `user@server`, or an e-mail address.
    const std::size_t afterPassword = url.find('@', colon);
    if (colon > atSign) {
        const std::string_view login = Span{user, atSign}.in(url);
        const bool isToken = hasAt(url, scan.word.begin, "http") && looksRandom(login);
        if (isToken)
            scan.maskAhead({user, atSign});
        // In `git@host:org/repo@tag`, the second "@" comes before a revision.
        if (afterPassword == nowhere || url[colon] != ':' ||
            ((isToken || login == "git") && Span{colon, afterPassword}.in(url).contains('/')))
            return;
    }
    const std::size_t portEnd = skipWhile(url, colon + 1, isDigit);
    const bool isPort = portEnd > colon + 1 && std::string_view("/;?,:").contains(url[portEnd]);
    if (url[colon] == ':' && !isPort && !hasAt(url, colon, "://") && !hasAt(url, colon, ":${port"))
        maskUnlessPlaceholder(scan, {colon + 1, lastAtSign(url, afterPassword)});
}

/// Oracle's `user/password@host`, which starts at `user`.
void maskOracleLoginAt(TextScan& scan, std::size_t user) {
    const std::size_t slash = skipWhile(scan.upTo(user, lookAhead), user,
                                        [](char c) { return isNameChar(c) || std::string_view("$#[]{}").contains(c); });
    if (slash == user || scan.at(slash) != '/')
        return;
    if (quoteAt(scan.text, slash + 1) > 0)
        return maskUnlessPlaceholder(scan, valueAt(scan.upTo(slash, lookAhead), slash + 1).span);
    const std::string_view url = throughUrl(scan, slash);
    const std::size_t atSign = url.find('@', slash);
    maskUnlessPlaceholder(scan, {slash + 1, atSign == nowhere ? url.size() : lastAtSign(url, atSign)});
}

void maskOracleLogin(TextScan& scan) {
    if (hasAt(scan.text, scan.word.begin, "jdbc:oracle:")) {
        const std::size_t driver = scan.word.begin + std::string_view("jdbc:oracle:").size();
        maskOracleLoginAt(scan, skipWhile(scan.upTo(driver, lookAhead), driver, isLetterOrDigit) + 1);
    } else if (hasAt(scan.text, scan.word.begin, "sqlplus ")) {
        std::size_t login = skipWhile(scan.text, scan.word.end, isBlank);
        if (scan.at(login) == '-')
            login = skipWhile(scan.text, skipWhile(scan.text, login, isNameChar), isBlank);
        maskOracleLoginAt(scan, login);
    }
}

/// A program whose flag for a password is a single letter, which means something else to other programs.
struct PasswordFlag {
    std::string_view program;
    std::string_view flag;
    bool afterColon = false; ///< its value is `user:password`
};

constexpr auto passwordFlags = std::to_array<PasswordFlag>({
    {"beeline", "-p"},
    {"jdbc", "-p"},
    {"mysql", "-p"},
    {"mysqldump", "-p"},
    {"mariadb", "-p"},
    {"mongo", "-p"},
    {"mongosh", "-p"},
    {"cqlsh", "-p"},
    {"sshpass", "-p"},
    {"login", "-p"},
    {"sqlcmd", "-P"},
    {"bcp", "-P"},
    {"redis-cli", "-a"},
    {"vsql", "-w"},
    {"ldapsearch", "-w"},
    {"credential", "-value"},
    {"curl", "-u", true},
    {"curl", "--user", true},
});

void maskFlagOnLine(TextScan& scan, const PasswordFlag& known) {
    constexpr std::size_t longestCommand = 2048;
    const std::string_view near = scan.upTo(scan.word.end, longestCommand);
    std::size_t end = near.find('\n', scan.word.end);
    while (end != nowhere && near[end - 1] == '\\')
        end = near.find('\n', end + 1);
    const std::string_view line = near.substr(0, end);
    for (std::size_t flag = line.find(known.flag, scan.word.end); flag != nowhere;
         flag = line.find(known.flag, flag + 1)) {
        if (!isSpace(line[flag - 1]) && !isQuote(line[flag - 1]))
            continue;
        std::size_t at = flag + known.flag.size();
        if (quoteAt(line, at) > 0 && charAt(line, at + quoteAt(line, at)) == ',') // a list of arguments
            at += quoteAt(line, at) + 1;
        Span value = valueAt(line, skipWhile(line, at, isBlank)).span;
        if (known.afterColon)
            value.begin = std::min(line.find(':', value.begin), value.end) + 1;
        if (charAt(line, value.begin) != '-')
            maskUnlessPlaceholder(scan, value);
        return;
    }
}

void maskPasswordFlag(TextScan& scan) {
    static constexpr Openings mayBeProgram(passwordFlags, &PasswordFlag::program);
    const std::string_view word = scan.wordText();
    if (!mayBeProgram(word))
        return;
    for (const PasswordFlag& known : passwordFlags)
        if (known.program == word)
            maskFlagOnLine(scan, known);
}

/// Beeline's `!connect url user password`.
void maskConnectCommand(TextScan& scan) {
    if (scan.at(scan.word.begin - 1) != '!' || !equalsIgnoringCase(scan.wordText(), "connect"))
        return;
    const std::string_view near = scan.upTo(scan.word.end, 4 * lookAhead);
    std::size_t at = scan.word.end;
    for (int skipped = 0; skipped < 2; ++skipped) {
        at = skipWhile(near, at, isBlank);
        at = quoteAt(near, at) > 0 ? valueAt(near, at).next : skipWhile(near, at, [](char c) { return !isSpace(c); });
    }
    maskUnlessPlaceholder(scan, valueAt(near, skipWhile(near, at, isBlank)).span);
}

/// `IDENTIFIED [WITH plugin] BY password`, as an error quotes it. Prose has the phrase in small letters.
void maskIdentifiedBy(TextScan& scan) {
    if (!hasAt(scan.text, scan.word.begin, "identified "))
        return;
    const std::string_view near = scan.upTo(scan.word.end, lookAhead);
    const auto nextWord = [near](std::size_t at) { return skipWhile(near, skipWhile(near, at, isNameChar), isSpace); };
    std::size_t by = nextWord(scan.word.begin);
    by = hasAt(near, by, "with ") ? nextWord(nextWord(by)) : by;
    if (!hasAt(near, by, "by "))
        return;
    const Value value = valueAt(near, nextWord(by));
    if (value.quoted || scan.wordText() == "IDENTIFIED" || looksRandom(value.span.in(near)))
        maskUnlessPlaceholder(scan, value.span);
}

/// The end of the argument that starts at `at`: its comma, or the parenthesis that ends the call.
std::size_t argumentEnd(std::string_view text, std::size_t at) {
    for (int depth = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (depth == 0 && (c == ',' || c == ')'))
            break;
        depth += c == '(' ? 1 : (c == ')' ? -1 : 0);
        if (isQuote(c) && !isLetterOrDigit(text[at - 1]))
            at = std::max(valueAt(text, at).next, at + 1) - 1;
    }
    return at;
}

/// A call or a tuple whose last item is a password, by how its name ends.
struct LoginCall {
    std::string_view ending;
    int arguments;
};

constexpr auto loginCalls = std::to_array<LoginCall>({{"auth", 2},
                                                      {"authentication", 2},
                                                      {"credentials", 2},
                                                      {"login", 2},
                                                      {"getconnection", 3},
                                                      {"secretcredential", 3}});

/// `auth=('user', 'password')`, `ftp.login('user', 'password')`, `getConnection(url, "user", "password")`.
void maskLoginCall(TextScan& scan) {
    const std::string_view name = scan.wordText();
    if (!std::string_view("hnsl").contains(lowered(name.back())))
        return;
    const auto* call = std::ranges::find_if(loginCalls, [name](const LoginCall& known) {
        return name.size() >= known.ending.size() && hasAt(name, name.size() - known.ending.size(), known.ending);
    });
    // A table or a column, such as `user_login`.
    if (call == loginCalls.end() || (call->ending == "login" && lowered(name).ends_with("_login")))
        return;
    const std::string_view near = scan.upTo(scan.word.end, lookAhead);
    std::size_t at = skipWhile(near, scan.word.end + quoteAt(near, scan.word.end),
                               [](char c) { return isBlank(c) || c == '=' || c == ':'; });
    if (charAt(near, at) != '(' && charAt(near, at) != '[')
        return;
    for (int argument = 1; argument < call->arguments; ++argument)
        if (at = argumentEnd(near, at + 1); charAt(near, at) != ',')
            return;
    const Value password = valueAt(near, skipWhile(near, at + 1, isSpace));
    if (const char next = charAt(near, skipWhile(near, password.next, isSpace));
        password.quoted && near[password.span.begin - 1] != '`' && (next == ')' || next == ']'))
        maskUnlessPlaceholder(scan, password.span);
}

/// `echo password | kinit user`.
void maskEchoedPassword(TextScan& scan) {
    if (scan.wordText() != "echo")
        return;
    const std::string_view near = scan.upTo(scan.word.end, lookAhead);
    std::size_t at = skipWhile(near, scan.word.end, isBlank);
    at = hasAt(near, at, "-n ") ? skipWhile(near, at + 2, isBlank) : at;
    const std::size_t wordEnd = skipWhile(near, at, [](char c) { return !isSpace(c) && c != '|'; });
    const Value value = quoteAt(near, at) > 0 ? valueAt(near, at) : Value{.span = {at, wordEnd}, .next = wordEnd};
    const std::size_t pipe = skipWhile(near, value.next, isBlank);
    if (charAt(near, pipe) != '|')
        return;
    const std::string_view reader = near.substr(pipe, near.find_first_of("|;\n", pipe + 1) - pipe);
    if (containsAny(reader, {"kinit", "sudo -S", "--password-stdin"}))
        maskUnlessPlaceholder(scan, value.span);
}

void maskBearerToken(TextScan& scan) {
    if (!hasAt(scan.text, scan.word.begin, "bearer "))
        return;
    const std::size_t at = scan.word.end + 1;
    const std::size_t end =
        skipWhile(scan.text, at, [](char c) { return isNameChar(c) || std::string_view("+/=~").contains(c); });
    std::string_view token = Span{at, end}.in(scan.text);
    token.remove_suffix(token.ends_with('.') ? 1 : 0);
    const bool isShouted = scan.wordText() == "BEARER" && std::ranges::all_of(token, isLetter); // "BEARER BOND"
    if (!isPlainWord(token) && !isPlaceholder(token) && !isShouted)
        scan.mask({at, end});
}

/// The body of a PEM block, which may have been cut short.
void maskPrivateKey(TextScan& scan) {
    constexpr std::string_view label = "PRIVATE KEY-----";
    if (!scan.text.substr(scan.word.begin).starts_with(label))
        return;
    constexpr std::size_t longestLead = 24; // "-----BEGIN ENCRYPTED "
    const std::size_t from = scan.word.begin - std::min(scan.word.begin, longestLead);
    const std::string_view lead = Span{from, scan.word.begin}.in(scan.text);
    if (!lead.contains("BEGIN "))
        return;
    const std::size_t body = scan.word.begin + label.size();
    std::size_t end = body;
    while (end < scan.text.size() && !hasAt(scan.text, end, "-----END") && quoteAt(scan.text, end) == 0)
        ++end;
    if (!isPlaceholder(Span{body, end}.in(scan.text)))
        scan.mask({body, end});
}

/// A token that its issuer marks with a prefix.
struct TokenShape {
    std::string_view prefix;
    std::size_t shortestRest;
};

constexpr auto tokenShapes = std::to_array<TokenShape>({
    {"AKIA", 16},    {"ASIA", 16},       {"ghp_", 6},   {"gho_", 6},  {"ghs_", 6},    {"ghu_", 6},
    {"ghr_", 6},     {"github_pat_", 6}, {"glpat-", 6}, {"xoxb-", 6}, {"xoxp-", 6},   {"xoxa-", 6},
    {"xoxs-", 6},    {"xapp-", 16},      {"dapi", 24},  {"dose", 32}, {"sk-", 20},    {"sk_live_", 6},
    {"sk_test_", 6}, {"rk_live_", 6},    {"AIza", 20},  {"ya29.", 6}, {"GOCSPX-", 6}, {"eyJ", 24},
    {"hf_", 30},     {"npm_", 30},       {"pypi-", 40}, {"SG.", 40},  {"hvs.", 20},   {"shpat_", 20},
});

/// Names such as `sk-orders-load-2024-03-01` or `ASIA_PACIFIC_REGION_2024` have the prefix and no token.
bool isTokenBody(const TokenShape& shape, std::string_view rest) {
    constexpr std::size_t longestWord = 15;
    const auto isCapital = [](char c) { return isLetter(c) && lowered(c) != c; };
    if (rest.size() < shape.shortestRest)
        return false;
    if (shape.prefix == "AKIA" || shape.prefix == "ASIA")
        return skipWhile(rest, 0, [&](char c) { return isCapital(c) || isDigit(c); }) == shape.shortestRest &&
               (shape.prefix == "AKIA" || std::ranges::any_of(rest.substr(0, shape.shortestRest), isDigit));
    if (std::ranges::none_of(rest, isDigit) && std::ranges::none_of(rest, isCapital))
        return false;
    std::size_t longestRun = 0;
    for (std::size_t at = 0, end = 0; at < rest.size(); at = end + 1) {
        end = skipWhile(rest, at, isLetterOrDigit);
        longestRun = std::max(longestRun, end - at);
    }
    return longestRun >= std::min(shape.shortestRest, longestWord);
}

/// A token may also end a longer name, such as an application's.
void maskKnownToken(TextScan& scan) {
    constexpr std::size_t shortest = 10;
    static constexpr Openings mayBeToken(tokenShapes, &TokenShape::prefix);
    const std::string_view word = scan.wordText();
    for (std::size_t at = 0; at + shortest <= word.size(); at = skipWhile(word, at, isLetterOrDigit) + 1) {
        const std::string_view rest = word.substr(at, lookAhead);
        if (!mayBeToken(rest))
            continue;
        for (const TokenShape& shape : tokenShapes)
            if (rest.starts_with(shape.prefix) && isTokenBody(shape, rest.substr(shape.prefix.size())))
                return scan.mask({scan.word.begin + at, scan.word.end});
    }
}

void maskWebhook(TextScan& scan) {
    constexpr std::string_view start = "hooks.slack.com/services/";
    if (hasAt(scan.text, scan.word.begin, start))
        maskUnlessPlaceholder(scan, valueAt(scan.upTo(scan.word.end, lookAhead), scan.word.begin + start.size()).span);
}

/// Spark prints a key without quotes, so only the mode after it shows where one with a comma or a parenthesis ends.
std::size_t bareKeyEnd(std::string_view text, std::size_t at) {
    constexpr std::size_t longestKey = 32;
    for (const std::string_view mode : {", GCM", ", ECB", ", CBC"})
        if (const std::size_t end = text.substr(0, at + longestKey + mode.size()).find(mode, at); end != nowhere)
            return end;
    return argumentEnd(text, at);
}

/// In a plan a key is quoted, bare or hex. Spark also writes a call as `staticinvoke(…, aesDecrypt, data, key, …)`.
void maskKeyArguments(TextScan& scan) {
    constexpr std::size_t longestCall = 4096;
    const std::string_view name = scan.wordText();
    const bool isListed = scan.at(scan.word.end) == ',' && (name == "aesEncrypt" || name == "aesDecrypt");
    const KeyArguments keys = scan.at(scan.word.end) == '(' || isListed ? keyArgumentsOf(name) : KeyArguments::None;
    if (keys == KeyArguments::None)
        return;
    const std::string_view call = scan.upTo(scan.word.end, longestCall);
    std::size_t end = scan.word.end;
    for (std::size_t index = 0; index == 0 || charAt(call, end) == ','; ++index) {
        const std::size_t at = skipWhile(call, end + 1, isSpace);
        const bool quoted = quoteAt(call, at) > 0;
        end = index == 1 && !quoted ? bareKeyEnd(call, at) : argumentEnd(call, at);
        const Span argument = quoted ? valueAt(call, at).span : Span{at, end};
        const std::string_view written = argument.in(call);
        const std::size_t mark = quoted ? nowhere : written.find('#');
        const bool hasColumn = mark != nowhere && isDigit(charAt(written, mark + 1)) && written.size() != 16;
        const bool mayBeKey = isKeyArgument(keys, index) && (index > 0 || quoted || written.starts_with("0x"));
        if (mayBeKey && !hasColumn && !isCipherOption(written))
            maskUnlessPlaceholder(scan, argument);
    }
}

template <auto... Rules> [[gnu::flatten]] void applyEach(TextScan& scan) {
    (Rules(scan), ...);
}

constexpr auto applyTextRules =
    applyEach<maskNamedValue, maskUrlLogin, maskOracleLogin, maskPasswordFlag, maskConnectCommand, maskIdentifiedBy,
              maskLoginCall, maskEchoedPassword, maskBearerToken, maskPrivateKey, maskKnownToken, maskWebhook,
              maskKeyArguments>;

} // namespace

Spans findInText(std::string_view text) {
    TextScan scan{.text = text};
    for (std::size_t at = 0;; at = std::max(scan.word.end, scan.resumeAt)) {
        at = skipWhile(text, at, [](char c) { return !isNameChar(c); });
        if (at >= text.size())
            break;
        scan.word = {at, skipWhile(text, at, isNameChar)};
        if (scan.word.end - at > 1 && hasAt(text, scan.word.end - 1, "->"))
            --scan.word.end;
        if (scan.word.end - at > 1)
            applyTextRules(scan);
    }
    joinOverlaps(scan.found);
    return std::move(scan.found);
}

} // namespace plumbline::secrets
