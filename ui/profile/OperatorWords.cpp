#include "ui/profile/OperatorWords.h"

#include "core/base/Strings.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace plumbline::ui {
namespace {

struct OperatorWords {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::OperatorWords)
};

QString sqlLine(const Wording& wording, std::string_view sql) {
    constexpr std::size_t longest = 200;
    return wording.name(NameKind::Sql, shortened(trimmed(sql), longest)).simplified().remove(" ASC NULLS FIRST");
}

/// From after `opening` up to `closing`, or to the end if that is cut off. Empty without the opening.
std::string_view partOfDetail(std::string_view detail, std::string_view opening, std::string_view closing) {
    const std::size_t at = detail.find(opening);
    const std::string_view rest = at == std::string_view::npos ? "" : detail.substr(at + opening.size());
    return rest.substr(0, rest.find(closing));
}

/// The first of the parts that the detail has. Each engine has its own way to print them.
std::string_view firstPartOf(std::string_view detail,
                             std::initializer_list<std::pair<std::string_view, std::string_view>> parts) {
    for (const auto& [opening, closing] : parts)
        if (const std::string_view part = partOfDetail(detail, opening, closing); !part.empty())
            return part;
    return {};
}

const char* sqlOfJoinType(JoinType type) {
    switch (type) {
    case JoinType::Cross: return "CROSS";
    case JoinType::LeftOuter: return "LEFT";
    case JoinType::RightOuter: return "RIGHT";
    case JoinType::FullOuter: return "FULL";
    case JoinType::LeftSemi: return "LEFT SEMI";
    case JoinType::RightSemi: return "RIGHT SEMI";
    case JoinType::LeftAnti: return "LEFT ANTI";
    case JoinType::RightAnti: return "RIGHT ANTI";
    case JoinType::Unknown:
    case JoinType::Inner: break;
    }
    return "";
}

QString joinLine(const Operator& node, const Wording& wording) {
    const JoinFacts& join = node.join;
    std::vector<std::string> pairs;
    for (std::size_t i = 0; i < std::min(join.leftKeys.size(), join.rightKeys.size()); ++i)
        pairs.push_back(join.leftKeys[i] + " = " + join.rightKeys[i]);
    std::string test = joined(pairs, ", ");
    if (test.empty())
        test = partOfDetail(node.detail, "hash predicates:", "\n");
    if (test.empty())
        test = join.type == JoinType::Unknown && join.condition.empty() ? node.detail : join.condition;
    QStringList parts{sqlOfJoinType(join.type), sqlLine(wording, test)};
    parts.removeAll(QString());
    return parts.isEmpty() && join.algorithm == JoinAlgorithm::NestedLoop ? OperatorWords::tr("no condition")
                                                                          : parts.join(": ");
}

QString exchangeLine(const Operator& node, const Wording& wording) {
    static const QRegularExpression partitionCount(R"(, \d+$)");
    switch (node.distribution) {
    case Distribution::Broadcast: return OperatorWords::tr("broadcast");
    case Distribution::Single: return OperatorWords::tr("to one receiver");
    case Distribution::RoundRobin: return OperatorWords::tr("round robin");
    case Distribution::Hash:
    case Distribution::Range:
    case Distribution::Unknown: break;
    }
    const std::string_view line = std::string_view(node.detail).substr(0, node.detail.find('\n'));
    const std::size_t open = line.find('(');
    const std::size_t close = line.rfind(')');
    if (node.distribution == Distribution::Unknown || open == std::string_view::npos || close < open)
        return sqlLine(wording, line);
    const QString keys = toQString(line.substr(open + 1, close - open - 1)).remove(partitionCount);
    return OperatorWords::tr("by %1").arg(sqlLine(wording, keys.toStdString()));
}

/// "((a) AND (b))" gives "(a) AND (b)".
std::string_view withoutOuterBrackets(std::string_view text) {
    while (text.starts_with('(') && text.ends_with(')')) {
        int depth = 0;
        for (const char c : text.substr(0, text.size() - 1))
            if (depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0); depth == 0)
                return text;
        text = text.substr(1, text.size() - 2);
    }
    return text;
}

/// Spark adds a test for null to every column that is compared or joined, and those would fill the line.
std::string withoutNullTests(std::string_view condition) {
    static const QRegularExpression nullTest(R"((?:gpu)?isnotnull\([\w.]+\))");
    QString rest = toQString(condition).replace(nullTest, "\1");
    for (qsizetype length = 0; std::exchange(length, rest.size()) != rest.size();)
        rest.replace("(\1 AND \1)", "\1");
    rest.remove("\1 AND ").remove(" AND \1");
    return rest.contains(u'\1') ? std::string(condition) : rest.toStdString();
}

} // namespace

QString briefCount(const Wording& wording, double value) {
    const auto in = [&](double unit) { return wording.number(value / unit, Unit::Count); };
    if (value >= 1e15)
        return QString::number(value, 'g', 1);
    if (value >= 0.9995e12)
        return OperatorWords::tr("%1T", "trillions").arg(in(1e12));
    if (value >= 0.9995e9)
        return OperatorWords::tr("%1B", "billions").arg(in(1e9));
    if (value >= 0.9995e6)
        return OperatorWords::tr("%1M", "millions").arg(in(1e6));
    return value >= 1000 ? OperatorWords::tr("%1K", "thousands").arg(in(1e3)) : in(1);
}

QString titleOfOperator(const Operator& node, Engine engine) {
    if (engine == Engine::Impala)
        return QString("%1:%2").arg(node.id, 2, 10, QChar('0')).arg(toQString(node.title));
    QString title = toQString(node.title);
    const QString command = QStringLiteral("Execute ");
    return title.startsWith(command) ? title.mid(command.size()) : title;
}

QString subtitleOfOperator(const Operator& node, const Wording& wording) {
    if (const std::string name = node.shortName(); !name.empty())
        return wording.name(NameKind::Table, name);
    if (node.kind == OperatorKind::Join)
        return joinLine(node, wording);
    if (node.kind == OperatorKind::Exchange)
        return exchangeLine(node, wording);
    if (!node.spark.functions.empty())
        return sqlLine(wording, joined(node.spark.functions, ", "));
    const std::string_view detail = trimmed(node.detail);
    const std::string_view keys = firstPartOf(detail, {{"keys=[", "]"},
                                                       {"group by:", "\n"},
                                                       {"GROUP BY ", "\n"},
                                                       {"partition by:", "\n"},
                                                       {"order by:", "\n"},
                                                       {"orderBy=[", "]"}});
    if (!keys.empty())
        return OperatorWords::tr("by %1").arg(sqlLine(wording, keys));
    if (node.kind == OperatorKind::Sort && detail.starts_with('['))
        return OperatorWords::tr("by %1").arg(sqlLine(wording, partOfDetail(detail, "[", "]")));
    const std::string_view part = firstPartOf(detail, {{"functions=[", "]"}, {"predicates:", "\n"}});
    const std::string_view line = part.empty() ? detail.substr(0, detail.find('\n')) : part;
    if (node.kind == OperatorKind::Filter)
        return sqlLine(wording, withoutOuterBrackets(withoutNullTests(line)));
    return sqlLine(wording, line);
}

QStringList textsOfOperator(const Operator& node, const Wording& wording) {
    QStringList texts;
    const auto add = [&](const QString& pattern, NameKind kind, std::string_view text) {
        if (!text.empty())
            texts += pattern.arg(wording.name(kind, text));
    };
    add(OperatorWords::tr("Location: %1"), NameKind::Path, node.location);
    add(OperatorWords::tr("Partitioned by: %1"), NameKind::Sql, joined(node.scan.partitionColumns, ", "));
    // The detail of a Spark scan is mostly its columns, and is cut short before its filters.
    if (node.kind == OperatorKind::Scan && !node.location.empty()) {
        add(OperatorWords::tr("Partition filters: %1"), NameKind::Sql, node.scan.partitionFilters);
        add(OperatorWords::tr("Filters: %1"), NameKind::Sql, node.scan.filters);
        add(OperatorWords::tr("Pushed to the files: %1"), NameKind::Sql, node.scan.pushedFilters);
    } else {
        add("%1", NameKind::Sql, trimmed(node.detail));
    }
    if (const Figure frame = node.spark.codegenStage)
        add(OperatorWords::tr("Part of WholeStageCodegen (%1)"), NameKind::Public, std::to_string(*frame));
    return texts;
}

} // namespace plumbline::ui
