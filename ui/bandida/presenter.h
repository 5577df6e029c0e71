#pragma once

#include "ui/presenter/presenter.h"

namespace gavestan::bandida {

const Presenter& presenter();

} // namespace gavestan::bandida
