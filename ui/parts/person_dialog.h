#pragma once

#include "core/store/people.h"
#include "ui/kit/form_dialog.h"
#include "ui/parts/name_field.h"

#include <QButtonGroup>

#include <functional>
#include <optional>

namespace gavestan {

/// Asks for a name, a portrait and a way of reading.
class PersonDialog : public FormDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { SittingDown, Changing };

    struct Content {
        /// What it shows at first.
        Person person;
        Purpose purpose = Purpose::SittingDown;
        std::function<bool(const QString& name)> isAnothers;
        std::function<void(const Person&)> done;
    };

    PersonDialog(const Content& content, QWidget* parent);

private:
    void addPortraits(Portrait chosen);
    void addTextPreferences();
    Portrait portrait() const;

    Person asTyped(Person person) const;

    TextPreferences m_textPreferences;
    /// Until then, it follows the portrait.
    bool m_hasChosenPoliteness = false;
    NameField* m_name;
    QButtonGroup* m_portraits;
};

} // namespace gavestan
