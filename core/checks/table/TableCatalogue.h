#pragma once

#include "core/checks/Catalogue.h"

namespace plumbline {

std::span<const CheckInfo> tableCatalogue();

} // namespace plumbline
