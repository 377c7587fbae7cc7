#pragma once

#include <QPushButton>
#include <functional>

namespace plumbline::ui {

QPushButton* makeButton(const QString& text, std::function<void()> clicked, bool primary = false);
QPushButton* makeLink(const QString& text, std::function<void()> clicked);
/// `name` is its tooltip and accessible name.
QAbstractButton* makeIconButton(const QString& iconName, const QString& name, std::function<void()> clicked);
QAbstractButton* makeCopyButton(const QString& name, const QString& text);
/// Wrapped text in the code font, with a Copy button. It scrolls past a dozen lines.
QWidget* makeCodeBlock(const QString& code);

} // namespace plumbline::ui
