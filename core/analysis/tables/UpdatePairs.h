#pragma once

#include "core/model/ChangeFeed.h"

namespace plumbline {

/// Puts each update's row after right behind its row before. The feed does not say which belong together, so within
/// a commit they are matched by the first column that identifies them, else by their order.
void pairUpdates(std::vector<ChangeRow>& rows);

} // namespace plumbline
