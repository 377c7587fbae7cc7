#include "ui/widgets/InstantEdit.h"

#include "core/model/Calendar.h"

#include <QTimeZone>

namespace plumbline::ui {

// Qt is told that the clock time is in UTC, as the system's own zone would make it skip an hour in spring.
InstantEdit::InstantEdit() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    setTimeZone(QTimeZone::UTC);
#else
    setTimeSpec(Qt::UTC);
#endif
}

void InstantEdit::setInstant(std::int64_t epochMs) {
    setDateTime(dateTimeOf(epochMs));
}

std::int64_t InstantEdit::instant() const {
    return shownZone().instantOf(dateTime().toMSecsSinceEpoch());
}

} // namespace plumbline::ui
