#pragma once

#include <QString>

#include <string_view>

class QWidget;

namespace plumbline::ui {

/// What the window does for any widget inside it. Use `reportTrouble` and `requestHelp`.
class Requests {
public:
    virtual ~Requests() = default;
    virtual void showTrouble(const QString& why) = 0;
    virtual void showHelp(std::string_view checkId) = 0;
};

/// These travel up from a widget to the window, which shows a banner or the help on a check.
void reportTrouble(QWidget* from, const QString& why);
void requestHelp(QWidget* from, std::string_view checkId);

} // namespace plumbline::ui
