#pragma once

#include "ui/present/wording.h"

namespace gavestan::bandida {

const Wording& wording();

} // namespace gavestan::bandida
