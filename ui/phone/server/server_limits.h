#pragma once

#include <QtGlobal>

#include <chrono>

// What the server puts up with. See docs/phone-server.md.
namespace gavestan::limit {

inline constexpr qsizetype headerBytes = 8192;
inline constexpr qsizetype bodyBytes = 1024;
inline constexpr std::chrono::seconds requestTime{5};
inline constexpr qsizetype unfinishedSockets = 64;
inline constexpr int requestsInASecond = 40;
inline constexpr int failedJoinsInAMinute = 10;
inline constexpr qsizetype unsentBytes = 131'072;
/// A phone may have the page open in several tabs.
inline constexpr qsizetype streamsOfAPhone = 4;
inline constexpr qsizetype exchangesOfACode = 32;

} // namespace gavestan::limit
