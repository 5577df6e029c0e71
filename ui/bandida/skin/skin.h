#pragma once

#include "ui/table/skin.h"

namespace gavestan::bandida {

const Skin& skin();

} // namespace gavestan::bandida
