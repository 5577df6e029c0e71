#pragma once

#include "core/store/people.h"
#include "ui/kit/dialog.h"
#include "ui/kit/text_field.h"

#include <QButtonGroup>

#include <functional>
#include <optional>

namespace gavestan {

/// Asks for a name, a portrait and a way of reading, and remembers them.
class PersonDialog : public Dialog {
    Q_OBJECT

public:
    /// It asks about somebody new, unless `known` is given.
    PersonDialog(People& people, const std::optional<Person>& known,
                 const std::function<void(const Person&)>& done, QWidget* parent);

private:
    void addPortraits(Portrait chosen);
    void addTextPreferences();
    Portrait portrait() const;
    QString name() const;
    bool nameIsAnothers() const;
    Person remember();

    People& m_people;
    std::optional<Person> m_known;
    TextPreferences m_textPreferences;
    /// Until then, it follows the portrait.
    bool m_hasChosenPoliteness = false;
    TextField* m_name;
    QButtonGroup* m_portraits;
};

} // namespace gavestan
