#pragma once

#include <QString>

#include <string_view>

namespace plumbline::ui {

/// What the window does for any widget inside it. Use `reportTrouble` and `requestHelp` (Parts.h).
class Requests {
public:
    virtual ~Requests() = default;
    virtual void showTrouble(const QString& why) = 0;
    virtual void showHelp(std::string_view checkId) = 0;
};

} // namespace plumbline::ui
