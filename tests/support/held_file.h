#pragma once

#include "tests/support/full_disk.h"

#include <QFile>

namespace gavestan::test {

/// While it lives the file cannot be replaced. Windows sees to that for any program that has it open, as a
/// backup does. Elsewhere a full disk stands in.
class HeldFile {
public:
    explicit HeldFile(const QString& path) : m_file(path), m_isHeld(m_file.open(QIODevice::ReadOnly)) {}

    bool isHeld() const { return m_isHeld; }

private:
    QFile m_file;
    bool m_isHeld;
    [[maybe_unused]] FullDisk m_fullDisk;
};

} // namespace gavestan::test
