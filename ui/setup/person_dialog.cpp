#include "ui/setup/person_dialog.h"

#include "ui/present/player_wording.h"
#include "ui/setup/players_dialog.h"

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

PersonDialog::PersonDialog(const Content& content, QWidget* parent)
    : Dialog([] { return Tr::tr("What is your name?"); }, {700, 656}, parent),
      m_textPreferences(content.person.textPreferences),
      m_hasChosenPoliteness(m_textPreferences.isPolite != isElder(content.person.portrait)),
      m_name(put(new TextField(Tr::tr("Name"), this), {110, 72, 480, 56})),
      m_portraits(new QButtonGroup(this)) {
    m_name->setObjectName("name");
    m_name->setValidator(new NameLimit(this));
    m_name->setText(content.person.name);
    const auto nameIsAnothers = [this, content] { return content.isAnothers(name()); };
    setFocusProxy(m_name);
    CachedDrawing* advice = put(makeLabel(
                                    [nameIsAnothers] {
                                        return nameIsAnothers() ? Tr::tr("Somebody else has this name.")
                                                                : Tr::tr("Choose your picture.");
                                    },
                                    {22, colour::quietInk}, this),
                                {24, 130, 652, 36});
    addPortraits(content.person.portrait);
    addTextPreferences();

    Button* confirm =
        addButtonRow({{"sit",
                       [isNew = content.purpose == Purpose::SittingDown] {
                           return isNew ? Tr::tr("Sit down") : Tr::tr("Done");
                       },
                       "choice-done", [this, content] { content.done(asTyped(content.person)); }},
                      {"cancel", [] { return Tr::tr("Cancel"); }, "choice-cancel"}})
            .first();
    const auto showName = [this, advice, confirm, nameIsAnothers] {
        m_name->setPlaceholderText(portraitTitle(portrait()));
        confirm->setUsable(!nameIsAnothers());
        advice->redraw();
    };
    showName();
    connect(m_portraits, &QButtonGroup::idClicked, this, showName);
    connect(m_name, &QLineEdit::textChanged, this, showName);
    connect(m_name, &QLineEdit::returnPressed, confirm, &Button::click);
    setFirstFocus(m_name);
}

void PersonDialog::addPortraits(Portrait chosen) {
    int count = 0;
    for (const Portrait face : peoplePortraits) {
        auto* button =
            new Button(Button::Look::Radio, [face] { return portraitTitle(face); }, portraitArt(face), this);
        const int row = count / 5;
        put(button, {80.0 + count++ % 5 * 108, 166.0 + row * 106, 106, 104})
            ->setObjectName(portraitArt(face));
        button->showPictureOnly();
        button->setCheckable(true);
        button->setChecked(face == chosen);
        m_portraits->addButton(button, static_cast<int>(face));
    }
}

void PersonDialog::addTextPreferences() {
    const auto addRow = [this](qreal top, const Phrase& title, const RadioRow& options) {
        put(makeLabel(title, {22, colour::ink, Align::Start}, this), {36, top, 176, 58});
        addRadioRow({216, top, 452, 58}, title, options);
    };
    addRow(
        386, [] { return Tr::tr("Language"); },
        languageOptions("own-language", m_textPreferences.language,
                        [this](std::optional<Language> language) { m_textPreferences.language = language; }));
    addRow(
        446, [] { return Tr::tr("Text size"); },
        textSizeOptions("own-size", m_textPreferences.isLarge,
                        [this](bool isLarge) { m_textPreferences.isLarge = isLarge; }));
    addRow(
        506, [] { return Tr::tr("In Persian"); },
        politenessOptions("own-polite", m_textPreferences.isPolite, [this](bool isPolite) {
            m_textPreferences.isPolite = isPolite;
            m_hasChosenPoliteness = true;
        }));
    connect(m_portraits, &QButtonGroup::idClicked, this, [this] {
        if (!m_hasChosenPoliteness) {
            m_textPreferences.isPolite = isElder(portrait());
            findChild<Button*>(m_textPreferences.isPolite ? "own-polite-1" : "own-polite-0")
                ->setChecked(true);
        }
    });
}

Portrait PersonDialog::portrait() const {
    return static_cast<Portrait>(m_portraits->checkedId());
}

/// Somebody who cannot type goes by their picture: Grandmother, or Lion.
QString PersonDialog::name() const {
    const QString typed = plainName(m_name->text());
    return comparableName(typed).isEmpty() ? portraitTitle(portrait()) : typed;
}

Person PersonDialog::asTyped(Person person) const {
    person.name = name();
    person.portrait = portrait();
    person.textPreferences = m_textPreferences;
    return person;
}

} // namespace gavestan
