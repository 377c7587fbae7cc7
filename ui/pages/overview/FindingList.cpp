#include "ui/pages/overview/FindingList.h"

#include "ui/models/Terms.h"
#include "ui/widgets/Buttons.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QPushButton>

namespace plumbline::ui {
namespace {

constexpr std::size_t mostListedFindings = 100;

PageId pageOfItems(Subject subject) {
    return subject == Subject::Job ? PageId::Jobs : subject == Subject::Table ? PageId::Tables : PageId::Queries;
}

} // namespace

FindingList::FindingList(Workspace& workspace)
    : RankedList(workspace, "findings", tr("What to fix first"), 8),
      m_mutedLink(makeLink({},
                           [this] {
                               m_showingMuted = !m_showingMuted;
                               present();
                           })),
      m_copyLink(makeLink(tr("Copy all"), [this] { copyAll(); })), m_reader(workspace.openCase) {
    m_copyLink->setToolTip(tr("Copies these findings as Markdown"));
    for (QPushButton* link : {m_mutedLink, m_copyLink}) {
        headingRow()->addWidget(link);
        link->hide();
    }
}

void FindingList::reload() {
    m_reader.ask([range = workspace().navigator.place().filter.time](
                     Database& database) { return rankFindings(database, range, mostListedFindings); },
                 [this](RankedFindings ranked) {
                     m_ranked = std::move(ranked);
                     present();
                 });
}

void FindingList::present() {
    const auto muted = std::ranges::count(m_ranked.findings, true, &Finding::muted);
    m_showingMuted = m_showingMuted && muted > 0;
    m_listed.clear();
    std::vector<Entry> entries;
    for (const Finding& finding : m_ranked.findings) {
        if (finding.muted != m_showingMuted)
            continue;
        const Cell verdict = cellOf(finding.example.result);
        const QString lost =
            finding.impactMs > 0 ? " · " + wording().figure(finding.impactMs, Unit::Millis) : QString();
        m_listed.push_back(&finding);
        entries.push_back({.key = finding.id,
                           .icon = finding.muted ? "mute" : verdict.icon,
                           .tone = verdict.tone,
                           .title = wording()(finding.title),
                           .figure = countOf(finding) + lost});
    }
    m_mutedLink->setText(m_showingMuted ? tr("Back to findings") : tr("Muted: %1").arg(muted));
    m_mutedLink->setVisible(muted > 0);
    m_copyLink->setVisible(!entries.empty());
    QString summary;
    if (m_ranked.total > 0)
        summary = m_ranked.lostMs > 0 ? tr("%1 in all, about %2 lost")
                                            .arg(wording().figure(m_ranked.total, Unit::Count),
                                                 wording().figure(m_ranked.lostMs, Unit::Millis))
                                      : tr("%1 in all").arg(wording().figure(m_ranked.total, Unit::Count));
    setEntries(std::move(entries), summary,
               muted > 0 ? tr("All findings are muted.") : tr("Nothing failed, and no check warns or fails."));
}

QString FindingList::countOf(const Finding& finding) const {
    const bool one = finding.items.size() == 1;
    const QString count = wording().figure(std::ssize(finding.items), Unit::Count);
    if (finding.subject == Subject::Job)
        return one ? tr("1 job") : tr("%1 jobs").arg(count);
    if (finding.subject == Subject::Table)
        return one ? tr("1 table") : tr("%1 tables").arg(count);
    return one ? tr("1 query") : tr("%1 queries").arg(count);
}

CardText FindingList::textOf(const Finding& finding) const {
    Verdict verdict = finding.example;
    verdict.impactMs = finding.impactMs;
    verdict.failsInStrictMode = false;
    verdict.evidence.value.reset(); // the gauge would be that of one run only
    CardText text = cardTextOf(verdict, wording());
    text.title = wording()(finding.title);
    text.where = countOf(finding);
    if (finding.items.size() > 1 && finding.firstMs)
        text.where = tr("%1 since %2").arg(text.where, wording().figure(finding.firstMs, Unit::Time));
    if (!finding.note.empty())
        text.note = tr("Note: %1").arg(wording().name(NameKind::Error, finding.note));
    return text;
}

QWidget* FindingList::makeCard(std::size_t entry) {
    const Finding& finding = *m_listed.at(entry);
    auto* card = new FindingCard(textOf(finding));
    const PageId page = pageOfItems(finding.subject);
    const bool several = finding.items.size() > 1;
    if (several && page != PageId::Tables)
        card->addLink(tr("List %1").arg(countOf(finding)),
                      [this, page, rows = Filter{.ids = finding.items, .label = finding.title}] {
                          workspace().navigator.list(page, rows);
                      });
    card->addLink(several ? tr("Open the worst") : tr("Open"),
                  [this, page, id = finding.worst] { workspace().navigator.open(page, id); });
    card->addLink(finding.muted ? tr("Unmute") : tr("Mute"), [this, id = finding.id, muted = !finding.muted] {
        workspace().openCase.edit([id, muted](Database& database) { muteFinding(database, id, muted); });
    });
    card->addLink(tr("Note…"), [this, id = finding.id, note = toQString(finding.note)] { askForNote(id, note); });
    return card;
}

void FindingList::askForNote(const std::string& findingId, const QString& note) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Note"));
    dialog->setLabelText(tr("The note is kept in the case, and shown with this finding."));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setTextValue(note);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, findingId](const QString& typed) {
        workspace().openCase.edit([findingId, text = typed.trimmed().toStdString()](Database& database) {
            noteFinding(database, findingId, text);
        });
    });
    dialog->open();
}

void FindingList::copyAll() const {
    QStringList cards;
    for (const Finding* finding : m_listed)
        cards += textOf(*finding).markdown();
    QGuiApplication::clipboard()->setText(cards.join(u'\n'));
}

} // namespace plumbline::ui
