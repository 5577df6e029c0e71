#pragma once

#include "core/store/family.h"
#include "core/store/json_file.h"

namespace gavestan {

/// `people.json`, and the spare copy that takes its place when it is lost or damaged. No game knows a name
/// that was taken after it, so this file is all that ties such a name to its games.
class PeopleFile : public JsonFile {
public:
    explicit PeopleFile(const QString& dataFolder);

    /// What it holds, with a first guest added if there is none.
    Family family();
    /// Throws `FileError`.
    void saveWithSpare();

private:
    QString sparePath() const { return path() + ".spare"; }

    /// What the spare copy holds.
    QJsonObject m_spare;
};

} // namespace gavestan
