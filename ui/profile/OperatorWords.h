#pragma once

#include "core/model/Operator.h"
#include "core/report/Wording.h"

#include <QStringList>

namespace plumbline::ui {

/// The engine's word for it. Impala's has its number in front, as in a profile.
QString titleOfOperator(const Operator& node, Engine engine);
/// One line that tells it from others of its kind: a scan's table, a join's keys, a filter's condition.
QString subtitleOfOperator(const Operator& node, const Wording& wording);
/// All that the plan says of it in words, a paragraph each.
QStringList textsOfOperator(const Operator& node, const Wording& wording);

/// "16M": a card has no room for every digit.
QString briefCount(const Wording& wording, double value);

} // namespace plumbline::ui
