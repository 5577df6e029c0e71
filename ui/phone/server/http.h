#pragma once

#include <QByteArray>
#include <QHostAddress>

#include <cstdint>
#include <optional>

// As much of HTTP as the page needs.
namespace gavestan::http {

enum class Method : std::uint8_t { Get, Post, Other };

enum class Status : std::uint16_t {
    Ok = 200,
    NoContent = 204,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    RequestTimeout = 408,
    Conflict = 409,
    Gone = 410,
    LengthRequired = 411,
    BodyTooLarge = 413,
    TooManyRequests = 429,
    HeadersTooLarge = 431,
};

struct Request {
    Method method = Method::Other;
    QByteArray path;
    QByteArray host;
    std::optional<QByteArray> origin;
    QByteArray body;
    QHostAddress peer;
};

struct Response {
    Status status = Status::Ok;
    QByteArray type{};
    QByteArray body{};
    /// Its content security policy.
    QByteArray policy = "default-src 'none'; frame-ancestors 'none'";
};

inline constexpr const char* eventStreamType = "text/event-stream";

/// One Server-Sent Event. `line` must have no line break.
inline QByteArray eventOf(const QByteArray& line) {
    return "data: " + line + "\n\n";
}

} // namespace gavestan::http
