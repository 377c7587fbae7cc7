#include "ui/pages/queries/QueryFacts.h"

#include "ui/models/Terms.h"
#include "ui/widgets/Parts.h"

#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>

namespace plumbline::ui {
namespace {

constexpr std::size_t mostLinkedNames = 40;
constexpr std::size_t mostShownSettings = 200;

} // namespace

QueryFacts::QueryFacts(Workspace& workspace)
    : m_workspace(workspace), m_identity(new QFormLayout), m_figures(new QFormLayout) {
    auto* content = new QWidget;
    QBoxLayout* row = makeRow(content, em(2));
    row->setContentsMargins(12, 8, 12, 8);
    row->addLayout(m_identity, 3);
    row->addLayout(m_figures, 2);
    makeColumn(this)->addWidget(makeScrolling(content));
}

void QueryFacts::setQuery(const Query& query, const SqlReview& review) {
    const Wording& wording = m_workspace.openCase.wording();
    for (QFormLayout* form : {m_identity, m_figures})
        while (form->rowCount() > 0)
            form->removeRow(0);
    addText(m_identity, tr("ID"), wording.name(NameKind::Job, query.id));
    addText(m_identity, tr("Engine"), titleOf(query.engine) + u' ' + toQString(query.engineVersion));
    addText(m_identity, tr("Type"), review.type ? toQString(nameOf(*review.type)) : QString());
    addFilter(tr("User"), NameKind::User, {query.user}, &Filter::user);
    addFilter(tr("Pool"), NameKind::Job, {query.pool}, &Filter::pool);
    addFilter(tr("Database"), NameKind::Database, {query.database}, &Filter::database);
    addFilter(tr("Tables"), NameKind::Table, review.tables, &Filter::table);
    addText(m_identity, tr("Environment"), wording.name(NameKind::Job, query.environment));
    addText(m_identity, tr("Fingerprint"), toQString(review.fingerprint));
    addText(m_identity, tr("Source"), wording.name(NameKind::Path, query.source));

    const std::array figures{std::tuple(tr("Start (UTC)"), query.startMs, Unit::Time),
                             std::tuple(tr("Duration"), query.durationMs, Unit::Millis),
                             std::tuple(tr("Planning"), query.planningMs, Unit::Millis),
                             std::tuple(tr("Queued"), query.queuedMs, Unit::Millis),
                             std::tuple(tr("Rows"), query.rowsProduced, Unit::Count),
                             std::tuple(tr("Read"), query.bytesRead, Unit::Bytes),
                             std::tuple(tr("Peak memory"), query.peakMemoryBytes, Unit::Bytes)};
    for (const auto& [label, value, unit] : figures)
        addText(m_figures, label, wording.figure(value, unit));
    QStringList settings;
    for (const auto& [name, value] :
         std::span(query.settings).first(std::min(query.settings.size(), mostShownSettings)))
        settings += QString("%1=%2").arg(toQString(name), wording.name(NameKind::Error, value));
    addText(m_figures, tr("Settings"), settings.join(u'\n'));
}

void QueryFacts::addText(QFormLayout* form, const QString& label, const QString& text) {
    if (!text.isEmpty())
        form->addRow(makeLabel(label, TextStyle::Body, Tone::Muted), makeParagraph(text));
}

void QueryFacts::addFilter(const QString& label, NameKind kind, const std::vector<std::string>& names,
                           std::string Filter::* part) {
    if (names.empty() || names.front().empty())
        return;
    auto* links = new QWidget;
    QLayout* flow = makeFlow(links);
    for (const std::string& name : std::span(names).first(std::min(names.size(), mostLinkedNames))) {
        const QString shown = m_workspace.openCase.wording().name(kind, name);
        flow->addWidget(makeLink(fontMetrics().elidedText(shown, Qt::ElideMiddle, em(18)), [this, part, name] {
            Filter filter{.time = m_workspace.navigator.place().filter.time};
            filter.*part = name;
            m_workspace.navigator.list(PageId::Queries, filter);
        }));
    }
    if (names.size() > mostLinkedNames)
        flow->addWidget(makeLabel(tr("and %1 more").arg(names.size() - mostLinkedNames), TextStyle::Body, Tone::Muted));
    m_identity->addRow(makeLabel(label, TextStyle::Body, Tone::Muted), links);
}

} // namespace plumbline::ui
