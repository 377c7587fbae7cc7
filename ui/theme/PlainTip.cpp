#include "ui/theme/PlainTip.h"

#include <QStringList>
#include <algorithm>

namespace plumbline::ui {

QString plainTip(const QString& text) {
    constexpr qsizetype mostCharacters = 1500;
    constexpr qsizetype shortLine = 60;
    if (text.isEmpty())
        return {};
    const QString shown = text.size() > mostCharacters ? text.left(mostCharacters) + u'…' : text;
    const bool wraps =
        std::ranges::any_of(shown.split(u'\n'), [](const QString& line) { return line.size() > shortLine; });
    return QString("<p style='white-space:%1'>%2</p>").arg(wraps ? "pre-wrap" : "pre", shown.toHtmlEscaped());
}

} // namespace plumbline::ui
