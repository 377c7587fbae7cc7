#include "ui/widgets/FindingCard.h"

#include "ui/models/Terms.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Requests.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

#include "core/report/CostWords.h"
#include <cmath>
#include <tuple>

namespace plumbline::ui {
namespace {

/// A bar for the measurement, with a tick at the limit.
class Gauge : public QWidget {
public:
    Gauge(double overLimit, Tone tone) : m_overLimit(overLimit), m_tone(tone) { setFixedSize(em(6), em(0.8)); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const double scale = width() / (std::max(m_overLimit, 1.0) * 1.08);
        QRectF bar(0, height() / 4.0, width(), height() / 2.0);
        painter.setBrush(theme().border);
        painter.drawRoundedRect(bar, 3, 3);
        bar.setWidth(std::max(m_overLimit * scale, 3.0));
        painter.setBrush(theme().fill(m_tone));
        painter.drawRoundedRect(bar, 3, 3);
        painter.fillRect(QRectF(std::max(scale - 1, 0.0), 0, 2, height()), theme().ink(Tone::Text));
    }

private:
    double m_overLimit;
    Tone m_tone;
};

QString escapedMarkdown(const QString& text) {
    QString escaped;
    for (const QChar c : text) {
        if (QStringView(u"\\`*_[]<>#|~&").contains(c))
            escaped += u'\\';
        escaped += c;
    }
    return escaped;
}

} // namespace

QString CardText::markdown() const {
    QStringList blocks{
        QString("### %1: %2").arg(badge.isEmpty() ? cellOf(result).text : badge, escapedMarkdown(title))};
    for (const QString& text : QStringList{where, message, measurement, impact, advice} + remarks + QStringList{note})
        if (!text.isEmpty())
            blocks += escapedMarkdown(text);
    if (!fix.isEmpty()) {
        QString fence = "```";
        while (fix.contains(fence))
            fence += u'`';
        blocks += QString("%1\n%2\n%1").arg(fence, fix);
    }
    return blocks.join("\n\n") + u'\n';
}

CardText cardTextOf(const Verdict& verdict, const Wording& wording) {
    const Evidence& evidence = verdict.evidence;
    CardText text{.result = verdict.result,
                  .title = titleOfCheck(wording, verdict.check),
                  .where = wording(describePlace(evidence)),
                  .message = wording(verdict.message),
                  .advice = wording(verdict.advice),
                  .fix = wording(verdict.fix),
                  .check = verdict.check};
    if (evidence.value && evidence.limit.value_or(0) != 0) {
        text.measurement =
            FindingCard::tr("Measured %1, limit %2")
                .arg(wording.number(*evidence.value, evidence.unit), wording.number(*evidence.limit, evidence.unit));
        if (const double ratio = std::abs(*evidence.value / *evidence.limit); std::isfinite(ratio))
            text.overLimit = ratio;
    }
    QStringList costs;
    for (const Message& cost : describeCosts(verdict))
        costs += wording(cost);
    text.impact = costs.join(" · ");
    text.impact.replace(0, 1, QLocale().toUpper(text.impact.left(1)));
    if (verdict.failsInStrictMode && verdict.result != Result::Fail)
        text.note = FindingCard::tr("Strict mode would fail this check.");
    return text;
}

FindingCard::FindingCard(CardText text) : m_text(std::move(text)), m_links(makeFlow(nullptr, 16)) {
    setProperty("look", "panel");
    setAccessibleName(m_text.title);
    setAccessibleDescription(m_text.message);
    QBoxLayout* column = makeColumn(this, 6);
    column->setContentsMargins(16, 8, 10, 8);
    column->addLayout(makeHeading());
    if (!m_text.message.isEmpty())
        column->addWidget(makeParagraph(m_text.message));
    if (!m_text.advice.isEmpty())
        column->addWidget(makeParagraph(m_text.advice, Tone::Muted));
    if (!m_text.fix.isEmpty())
        column->addWidget(makeCodeBlock(m_text.fix));
    for (const QString& remark : m_text.remarks)
        column->addWidget(makeParagraph(remark, Tone::Muted, TextStyle::Caption));
    if (!m_text.note.isEmpty())
        column->addWidget(makeParagraph(m_text.note, Tone::Accent));

    QBoxLayout* foot = makeRow();
    foot->addLayout(m_links);
    foot->addStretch();
    if (!m_text.measurement.isEmpty())
        foot->addWidget(new ElidedLabel(m_text.measurement, TextStyle::Caption, Tone::Muted));
    if (m_text.overLimit)
        foot->addWidget(new Gauge(*m_text.overLimit, toneOf(m_text.result)));
    column->addLayout(foot);
}

QBoxLayout* FindingCard::makeHeading() {
    const Cell verdict = cellOf(m_text.result);
    QBoxLayout* heading = makeRow();
    heading->addWidget(makeBadge(m_text.badge.isEmpty() ? verdict.text : m_text.badge, verdict.tone, verdict.icon), 0,
                       Qt::AlignTop);
    QLayout* words = makeFlow(nullptr, 12);
    words->addWidget(new ElidedLabel(m_text.title, TextStyle::Heading));
    if (!m_text.impact.isEmpty())
        words->addWidget(new ElidedLabel(m_text.impact, TextStyle::Strong, verdict.tone));
    if (!m_text.where.isEmpty())
        words->addWidget(new ElidedLabel(m_text.where, TextStyle::Body, Tone::Muted));
    words->setContentsMargins(0, 2, 0, 0);
    heading->addLayout(words, 1);
    QBoxLayout* tools = makeRow(nullptr, 0);
    tools->addWidget(makeCopyButton(tr("Copy as Markdown"), m_text.markdown()));
    if (findCheck(m_text.check))
        tools->addWidget(makeIconButton("help", tr("About this check"), [this] { requestHelp(this, m_text.check); }));
    heading->addLayout(tools);
    heading->setAlignment(tools, Qt::AlignTop);
    return heading;
}

void FindingCard::addLink(const QString& label, std::function<void()> follow) {
    m_links->addWidget(makeLink(label, std::move(follow)));
}

void FindingCard::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 8, 8);
    painter.setClipRect(0, 0, 4, height());
    painter.fillPath(outline, theme().fill(toneOf(m_text.result)));
}

VerdictList::VerdictList() : m_layout(makeColumn(this)) {}

void VerdictList::setVerdicts(std::vector<Verdict> verdicts, const Wording& wording,
                              const std::function<bool(const Verdict&)>& hasEvidence,
                              const std::function<FindingCard*(CardText, const Verdict&)>& makeCard) {
    clearLayout(m_layout);
    std::ranges::stable_sort(verdicts, std::greater(), [](const Verdict& verdict) {
        // A slow run is only the symptom of what other checks find.
        return std::tuple(verdict.causedFailure, roleOf(verdict.check).shows != Symptom::SlowRun,
                          verdict.result == Result::Fail, verdict.impactMs.value_or(0), verdict.wasteCoreMs);
    });
    for (const Verdict& verdict : verdicts) {
        if (!isFlagged(verdict.result))
            continue;
        CardText text = cardTextOf(verdict, wording);
        FindingCard* card = makeCard ? makeCard(std::move(text), verdict) : new FindingCard(std::move(text));
        if (!hasEvidence || hasEvidence(verdict))
            card->addLink(tr("Show evidence"), [this, verdict] { emit evidenceRequested(verdict); });
        m_layout->addWidget(card);
    }
    addFolded(tr("Checks passed: %1"), verdicts, Result::Pass, wording);
    addFolded(tr("Checks that lack the data: %1"), verdicts, Result::Unknown, wording);
    m_layout->addStretch();
}

void VerdictList::addFolded(const QString& title, const std::vector<Verdict>& verdicts, Result result,
                            const Wording& wording) {
    const auto count = std::ranges::count(verdicts, result, &Verdict::result);
    if (count == 0)
        return;
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins(em(1.2), 0, 0, 4);
    grid->setColumnStretch(2, 1);
    for (const Verdict& verdict : verdicts) {
        if (verdict.result != result)
            continue;
        const CardText text = cardTextOf(verdict, wording);
        const int row = grid->rowCount();
        grid->addWidget(makeIcon(iconOf(result)), row, 0, Qt::AlignTop);
        grid->addWidget(makeLabel(text.title), row, 1, Qt::AlignTop);
        grid->addWidget(makeParagraph(QString("%1 %2").arg(text.message, text.note).trimmed(), Tone::Muted), row, 2);
    }
    QPushButton* toggle = makeLink(title.arg(count), {});
    const auto unfold = [this, toggle, rows, result](bool open) {
        (result == Result::Pass ? m_passesOpen : m_unknownsOpen) = open;
        rows->setVisible(open);
        toggle->setIcon(icon(open ? "chevron-down" : "chevron-right", Tone::Accent));
    };
    connect(toggle, &QPushButton::clicked, rows, [unfold, rows] { unfold(rows->isHidden()); });
    m_layout->addWidget(toggle);
    m_layout->addWidget(rows);
    unfold(result == Result::Pass ? m_passesOpen : m_unknownsOpen);
}

} // namespace plumbline::ui
