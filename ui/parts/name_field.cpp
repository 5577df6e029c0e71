#include "ui/parts/name_field.h"

#include "core/store/person_names.h"
#include "ui/words/player_wording.h"

#include <QValidator>

namespace gavestan {
namespace {

/// `QLineEdit::setMaxLength` would count a letter and its vowel marks, or the halves of an emoji, separately.
class NameLimit : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& text, int& position) const override {
        text = shortened(text);
        position = std::min(position, static_cast<int>(text.size()));
        return Acceptable;
    }
};

} // namespace

NameField::NameField(Portrait portrait, Canvas* canvas) : TextField(Tr::tr("Name"), canvas) {
    setObjectName("name");
    setValidator(new NameLimit(this));
    setPortrait(portrait);
}

void NameField::setPortrait(Portrait portrait) {
    setPlaceholderText(portraitTitle(portrait));
}

QString NameField::name() const {
    const QString typed = plainName(text());
    return comparableName(typed).isEmpty() ? placeholderText() : typed;
}

} // namespace gavestan
