#include "ui/pages/queries/MergeView.h"

#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace plumbline::ui {

ShownMerge::ShownMerge(std::string_view sql, sql::MergeRewrite merge, Dialect dialect, const Wording& wording)
    : rewrite(std::move(merge)), original(sql, dialect, wording), rewritten(rewrite.text, dialect, wording) {
    for (const Message& warning : rewrite.warnings)
        warnings += wording(warning);
}

MergeView::MergeView(const QString& name)
    : m_original(new SqlView(name + "Original", tr("MERGE"))),
      m_rewritten(new SqlView(name + "Rewrite", tr("As a multi-insert"))), m_warnings(makeParagraph({}, Tone::Warn)) {
    const QString caution = tr("The rewrite explains the MERGE. Do not run it in its place.");
    QBoxLayout* heading = makeRow();
    heading->addWidget(new ElidedLabel(caution, TextStyle::Body, Tone::Muted), 1);
    heading->addWidget(makeLink(tr("Copy rewrite"), [this, caution] {
        QGuiApplication::clipboard()->setText("-- " + caution + u'\n' + m_rewritten->sql().wholeText());
    }));
    QBoxLayout* sides = makeRow();
    for (SqlView* view : {m_original, m_rewritten}) {
        sides->addWidget(view, 1);
        connect(view, &SqlView::markClicked, this, &MergeView::showLeg);
    }
    QBoxLayout* column = makeColumn(this, 4);
    column->setContentsMargins(8, 8, 8, 8);
    column->addLayout(heading);
    column->addWidget(m_warnings);
    column->addLayout(sides, 1);
}

void MergeView::setMerge(ShownMerge merge) {
    m_legs = std::move(merge.rewrite.legs);
    const std::array titles{tr("Update leg"), tr("Delete leg"), tr("Insert leg"),
                            tr("Fails if two source rows match one target row")};
    std::vector<SqlMark> clauses;
    std::vector<SqlMark> legs;
    for (std::size_t i = 0; i < m_legs.size(); ++i) {
        SqlMark mark{.span = m_legs[i].span,
                     .tip = titles.at(static_cast<std::size_t>(m_legs[i].kind)),
                     .category = i,
                     .tag = static_cast<int>(i)};
        legs.push_back(mark);
        if (m_legs[i].clause) {
            mark.span = *m_legs[i].clause;
            clauses.push_back(std::move(mark));
        }
    }
    for (const TextSpan span : merge.rewrite.unreachable)
        clauses.push_back({.span = span, .tip = tr("Never reached, so it has no leg"), .tag = -1});
    m_original->setSql(std::move(merge.original), std::move(clauses));
    m_rewritten->setSql(std::move(merge.rewritten), std::move(legs));
    m_warnings->setText(merge.warnings.join(u' '));
    m_warnings->setVisible(!merge.warnings.isEmpty());
}

void MergeView::showLeg(int leg) {
    m_rewritten->reveal(leg < 0 ? std::nullopt : std::optional(m_legs.at(leg).span));
    m_original->reveal(leg < 0 ? std::nullopt : m_legs.at(leg).clause);
}

} // namespace plumbline::ui
