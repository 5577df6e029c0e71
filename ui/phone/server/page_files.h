#pragma once

#include "ui/phone/server/http.h"

#include <QHash>

namespace gavestan {

/// All that the server has to give, by path. No path of a request is ever looked up anywhere else.
const QHash<QByteArray, http::Response>& pageFiles();

} // namespace gavestan
