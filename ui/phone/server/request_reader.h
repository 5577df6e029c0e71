#pragma once

#include "ui/phone/server/http.h"

#include <memory>
#include <variant>

namespace gavestan::http {

/// Reads one request from bytes that arrive in pieces.
class RequestReader {
public:
    struct NeedsMore {};
    /// A status refuses the request.
    using Outcome = std::variant<NeedsMore, Request, Status>;

    RequestReader();
    ~RequestReader();
    Q_DISABLE_COPY_MOVE(RequestReader)

    /// It must not be called again once it has given a request or a refusal.
    Outcome read(const QByteArray& bytes);

private:
    /// Keeps Boost.Beast, which is slow to compile, in one file.
    struct Parser;

    std::unique_ptr<Parser> m_parser;
    QByteArray m_unread;
    qsizetype m_headerBytes = 0;
};

} // namespace gavestan::http
