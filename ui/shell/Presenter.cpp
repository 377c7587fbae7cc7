#include "ui/shell/Presenter.h"

#include "ui/shell/Slides.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QShortcut>

namespace plumbline::ui {

Presenter::Presenter(Workspace& workspace, QAction* hideNames, QAction* present)
    : m_slides(new Slides(workspace)), m_position(makeLabel({}, TextStyle::Body, Tone::Muted)),
      m_evidence(makeButton(tr("Show evidence"), [this] { m_slides->showEvidence(); })),
      m_copy(
          makeButton(tr("Copy the fix"), [this] { QGuiApplication::clipboard()->setText(m_slides->current().fix); })) {
    QPushButton* names = makeButton(hideNames->iconText(), [hideNames] { hideNames->trigger(); });
    names->setCheckable(true);
    connect(hideNames, &QAction::toggled, names, &QPushButton::setChecked);
    QBoxLayout* row = makeRow(this);
    row->addWidget(makeIconButton("back", tr("Previous slide"), [this] { step(-1); }));
    row->addWidget(makeIconButton("forward", tr("Next slide"), [this] { step(1); }));
    row->addWidget(m_position, 1);
    row->addWidget(m_copy);
    row->addWidget(m_evidence);
    row->addWidget(names);
    row->addWidget(makeButton(tr("End (Esc)"), [present] { present->trigger(); }));
    for (const auto& [key, by] : {std::pair(Qt::Key_Right, 1), std::pair(Qt::Key_PageDown, 1),
                                  std::pair(Qt::Key_Left, -1), std::pair(Qt::Key_PageUp, -1)})
        connect(new QShortcut(key, this), &QShortcut::activated, this, [this, by] { step(by); });
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, present, &QAction::trigger);

    connect(m_slides, &Slides::loaded, this, [this] {
        m_index = std::min(m_index, m_slides->count() - 1);
        follow();
    });
    connect(&workspace.openCase, &OpenCase::changed, this, [this] {
        if (!isHidden())
            m_slides->reload();
    });
    connect(&workspace.navigator, &Navigator::moved, this, [this] {
        if (std::exchange(m_onSlide, false))
            follow();
    });
    hide();
}

QWidget* Presenter::slides() const {
    return m_slides;
}

void Presenter::setPresenting(bool presenting) {
    setVisible(presenting);
    m_index = -1;
    m_onSlide = false;
    if (presenting)
        m_slides->reload();
}

void Presenter::step(int by) {
    // From a slide's evidence, a step back returns to that slide.
    if (m_onSlide || by > 0)
        m_index = std::clamp(m_index + by, -1, m_slides->count() - 1);
    m_onSlide = true;
    follow();
}

void Presenter::follow() {
    m_onSlide = m_onSlide && m_index >= 0;
    if (m_onSlide)
        m_slides->turnTo(m_index);
    m_evidence->setVisible(m_onSlide && m_slides->current().link);
    m_copy->setVisible(m_onSlide && !m_slides->current().fix.isEmpty());
    m_position->setText(m_onSlide               ? tr("%1 of %2").arg(m_index + 1).arg(m_slides->count())
                        : m_slides->count() > 0 ? tr("The arrow keys step through the slides.")
                                                : tr("Laying out the slides…"));
    emit stepped();
}

} // namespace plumbline::ui
