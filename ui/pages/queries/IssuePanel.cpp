#include "ui/pages/queries/IssuePanel.h"

#include "core/store/statements/Statements.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>

namespace plumbline::ui {

IssuePanel::IssuePanel(Workspace& workspace, const QString& name)
    : m_workspace(workspace), m_sql(new SqlView(name, tr("SQL"))), m_lead(makeColumn()), m_cardColumn(makeColumn()),
      m_sharers(workspace.openCase) {
    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content);
    column->addLayout(m_lead);
    column->addLayout(m_cardColumn);
    column->addStretch();
    m_scroll = makeScrolling(content);
    QBoxLayout* layout = makeColumn(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(makeSplitter(name + "Split", Qt::Horizontal, {m_sql, m_scroll}, {4, 5}));
    connect(m_sql, &SqlView::markClicked, this,
            [this](int card) { m_scroll->verticalScrollBar()->setValue(m_cards.at(card)->y()); });
}

void IssuePanel::setSheet(IssueSheet sheet, const QString& ifNone) {
    clearLayout(m_cardColumn);
    m_cards.clear();
    std::vector<SqlMark> marks;
    for (const IssueSheet::Card& card : sheet.cards) {
        for (const TextSpan span : card.spans)
            marks.push_back({.span = span,
                             .tip = card.text.title,
                             .tone = toneOf(card.text.result),
                             .tag = static_cast<int>(m_cards.size())});
        m_cardColumn->addWidget(m_cards.emplace_back(makeCard(card)));
    }
    if (sheet.cards.empty() && !ifNone.isEmpty())
        m_cardColumn->addWidget(makeParagraph(ifNone, Tone::Muted));
    if (sheet.cardsLeftOut > 0)
        m_cardColumn->addWidget(makeParagraph(
            sheet.cardsLeftOut == 1
                ? tr("There is 1 more issue. Open the script as a file to see it.")
                : tr("There are %L1 more issues. Open the script as a file to see them all.").arg(sheet.cardsLeftOut),
            Tone::Muted));
    if (!sheet.missingFacts.isEmpty())
        m_cardColumn->addWidget(makeMissingFacts(sheet.missingFacts));
    m_sql->setSql(std::move(sheet.sql), std::move(marks));
}

void IssuePanel::scrollToTop() {
    m_scroll->verticalScrollBar()->setValue(0);
}

FindingCard* IssuePanel::makeCard(const IssueSheet::Card& card) {
    auto* widget = new FindingCard(card.text);
    if (!card.spans.empty())
        widget->addLink(card.spans.size() == 1 ? tr("Show in SQL")
                                               : tr("Show next of %1 places").arg(card.spans.size()),
                        [this, spans = card.spans, next = std::make_shared<std::size_t>(0)] {
                            m_sql->reveal(spans[(*next)++ % spans.size()]);
                        });
    for (const IssueSheet::Sharing& sharing : card.sharing)
        widget->layout()->addWidget(makeSharing(sharing));
    return widget;
}

QWidget* IssuePanel::makeSharing(const IssueSheet::Sharing& sharing) {
    auto* box = new QWidget;
    QBoxLayout* column = makeColumn(box, 2);
    QBoxLayout* heading = makeRow();
    heading->addWidget(new ElidedLabel(m_workspace.openCase.wording()(sharing.item.label), TextStyle::Strong), 1);
    heading->addWidget(makeLink(tr("List all statements"), [this, item = sharing.item] { listSharers(item); }));
    column->addLayout(heading);
    for (const auto& [id, line] : sharing.first) {
        QBoxLayout* row = makeRow();
        row->addWidget(new ElidedLabel(line, TextStyle::Caption, Tone::Muted), 1);
        row->addWidget(
            makeLink(tr("Open"), [this, query = id] { m_workspace.navigator.open(PageId::Queries, query); }));
        column->addLayout(row);
    }
    return box;
}

QWidget* IssuePanel::makeMissingFacts(const QStringList& lines) {
    auto* box = new QWidget;
    QBoxLayout* column = makeColumn(box, 4);
    column->addWidget(makeLabel(tr("More rules would run with these facts"), TextStyle::Strong));
    for (const QString& line : lines)
        column->addWidget(makeParagraph(line, Tone::Muted));
    return box;
}

void IssuePanel::listSharers(const SharedItem& item) {
    constexpr std::int64_t mostListed = 1'000'000;
    m_sharers.ask([key = item.key](Database& database) { return queriesSharing(database, key, mostListed); },
                  [this, label = item.label](std::vector<EntityId> ids) {
                      if (!ids.empty())
                          m_workspace.navigator.list(
                              PageId::Queries,
                              {.ids = std::move(ids), .label = Message::tr("Sharing %1").message(label)});
                  });
}

} // namespace plumbline::ui
