#include "ui/phone/server/request_reader.h"

#include "ui/phone/server/server_limits.h"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace gavestan::http {
namespace {

namespace beast = boost::beast::http;

QByteArray bytesOf(boost::beast::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

Status refusalFor(const boost::beast::error_code& error) {
    if (error == beast::error::header_limit) {
        return Status::HeadersTooLarge;
    }
    return error == beast::error::body_limit ? Status::BodyTooLarge : Status::BadRequest;
}

RequestReader::Outcome requestIn(const beast::request<beast::string_body>& message) {
    const std::size_t origins = message.count(beast::field::origin);
    if (message.count(beast::field::host) != 1 || origins > 1) {
        return Status::BadRequest;
    }
    Request request;
    if (message.method() == beast::verb::get) {
        request.method = Method::Get;
    } else if (message.method() == beast::verb::post) {
        request.method = Method::Post;
    }
    request.path = bytesOf(message.target()).split('?').first();
    request.host = bytesOf(message[beast::field::host]);
    if (origins == 1) {
        request.origin = bytesOf(message[beast::field::origin]);
    }
    request.body = QByteArray::fromStdString(message.body());
    return request;
}

} // namespace

struct RequestReader::Parser : beast::request_parser<beast::string_body> {};

RequestReader::RequestReader() : m_parser(std::make_unique<Parser>()) {
    m_parser->header_limit(limit::headerBytes);
    m_parser->body_limit(limit::bodyBytes);
}

RequestReader::~RequestReader() = default;

RequestReader::Outcome RequestReader::read(const QByteArray& bytes) {
    m_unread += bytes;
    while (!m_unread.isEmpty()) {
        const bool isInHeader = !m_parser->is_header_done();
        boost::beast::error_code error;
        const auto used = static_cast<qsizetype>(m_parser->put(
            boost::asio::const_buffer(m_unread.constData(), static_cast<std::size_t>(m_unread.size())),
            error));
        m_unread.remove(0, used);
        // Beast's own limit starts afresh after the first line.
        m_headerBytes += isInHeader ? used : 0;
        if (m_headerBytes + (m_parser->is_header_done() ? 0 : m_unread.size()) > limit::headerBytes) {
            return Status::HeadersTooLarge;
        }
        if (error == beast::error::need_more) {
            break;
        }
        if (error) {
            return refusalFor(error);
        }
        if (m_parser->is_header_done() && m_parser->chunked()) { // its chunks' own headers have no limit
            return Status::LengthRequired;
        }
        if (m_parser->is_done()) {
            return requestIn(m_parser->get());
        }
    }
    return NeedsMore();
}

} // namespace gavestan::http
