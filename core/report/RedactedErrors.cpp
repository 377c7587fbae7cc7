#include "core/report/RedactedErrors.h"

#include "core/base/Strings.h"
#include "core/sql/Lexer.h"

#include <QFile>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <array>

namespace plumbline {
namespace {

QSet<QByteArray> wordsIn(const QString& resource) {
    QFile file(resource);
    const QList<QByteArray> all =
        (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).simplified().split(' ');
    return {all.begin(), all.end()};
}

/// Plurals are listed one by one, as `users` and `orders` are more often tables than words.
bool isErrorWord(std::string_view written) {
    static const QSet<QByteArray> words = wordsIn(":/data/error-words.txt");
    const QByteArray word = QByteArray::fromStdString(lowered(written));
    if (words.contains(word))
        return true;
    constexpr qsizetype shortestStem = 3;
    return std::ranges::any_of(std::array{"ed", "ing", "ly"}, [&word](const QByteArray& ending) {
        const QByteArray stem = word.left(word.size() - ending.size());
        return word.endsWith(ending) && stem.size() >= shortestStem &&
               (words.contains(stem) || words.contains(stem + 'e') ||
                (stem.back() == stem[stem.size() - 2] && words.contains(stem.chopped(1))));
    });
}

/// Whether every word of a name such as `FileNotFound`, `spark.executor.memoryOverhead` or `DIVIDE_BY_ZERO` is common.
bool hasOnlyErrorWords(const QString& name) {
    static const QRegularExpression word("[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^-._$0-9]");
    for (QRegularExpressionMatchIterator words = word.globalMatch(name); words.hasNext();)
        if (!isErrorWord(words.next().captured().toStdString()))
            return false;
    return true;
}

/// A pattern for the whole of a text.
class WholePattern {
public:
    explicit WholePattern(const char* pattern) : m_pattern(QRegularExpression::anchoredPattern(pattern)) {}
    bool operator()(const QString& text) const { return m_pattern.match(text).hasMatch(); }

private:
    QRegularExpression m_pattern;
};

/// Goes through an error's quoted texts and words in order.
class ErrorRedactor {
public:
    ErrorRedactor(std::string_view text, const Wording::Disguise& hide) : m_text(toQString(text)), m_hide(hide) {}

    std::string run() {
        static const QRegularExpression stackFrame(R"(\n[ \t]+(?:at |\.\.\. \d+ more)[^\n]*+)");
        static const QRegularExpression piece(
            R"((?<![\w])(?<quote>['"`])(?<quoted>[^\n]{0,1000}?)\k<quote>(?![\w]))"
            R"(|(?<word>(?:[\w$/\x{80}-\x{1FFF}\x{2070}-\x{10FFFF}]|:(?=/)|(?<=\w)[-.@:'](?=\w)|(?<=\w)=(?=[^\s/]{1,80}/))++))");
        m_text.remove(stackFrame);
        QString shown;
        qsizetype copied = 0;
        for (QRegularExpressionMatchIterator pieces = piece.globalMatch(m_text); pieces.hasNext();) {
            m_piece = pieces.next();
            shown += QStringView(m_text).mid(copied, m_piece.capturedStart() - copied);
            const QString quote = m_piece.captured("quote");
            shown += quote.isEmpty() ? word(m_piece.captured()) : quote + quoted(m_piece.captured("quoted")) + quote;
            copied = m_piece.capturedEnd();
            m_previous = m_piece.captured().toLower();
        }
        return (shown + m_text.mid(copied)).toStdString();
    }

private:
    [[nodiscard]] QString hidden(const QString& name) const {
        static const WholePattern isHost(R"((?:\d+\.\d+\.\d+\.\d+|\w++-[-\w]++\.[-.\w]++|[-.\w]++(?=:\d))(?::\d+)?)");
        constexpr qsizetype shortestEngineId = 16;
        const auto as = [this](NameKind kind, const QString& text) {
            return toQString(m_hide(kind, text.toStdString()));
        };
        if (name.contains(u'/'))
            return as(NameKind::Path, name);
        if (name.size() >= shortestEngineId && isEngineId(name.toStdString()))
            return name;
        if (isHost(name))
            return as(NameKind::Host, name.section(u':', 0, 0));
        return as(m_previous == "user" ? NameKind::User : NameKind::Table, name);
    }

    /// What is quoted is a name or a value even if it is a common word. A parser also quotes keywords and symbols.
    [[nodiscard]] QString quoted(const QString& text) const {
        static const WholePattern isOneWord(R"([^\s'"]++)");
        static const WholePattern isSymbols(R"([^\w\x{80}-\x{1FFF}\x{2070}-\x{10FFFF}]*+)");
        const std::string bytes = text.toStdString();
        const sql::Token token = sql::Lexer(bytes, Dialect::Hive).next();
        const bool isKeyword = token.in(bytes) == bytes && sql::isKeyword(token) && text.isUpper();
        if (isKeyword || isSymbols(text) || isSetting(text))
            return text;
        const bool isName = isOneWord(text) && (!text.front().isDigit() || text.contains(u'/'));
        return isName ? hidden(text) : QStringLiteral("?");
    }

    static bool isSetting(const QString& text) {
        static const WholePattern isDotted(R"((?:spark|hive|mapreduce|tez|yarn|dfs|fs|delta)(?:\.[-\w]++){2,})");
        return isDotted(text) && hasOnlyErrorWords(text);
    }

    /// A bare number may be a row's value.
    [[nodiscard]] QString number(const QString& text) const {
        static const QRegularExpression unit(
            R"([\d.]++ ?(?:[KMGTP]i?B?|B|bytes|ms|s|seconds|minutes|milliseconds|times|tasks|attempts|rows|%)(?!\w))");
        static const WholePattern isLabel("code|exitcode|status|signal|errno|error|stage|task|tid|attempt|executor|job|"
                                          "line|pos|position|column|version|partition|limit|failedtasks|killedtasks");
        const bool hasUnit = unit.match(m_text, m_piece.capturedStart(), QRegularExpression::NormalMatch,
                                        QRegularExpression::AnchorAtOffsetMatchOption)
                                 .hasMatch();
        const bool isCompared = QStringView(m_text).left(m_piece.capturedStart()).endsWith(u"= ");
        static const WholePattern isShort(R"([\d.:]{1,9})");
        return hasUnit || (isLabel(m_previous) && isShort(text) && !isCompared) ? text : QStringLiteral("?");
    }

    [[nodiscard]] QString word(const QString& text) const {
        static const WholePattern isFigure(R"(\d++(?:[.:]\d++)?(?:[KMGTP]i?B?|B|ms|s)?)");
        static const WholePattern isException(R"((?:[\w$]++\.)*+[\w$]*?(?:Exception|Error))");
        static const WholePattern isEngines(R"((?:javax?|scala|py4j|pyspark|io\.delta|org\.apache)\..*+)");
        static const WholePattern isCapitals(R"([A-Z_.]++)");
        static const WholePattern isProse(R"([A-Za-z]++(?:-[a-z]++)++)");
        if (isFigure(text))
            return number(text);
        if (isException(text)) {
            const QString simple = text.section(u'.', -1);
            const QString kind = simple.endsWith("Error") ? "Error" : "Exception";
            return isEngines(text) || hasOnlyErrorWords(simple) ? simple : hidden(simple.chopped(kind.size())) + kind;
        }
        const bool isErrorClass = m_piece.capturedStart() > 0 && m_text[m_piece.capturedStart() - 1] == u'[' &&
                                  isCapitals(text) && hasOnlyErrorWords(text);
        if (isErrorClass || isSetting(text) || isErrorWord(text.toStdString()))
            return text;
        const auto isCommon = [](const QString& part) { return isErrorWord(part.toStdString()); };
        if (isProse(text) && std::ranges::all_of(text.split(u'-'), isCommon))
            return text;
        if (const qsizetype colon = text.indexOf(u':'); colon > 0 && isCommon(text.left(colon)) && !text.contains(u'/'))
            return text.left(colon + 1) + word(text.mid(colon + 1).replace(u':', u'.'));
        return text.front().isDigit() && text.contains(u'-') ? QStringLiteral("?") : hidden(text);
    }

    QString m_text;
    const Wording::Disguise& m_hide;
    QRegularExpressionMatch m_piece;
    QString m_previous; ///< the piece before, in lower case
};

} // namespace

std::string redactError(std::string_view text, const Wording::Disguise& hide) {
    return ErrorRedactor(text, hide).run();
}

bool isBuiltInFunction(std::string_view word) {
    static const QSet<QByteArray> words = wordsIn(":/data/sql-functions.txt");
    return words.contains(QByteArray::fromStdString(lowered(word)));
}

bool isEngineId(std::string_view text) {
    static const QRegularExpression id(QRegularExpression::anchoredPattern(
        "(?:(?:application|job|dag|app|local)[-_][-_0-9]+|spark-[0-9a-f]{32})(?::[0-9]+)?|[0-9a-f]{14,16}:[0-9a-f]{14,"
        "16}"
        "|(?:container(?:_e[0-9]+)?|vertex|task|attempt|appattempt)_[0-9]{12,}(?:_[0-9mr]+)+"
        "|[0-9]{1,6}|map|reduce|(?:Map|Reducer|Union) [0-9]+|default|local|yarn|k8s|standalone|mesos"));
    return id.match(toQString(text)).hasMatch();
}

} // namespace plumbline
