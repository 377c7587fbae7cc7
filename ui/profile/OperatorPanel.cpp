#include "ui/profile/OperatorPanel.h"

#include "core/base/Strings.h"
#include "ui/models/Terms.h"
#include "ui/profile/OperatorWords.h"
#include "ui/profile/PlanFigures.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/FindingCard.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>

#include <QRegularExpression>
#include <algorithm>
#include <utility>

namespace plumbline::ui {
namespace {

/// The panel is narrower than the name of a setting or a table can be, and a label wraps only between words.
QLabel* makeNarrowParagraph(const QString& text, Tone tone = Tone::Text) {
    static const QRegularExpression longWord(R"([^\s/]{30})");
    static const QRegularExpression joint(R"(([._,(=])(?=[^\s\d]))");
    if (!text.contains(longWord))
        return makeParagraph(text, tone);
    QStringList words = text.split(u' ');
    for (QString& word : words)
        if (word.contains(longWord))
            word.replace(joint, QStringLiteral("\\1\u200B"));
    QLabel* label = makeParagraph(words.join(u' '), tone);
    label->setTextInteractionFlags(Qt::NoTextInteraction); // a copy would hold the invisible spaces
    return label;
}

} // namespace

OperatorPanel::OperatorPanel() {
    setObjectName("operator");
    auto* facts = new QWidget;
    m_facts = makeColumn(facts, 4);
    m_facts->setContentsMargins(2, 6, 10, 8);
    m_scrolling = makeScrolling(facts);
    m_scrolling->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    makeColumn(this)->addWidget(m_scrolling);
    setMinimumWidth(em(15));
}

void OperatorPanel::setOperator(const PlanSheet& sheet, const PlanEntry& entry) {
    const Operator& node = entry.node;
    clearLayout(m_facts);
    m_scrolling->verticalScrollBar()->setValue(0);
    auto* heading = makeRow();
    heading->addWidget(new ElidedLabel(entry.title, TextStyle::Strong), 1);
    heading->addWidget(makeIconButton("close", tr("Close the operator"), [this] { emit closeRequested(); }));
    m_facts->addLayout(heading);
    if (!entry.subtitle.isEmpty())
        m_facts->addWidget(makeNarrowParagraph(entry.subtitle));
    if (const GraphNote change = noteOfChange(entry); !change.title.isEmpty())
        m_facts->addWidget(makeParagraph(change.title, change.tone, TextStyle::Strong));
    for (const Verdict& finding : sheet.findings)
        if (finding.evidence.operatorId == node.id)
            addFinding(sheet, finding);
    addFigures(sheet, entry);
    addLinks(sheet, node);
    addOtherFindings(sheet, node.id);
    m_facts->addSpacing(4);
    for (const QString& text : textsOfOperator(node, sheet.wording))
        m_facts->addWidget(makeNarrowParagraph(text, Tone::Muted));
    for (const SqlMetric& metric : sheet.compared ? std::span<const SqlMetric>() : std::span(node.spark.metrics))
        addFigure(toQString(metric.name), sheet.wording.number(metric.value, metric.unit));
    m_facts->addStretch();
}

void OperatorPanel::addFinding(const PlanSheet& sheet, const Verdict& finding) {
    const CardText text = cardTextOf(finding, sheet.wording);
    const Tone tone = toneOf(finding.result);
    QFrame* box = makeTinted(tone);
    QBoxLayout* column = makeColumn(box, 4);
    column->setContentsMargins(8, 6, 8, 8);
    QBoxLayout* title = makeRow(nullptr, 5);
    title->addWidget(makeIcon(iconOf(finding.result)), 0, Qt::AlignTop);
    title->addWidget(makeParagraph(text.title, tone, TextStyle::Strong), 1);
    column->addLayout(title);
    for (const QString& paragraph : {text.impact, text.message})
        if (!paragraph.isEmpty())
            column->addWidget(makeNarrowParagraph(paragraph));
    if (!text.fix.isEmpty())
        column->addWidget(makeCodeBlock(text.fix));
    if (!text.advice.isEmpty())
        column->addWidget(makeNarrowParagraph(text.advice, Tone::Muted));
    if (sheet.hasCounters && !finding.evidence.counter.empty()) {
        const QString label = tr("Show %1").arg(toQString(finding.evidence.counter));
        column->addWidget(makeLink(fontMetrics().elidedText(label, Qt::ElideRight, em(12)),
                                   [this, evidence = finding.evidence] { emit countersRequested(evidence); }),
                          0, Qt::AlignLeft);
    }
    m_facts->addWidget(box);
}

void OperatorPanel::addOtherFindings(const PlanSheet& sheet, std::int64_t id) {
    bool first = true;
    for (const Verdict& finding : sheet.findings) {
        const PlanEntry* guilty = sheet.find(finding.evidence.operatorId);
        if (!guilty || guilty->node.id == id)
            continue;
        if (std::exchange(first, false))
            m_facts->addWidget(makeLabel(tr("Elsewhere in the plan"), TextStyle::Caption, Tone::Muted));
        QPushButton* link =
            makeLink(fontMetrics().elidedText(titleOfCheck(sheet.wording, finding.check), Qt::ElideRight, em(12)),
                     [this, other = guilty->node.id] { emit operatorRequested(other); });
        link->setIcon(iconOf(finding.result));
        m_facts->addWidget(link, 0, Qt::AlignLeft);
    }
}

void OperatorPanel::addFigure(const QString& name, const QString& value) {
    auto* row = makeRow();
    row->addWidget(makeParagraph(name, Tone::Muted), 1);
    row->addWidget(makeLabel(value), 0, Qt::AlignTop);
    m_facts->addLayout(row);
}

void OperatorPanel::addFigures(const PlanSheet& sheet, const PlanEntry& entry) {
    using enum PlanFigure;
    const Wording& wording = sheet.wording;
    const Operator& node = entry.change == PlanChange::Removed ? *entry.before : entry.node;
    const QString time = node.spark.timeIsEstimated ? tr("Task time, estimated")
                         : node.hasTaskTime()       ? tr("Task time")
                                                    : titleOf(Time);
    for (const PlanFigure figure : {Time, Rows, EstimatedRows, Data, PeakMemory, Spill}) {
        const Difference sides = differenceOf(entry, figure);
        const Amount before = sides.before;
        const Amount after = sides.after;
        if (!before && !after)
            continue;
        const auto textOf = [&](Amount amount) {
            return sheet.compared && amount && unitOf(figure) == Unit::Count
                       ? briefCount(wording, *amount)
                       : numberCell(wording, amount, unitOf(figure)).text;
        };
        const bool differs = before && after && textOf(before) != textOf(after);
        // Spark gives an operator's spill as it was in memory, and a stage's as it is on disk.
        const bool inMemory = figure == Spill && node.hasTaskTime();
        addFigure(figure == Time ? time
                  : inMemory     ? tr("Spilled, as sized in memory")
                                 : titleOf(figure),
                  differs ? textOf(before) + QStringLiteral(" → ") + textOf(after) : textOf(after ? after : before));
    }
}

void OperatorPanel::addLinks(const PlanSheet& sheet, const Operator& node) {
    constexpr std::size_t mostStages = 20;
    auto* links = new QWidget;
    QLayout* flow = makeFlow(links);
    const Evidence place{.operatorId = node.id};
    if (sheet.hasCounters && node.rows)
        flow->addWidget(makeLink(tr("All counters"), [this, place] { emit countersRequested(place); }));
    if (const Figure original = node.spark.reused)
        flow->addWidget(makeLink(tr("Show the original"), [this, id = *original] { emit operatorRequested(id); }));
    if (!sheet.compared && !node.impala.byHost.empty())
        flow->addWidget(makeLink(tr("By host"), [this, place] { emit hostsRequested(place); }));
    for (std::size_t i = 0; sheet.hasJob && i < std::min(node.stages.size(), mostStages); ++i) {
        const std::string& stage = node.stages[i];
        const QString name =
            parseFigure(stage) ? tr("Stage %1").arg(toQString(stage)) : sheet.wording.name(NameKind::Job, stage);
        flow->addWidget(makeLink(name, [this, stage] { emit stageRequested(stage); }));
    }
    m_facts->addWidget(links);
}

} // namespace plumbline::ui
