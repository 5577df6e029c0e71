#pragma once

#include "ui/presenter/presenter.h"

namespace gavestan::unexploded_cow {

const Presenter& presenter();

} // namespace gavestan::unexploded_cow
