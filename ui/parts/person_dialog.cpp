#include "ui/parts/person_dialog.h"

#include "ui/parts/players_dialog.h"
#include "ui/words/player_wording.h"

namespace gavestan {

PersonDialog::PersonDialog(const Content& content, QWidget* parent)
    : FormDialog(Tr::phrase("What is your name?"), 700, parent),
      m_textPreferences(content.person.textPreferences),
      m_hasChosenPoliteness(m_textPreferences.isPolite != isElder(content.person.portrait)),
      m_name(new NameField(content.person.portrait, this)),
      m_portraits(new QButtonGroup(this)) {

    m_name->setText(content.person.name);
    const auto nameIsAnothers = [this, content] { return content.isAnothers(m_name->name()); };
    setFocusProxy(m_name);
    Label* advice = addLabel(
        [nameIsAnothers] {
            return nameIsAnothers() ? Tr::tr("Somebody else has this name.") : Tr::tr("Choose your picture.");
        },
        {22, colour::quietInk});
    setBanner([this, advice](qreal width) {
        return lay::column(
            {lay::box(m_name, {480, 56}), lay::words(advice, 34),
             lay::narrowed(lay::grid(lay::strips(m_portraits->buttons(), 104), 5, 2), 540, width)},
            2);
    });
    addPortraits(content.person.portrait);
    addTextPreferences();

    Button* confirm =
        addButtonRow({{"sit",
                       [isNew = content.purpose == Purpose::SittingDown] {
                           return isNew ? Tr::tr("Sit down") : Tr::tr("Done");
                       },
                       "choice-done", [this, content] { content.done(asTyped(content.person)); }},
                      Dialog::cancel()})
            .first();
    const auto showName = [this, advice, confirm, nameIsAnothers] {
        m_name->setPortrait(portrait());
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
    for (const Portrait face : peoplePortraits) {
        auto* button =
            new Button(Button::Look::Radio, [face] { return portraitTitle(face); }, portraitArt(face), this);
        button->setObjectName(portraitArt(face));
        button->showArtOnly();
        button->setCheckable(true);
        button->setChecked(face == chosen);
        m_portraits->addButton(button, static_cast<int>(face));
    }
}

void PersonDialog::addTextPreferences() {
    addRow(Tr::phrase("Language"), {},
           {languageOptions(
               "own-language", m_textPreferences.language,
               [this](std::optional<Language> language) { m_textPreferences.language = language; })});
    addRow(Tr::phrase("Reading"), {}, {readingOptions("own-size", m_textPreferences, [this](Reading reading) {
               setReading(m_textPreferences, reading);
           })});
    const auto choosePoliteness = [this](bool isPolite) {
        m_textPreferences.isPolite = isPolite;
        m_hasChosenPoliteness = true;
    };
    addRow(Tr::phrase("In Persian"), {},
           {politenessOptions("own-polite", m_textPreferences.isPolite, choosePoliteness)});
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

Person PersonDialog::asTyped(Person person) const {
    person.name = m_name->name();
    person.portrait = portrait();
    person.textPreferences = m_textPreferences;
    return person;
}

} // namespace gavestan
