#pragma once

#include "ui/present/presenter.h"

namespace gavestan::unexploded_cow {

const Presenter& presenter();

} // namespace gavestan::unexploded_cow
