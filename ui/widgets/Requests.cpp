#include "ui/widgets/Requests.h"

#include <QWidget>

namespace plumbline::ui {
namespace {

Requests* requestsOf(QWidget* widget) {
    for (; widget; widget = widget->parentWidget())
        if (auto* requests = dynamic_cast<Requests*>(widget))
            return requests;
    return nullptr;
}

} // namespace

void reportTrouble(QWidget* from, const QString& why) {
    if (Requests* requests = requestsOf(from))
        requests->showTrouble(why);
}

void requestHelp(QWidget* from, std::string_view checkId) {
    if (Requests* requests = requestsOf(from))
        requests->showHelp(checkId);
}

} // namespace plumbline::ui
