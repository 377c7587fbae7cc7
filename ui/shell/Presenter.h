#pragma once

#include "ui/pages/Page.h"

class QLabel;

namespace plumbline::ui {

class Slides;

/// The strip at the foot of presentation mode. While it is shown, its keys step from the page through the slides.
class Presenter : public QWidget {
    Q_OBJECT
public:
    Presenter(Workspace& workspace, QAction* hideNames, QAction* present);

    /// What to show instead of the page, if `onSlide()`. The caller adopts it.
    [[nodiscard]] QWidget* slides() const;
    [[nodiscard]] bool onSlide() const { return m_onSlide; }
    void setPresenting(bool presenting);
    /// Draws the slide and the position again.
    void follow();

signals:
    void stepped();

private:
    void step(int by);

    Slides* m_slides;
    QLabel* m_position;
    QWidget* m_evidence;
    QWidget* m_copy;
    int m_index = -1; ///< of the slide last shown
    bool m_onSlide = false;
};

} // namespace plumbline::ui
