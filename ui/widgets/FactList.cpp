#include "ui/widgets/FactList.h"

#include "ui/widgets/Labels.h"

#include <QGridLayout>

namespace plumbline::ui {

FactList::FactList() : m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(em(1));
    m_grid->setColumnStretch(1, 1);
}

void FactList::add(const QString& label, const QString& text) {
    if (!text.isEmpty())
        add(label, makeParagraph(text));
}

void FactList::add(const QString& label, QWidget* value) {
    m_grid->addWidget(makeLabel(label, TextStyle::Body, Tone::Muted), m_rows, 0, Qt::AlignTop);
    m_grid->addWidget(value, m_rows, 1);
    m_grid->setRowStretch(m_rows, 0);
    m_grid->setRowStretch(++m_rows, 1);
}

} // namespace plumbline::ui
