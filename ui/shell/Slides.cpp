#include "ui/shell/Slides.h"

#include "core/report/Composition.h"
#include "ui/theme/Theme.h"

#include <QPainter>

#include <utility>

namespace plumbline::ui {
namespace {

QColor colourInTheme(Ink ink) {
    const Theme& colours = theme();
    if (!colours.dark)
        return colourOnPaper(ink);
    switch (ink) {
    case Ink::Paper: return colours.surface;
    case Ink::Text: return colours.ink(Tone::Text);
    case Ink::Muted: return colours.ink(Tone::Muted);
    case Ink::Accent: return colours.ink(Tone::Accent);
    case Ink::Warn: return colours.ink(Tone::Warn);
    case Ink::Fail: return colours.ink(Tone::Fail);
    case Ink::Rule: return colours.border;
    case Ink::Bar: return colours.fill(Tone::Muted);
    case Ink::Wash: return colours.raised;
    case Ink::CodeWash: return colours.window;
    case Ink::MarkedWash: return colours.wash(Tone::Fail);
    }
    return {};
}

} // namespace

Slides::Slides(Workspace& workspace) : m_workspace(workspace), m_reader(workspace.openCase) {
    setAccessibleName(tr("Slide"));
}

int Slides::count() const {
    return static_cast<int>(m_sheets.all.size());
}

void Slides::reload() {
    const auto load = [range = m_workspace.navigator.place().filter.time,
                       wording = m_workspace.openCase.wording()](Database& database) {
        const ReportScope scope = chosenScope(database, loadReportChoice(database), range);
        return layOutSlides(composeReport({database, scope, wording}, Medium::Slides));
    };
    m_reader.ask(load, [this](Sheets sheets) {
        m_sheets = std::move(sheets);
        emit loaded();
    });
}

void Slides::turnTo(int index) {
    m_index = index;
    setAccessibleDescription(current().text());
    update();
}

void Slides::showEvidence() {
    if (const std::optional<DocumentLink> link = current().link)
        m_workspace.navigator.open(link->subject == Subject::Job     ? PageId::Jobs
                                   : link->subject == Subject::Table ? PageId::Tables
                                                                     : PageId::Queries,
                                   link->id);
}

void Slides::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    showEvidence();
}

void Slides::paintEvent(QPaintEvent* /*event*/) {
    if (m_index >= count())
        return;
    QRectF place(QPointF(), m_sheets.size.scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    paintSheet(painter, m_sheets, m_index, place, colourInTheme);
}

} // namespace plumbline::ui
