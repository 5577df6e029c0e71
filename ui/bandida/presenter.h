#pragma once

#include "ui/present/presenter.h"

namespace gavestan::bandida {

const Presenter& presenter();

} // namespace gavestan::bandida
