#include "ui/theme/Eliding.h"

#include <QFontMetrics>
#include <QRegularExpression>

namespace plumbline::ui {

QString elidedLine(const QFontMetrics& metrics, const QString& text, int width) {
    static const QRegularExpression callSite(R"( at (?:\S*[/\\])?([^\s/\\]+:\d+\)?)$)");
    QString elided = metrics.elidedText(text, Qt::ElideRight, width);
    const QRegularExpressionMatch match = elided != text ? callSite.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return elided;
    // The start of the line says which stage it is, so a long file's name gives way before that does.
    const QString place = u' ' + metrics.elidedText(match.captured(1), Qt::ElideMiddle, width * 3 / 5);
    const QString words = text.left(match.capturedStart()) + u'…';
    return metrics.elidedText(words, Qt::ElideRight, width - metrics.horizontalAdvance(place) - 1) + place;
}

} // namespace plumbline::ui
