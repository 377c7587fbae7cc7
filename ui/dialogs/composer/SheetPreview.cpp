#include "ui/dialogs/composer/SheetPreview.h"

#include "ui/theme/Theme.h"

#include <QPaintEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace plumbline::ui {

SheetPreview::SheetPreview() {
    setAccessibleName(tr("Preview"));
}

void SheetPreview::setSheets(Sheets sheets) {
    m_sheets = std::move(sheets);
    setAccessibleDescription(m_sheets.all.value(0).text());
    fitHeight();
    update();
}

std::optional<int> SheetPreview::topOfHeading(const QString& heading) const {
    // From the end, as page one repeats the headings of findings.
    for (qsizetype sheet = m_sheets.all.size() - 1; sheet >= 0; --sheet) {
        const QRectF place = placeOf(sheet);
        for (const SheetMark& mark : m_sheets.all[sheet].marks)
            if (mark.face.bold && heading.startsWith(mark.text) &&
                mark.text.size() >= std::min<qsizetype>(heading.size(), 24))
                return qRound(place.top() + mark.place.top() * place.width() / m_sheets.size.width());
    }
    return std::nullopt;
}

QRectF SheetPreview::placeOf(qsizetype sheet) const {
    const double gap = em(0.6);
    const double shownWidth = std::min(width() - gap, static_cast<double>(em(56)));
    const double shownHeight = shownWidth * m_sheets.size.height() / m_sheets.size.width();
    return {(width() - shownWidth) / 2, 1 + static_cast<double>(sheet) * (shownHeight + gap), shownWidth, shownHeight};
}

void SheetPreview::fitHeight() {
    setMinimumHeight(m_sheets.all.isEmpty() ? 0 : qRound(placeOf(m_sheets.all.size()).top()));
}

void SheetPreview::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void SheetPreview::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    for (qsizetype sheet = 0; sheet < m_sheets.all.size(); ++sheet) {
        if (const QRectF place = placeOf(sheet); place.intersects(event->rect())) {
            painter.fillRect(place.adjusted(-1, -1, 1, 1), theme().border);
            paintSheet(painter, m_sheets, sheet, place);
        }
    }
}

} // namespace plumbline::ui
