#pragma once

#include "ui/theme/Theme.h"

#include <QLabel>
#include <cstdint>

// Labels, badges and figures. All of them show their text as plain text, and follow the theme.
namespace plumbline::ui {

/// `Caption` is small, `Heading` a section's, `Title` a page's or a detail's, and `Figure` a headline number.
enum class TextStyle : std::uint8_t { Body, Caption, Strong, Heading, Title, Figure };

QLabel* makeLabel(const QString& text = {}, TextStyle style = TextStyle::Body, Tone tone = Tone::Text);
/// Wraps, and can be selected.
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Text, TextStyle style = TextStyle::Body);
void setTone(QWidget* label, Tone tone);

/// One line that ends in an ellipsis where it does not fit, and then has the whole text as its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, TextStyle style = TextStyle::Body, Tone tone = Tone::Text);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// `side` is in `em`s.
QWidget* makeIcon(const QIcon& shown, double side = 1);
/// A rounded frame in the tone's wash, with no layout yet.
QFrame* makeTinted(Tone tone);
/// An icon and a word on a tinted pill, for a verdict or a status.
QWidget* makeBadge(const QString& text, Tone tone, const QString& iconName = {});
/// A caption over a figure, and an optional remark under it.
QWidget* makeStat(const QString& caption, const QString& figure, const QString& remark = {},
                  Tone remarkTone = Tone::Muted);
/// Says, in the middle of an empty area, why it is empty.
QWidget* makePlaceholder(const QString& iconName, const QString& title, const QString& explanation);

} // namespace plumbline::ui
