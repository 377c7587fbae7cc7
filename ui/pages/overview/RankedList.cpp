#include "ui/pages/overview/RankedList.h"

#include "ui/theme/PlainTip.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QPushButton>

namespace plumbline::ui {
namespace {

constexpr std::size_t entriesPerShowMore = 20;

} // namespace

RankedList::RankedList(Workspace& workspace, const QString& name, const QString& heading, std::size_t firstEntries)
    : m_workspace(workspace), m_heading(makeRow()), m_summary(new ElidedLabel({}, TextStyle::Caption, Tone::Muted)),
      m_column(makeColumn(nullptr, 4)), m_shown(firstEntries) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_heading->setContentsMargins(4, 0, 4, 0);
    m_heading->addStrut(em(1.5));
    m_heading->addWidget(makeLabel(heading, TextStyle::Heading));
    m_heading->addWidget(m_summary, 1);
    QBoxLayout* layout = makeColumn(this, 4);
    layout->addLayout(m_heading);
    layout->addLayout(m_column);
    layout->addStretch();
}

void RankedList::setEntries(std::vector<Entry> entries, const QString& summary, const QString& ifNone) {
    m_entries = std::move(entries);
    m_ifNone = ifNone;
    m_summary->setText(summary);
    rebuild();
    emit entriesChanged();
}

void RankedList::passOver(std::string key) {
    if (key == m_passedKey)
        return;
    m_passedKey = std::move(key);
    rebuild();
}

std::optional<std::size_t> RankedList::openEntry() const {
    const std::span<const Entry> shown = std::span(m_entries).first(std::min(m_entries.size(), m_shown));
    auto open = std::ranges::find(shown, m_openKey, &Entry::key);
    if (open == shown.end())
        open = std::ranges::find_if(shown, [this](const Entry& entry) { return entry.key != m_passedKey; });
    return open == shown.end() ? std::nullopt : std::optional(static_cast<std::size_t>(open - shown.begin()));
}

void RankedList::rebuild() {
    const std::span<const Entry> shown = std::span(m_entries).first(std::min(m_entries.size(), m_shown));
    const std::optional<std::size_t> open = openEntry();
    QWidget* card = open ? makeCard(*open) : nullptr;
    if (open && !card)
        return; // what is shown stays until the card is ready, so that nothing flickers
    clearLayout(m_column);
    for (std::size_t i = 0; i < shown.size(); ++i)
        m_column->addWidget(i == open ? card : makeLine(shown[i]));
    if (shown.empty()) {
        auto* panel = new Panel;
        panel->body()->addWidget(makeParagraph(m_ifNone, Tone::Muted));
        m_column->addWidget(panel);
    }
    if (shown.size() < m_entries.size())
        m_column->addWidget(makeLink(tr("Show more"), [this] {
            m_shown += entriesPerShowMore;
            rebuild();
        }));
}

QWidget* RankedList::makeLine(const Entry& entry) {
    QPushButton* line = makeButton({}, [this, key = entry.key] {
        m_openKey = key;
        rebuild();
    });
    line->setAccessibleName(entry.title);
    line->setToolTip(plainTip(entry.title));
    line->setCursor(Qt::PointingHandCursor);
    QBoxLayout* row = makeRow(line);
    row->setContentsMargins(12, 0, 12, 0);
    row->addWidget(makeIcon(icon(entry.icon, entry.tone)));
    row->addWidget(new ElidedLabel(entry.title), 1);
    row->addWidget(makeLabel(entry.figure, TextStyle::Body, Tone::Muted));
    for (QWidget* part : line->findChildren<QWidget*>())
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
    return line;
}

} // namespace plumbline::ui
