#pragma once

#include <QString>

class QFontMetrics;

namespace plumbline::ui {

/// Shortens a line to that width. One that ends in a place in the code, as "save at etl.py:12" does, keeps the file and
/// the line, and loses the words before them.
QString elidedLine(const QFontMetrics& metrics, const QString& text, int width);

} // namespace plumbline::ui
