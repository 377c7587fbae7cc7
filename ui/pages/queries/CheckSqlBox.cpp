#include "ui/pages/queries/CheckSqlBox.h"

#include "ui/models/Terms.h"
#include "ui/pages/queries/IssuePanel.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

namespace plumbline::ui {
namespace {

constexpr int typingPauseMs = 150;

QString dialectTitle(Dialect dialect) {
    return titleOf(*fromName<Engine>(nameOf(dialect)));
}

} // namespace

struct CheckSqlBox::Answer {
    IssueSheet sheet;
    std::size_t statements = 0;
    Dialect dialect = Dialect::Hive;
    std::vector<std::pair<int, ShownMerge>> merges;
};

CheckSqlBox::CheckSqlBox(Workspace& workspace)
    : m_workspace(workspace), m_panel(new IssuePanel(workspace, "checkSql")), m_merge(new MergeView("checkMerge")),
      m_dialect(new QComboBox), m_summary(new ElidedLabel({}, TextStyle::Body, Tone::Muted)),
      m_reader(workspace.openCase) {
    SqlView& editor = m_panel->sqlView();
    editor.setReadOnly(false);
    editor.setPlaceholderText(tr("Type or paste SQL. It is not saved in the case."));
    m_dialect->setObjectName("checkDialect");
    m_dialect->setAccessibleName(tr("Dialect"));
    m_dialect->addItem(tr("Guess the dialect"));
    for (const Dialect dialect : valuesOf<Dialect>())
        m_dialect->addItem(dialectTitle(dialect));

    QBoxLayout* bar = makeRow();
    bar->setContentsMargins(8, 8, 8, 0);
    bar->addWidget(m_dialect);
    bar->addWidget(m_summary, 1);
    QBoxLayout* column = makeColumn(this, 0);
    column->addLayout(bar);
    column->addWidget(makeSplitter("checkSqlMerge", Qt::Vertical, {m_panel, m_merge}, {1, 1}), 1);
    m_merge->hide();

    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &CheckSqlBox::check);
    connect(m_dialect, &QComboBox::currentIndexChanged, this, &CheckSqlBox::check);
    connect(&editor, &SqlView::cursorPositionChanged, this, &CheckSqlBox::showMergeAtCursor);
    connect(&editor, &SqlView::textChanged, this, [this] {
        m_reader.drop(); // its places would be those of the old text
        m_pause.start();
    });
}

void CheckSqlBox::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_panel->sqlView().setFocus();
    check();
}

void CheckSqlBox::check() {
    const int choice = m_dialect->currentIndex();
    const auto dialect = choice > 0 ? std::optional(valuesOf<Dialect>().at(choice - 1)) : std::nullopt;
    m_reader.ask(
        [text = m_panel->sqlView().toPlainText().toStdString(), dialect, wording = m_workspace.openCase.wording(),
         thresholds = m_workspace.openCase.facts().thresholds](Database& database) {
            const std::vector<ScriptReview> reviews =
                StatementReviewer(database, thresholds).reviewScript(text, dialect);
            Answer answer{.sheet = IssueSheet::of(database, wording, text, reviews), .statements = reviews.size()};
            answer.sheet.sql = ShownSql::asTyped(text);
            for (const auto& [statement, review, merge] : reviews) {
                answer.dialect = review.dialect;
                if (const auto place = answer.sheet.sql.place(statement.span); place && merge)
                    answer.merges.emplace_back(place->first,
                                               ShownMerge(statement.sql, *merge, review.dialect, wording));
            }
            return answer;
        },
        [this](Answer answer) { present(std::move(answer)); });
}

void CheckSqlBox::present(Answer answer) {
    const bool blank = answer.statements == 0;
    const auto findings = std::ssize(answer.sheet.cards) + answer.sheet.cardsLeftOut;
    m_summary->setText(
        blank ? QString()
              : tr("Read as %1: %2, with %3.")
                    .arg(dialectTitle(answer.dialect),
                         answer.statements == 1 ? tr("1 statement") : tr("%L1 statements").arg(answer.statements),
                         findings == 1 ? tr("1 finding") : tr("%L1 findings").arg(findings)));
    m_panel->setSheet(std::move(answer.sheet),
                      blank ? tr("Issues appear here as you type, using this case's table facts and workload.")
                            : tr("No SQL issues."));
    m_merges = std::move(answer.merges);
    m_merge->setVisible(!m_merges.empty());
    showMergeAtCursor();
}

void CheckSqlBox::showMergeAtCursor() {
    if (m_merges.empty())
        return;
    const auto after = std::ranges::upper_bound(m_merges, m_panel->sqlView().textCursor().position(), {},
                                                &std::pair<int, ShownMerge>::first);
    m_merge->setMerge((after == m_merges.begin() ? after : after - 1)->second);
}

} // namespace plumbline::ui
