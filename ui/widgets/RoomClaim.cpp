#include "ui/widgets/RoomClaim.h"

#include <QEvent>
#include <QPointer>
#include <QSplitter>

#include <utility>

namespace plumbline::ui {
namespace {

class RoomClaim : public QObject {
public:
    RoomClaim(QWidget* view, QList<QWidget*> others) : QObject(view), m_view(view), m_others(std::move(others)) {
        view->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        // Queued, as the widgets around it may be in the middle of being shown or destroyed.
        if (!event->spontaneous() && (event->type() == QEvent::Show || event->type() == QEvent::Hide))
            QMetaObject::invokeMethod(this, [this] { follow(); }, Qt::QueuedConnection);
        return false;
    }

private:
    void follow() {
        if (!m_view->isVisible()) {
            for (const QPointer<QWidget>& widget : std::exchange(m_hidden, {}))
                if (widget)
                    widget->show();
            return;
        }
        QList<QWidget*> neighbours = m_others;
        for (const QWidget* inner = m_view; inner; inner = inner->parentWidget())
            if (const auto* splitter = qobject_cast<QSplitter*>(inner->parentWidget()))
                for (int i = 0; i < splitter->count(); ++i)
                    if (splitter->widget(i) != inner)
                        neighbours += splitter->widget(i);
        for (QWidget* widget : std::as_const(neighbours)) {
            if (!widget->isHidden())
                m_hidden += widget;
            widget->hide();
        }
    }

    QWidget* m_view;
    QList<QWidget*> m_others;
    QList<QPointer<QWidget>> m_hidden;
};

} // namespace

void claimRoomWhileShown(QWidget* view, const QList<QWidget*>& others) {
    new RoomClaim(view, others);
}

} // namespace plumbline::ui
