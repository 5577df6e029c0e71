#include "ui/screens/setup/character_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/parts/option_tile.h"
#include "ui/present/game_ui.h"

#include <QButtonGroup>

namespace gavestan {
namespace {

constexpr qreal characterHeight = 328;

constexpr PerCharacter<std::string_view> temperamentArt{"temper-risky",    "temper-bluffing",
                                                        "temper-careful",  "temper-stubborn",
                                                        "temper-counting", "temper-guarding"};

QString temperamentTitle(Character character) {
    switch (character) {
    case Character::Kakoli: return Tr::tr("Takes risks");
    case Character::Bozbozi: return Tr::tr("Loves bluffing");
    case Character::Pashmak: return Tr::tr("Plays safe");
    case Character::Makhmal: return Tr::tr("Stubborn");
    case Character::Noktala: return Tr::tr("Counts cards");
    case Character::Hapoo: return Tr::tr("Guards cows");
    }
    return {};
}

QString strengthChoiceTitle(Strength strength) {
    if (strength.rung()) {
        return Tr::tr("Keep it close");
    }
    return std::array{Tr::tr("Easy"), Tr::tr("Medium"), Tr::tr("Hard"), Tr::tr("Expert")}.at(
        static_cast<std::size_t>(strength.level()));
}

void drawStrength(QPainter& painter, const MatLayout& at, const QColor& words, Strength strength) {
    if (strength.rung()) {
        const qreal width = std::min(at.width() - 24, 260.0);
        const qreal start = (at.width() - width) / 2;
        drawArt(painter, at(start, 7, 60, 60), "strength-close");
        drawText(painter, at(start + 64, 4, width - 64, 66), strengthChoiceTitle(strength), {26, words});
        return;
    }
    drawText(painter, at(8, 5, at.width() - 16, 38), strengthChoiceTitle(strength), {24, words});
    drawLevelPips(painter, middleOf(at(0, 45, at.width(), 19), {100, 19}), strength.level(),
                  words == colour::ink ? words : colour::saffron);
}

/// Each side's wins stand beside its own face.
void drawRecord(QPainter& painter, const QRectF& plate, const HeadToHead& record,
                const std::pair<Portrait, Portrait>& faces, const QColor& words) {
    const MatLayout at{plate, readingDirection()};
    if (record.games() == 0) {
        const QColor quiet = words == colour::ink ? colour::quietInk : colour::unavailable;
        fillRounded(painter, plate, plate.height() / 2, Qt::transparent, dashedPen(quiet));
        drawText(painter, grown(plate, -4), Tr::tr("Not met yet"), {18, quiet});
        return;
    }
    fillRounded(painter, plate, plate.height() / 2,
                words == colour::ink ? colour::ivory : colour::tile.darker(150));
    drawArt(painter, at(3, 3, 34, 34), portraitArt(faces.first));
    drawArt(painter, at(at.width() - 37, 3, 34, 34), portraitArt(faces.second));
    const qreal number = (at.width() - 88) / 2;
    drawText(painter, at(37, 0, number, 40), digits(record.ahead), {24, words});
    drawText(painter, at(37 + number, 0, 14, 40), QStringLiteral("–"), {20, words});
    drawText(painter, at(51 + number, 0, number, 40), digits(record.behind), {24, words});
}

} // namespace

CharacterDialog::CharacterDialog(const SetUp& setUp, Seat chair, const ProgressKeeper& progress,
                                 SetUpChange change, QWidget* parent)
    : Dialog(Tr::phrase("Who sits here?"), 1204, parent),
      m_setUp(setUp),
      m_chair(chair),
      m_progress(progress),
      m_change(std::move(change)) {
    const Players players = playersAt(setUp);
    if (const Seats people = players.people(); !people.empty()) {
        m_person = players[people.front()];
    }
    const QList<QAbstractButton*> characters = addCharacters();
    Label* heading = addLabel(Tr::phrase("How strong?"), {24, colour::ink, Align::Start});
    const QList<QAbstractButton*> strengths = addStrengths();
    m_caption = addLabel([this] { return caption(); }, {21, colour::quietInk, Align::Start});
    const QList buttons{
        addButton({"a-person", Tr::phrase("A person"), "choice-everyone", [this] { emit personWanted(); }},
                  Button::Look::Second),
        addButton(done(), Button::Look::Main)};
    setBody([=, this](qreal width) {
        std::vector<lay::Share> levels;
        for (QWidget* tile : strengths) {
            levels.push_back({lay::strip(tile, 86), tile == strengths.last() ? 2 : 1});
        }
        lay::Item words = lay::words(m_caption, isUpright() ? 112 : 84);
        lay::Item ways = lay::grid(lay::strips(buttons, 66), 2, 4);
        return lay::column({lay::grid(lay::strips(characters, characterHeight),
                                      lay::columnsFor(characters.size(), 150, width)),
                            lay::words(heading), lay::row(levels, 0),
                            isUpright() ? lay::column({words, ways}) : lay::row({{words, 8}, {ways, 5}})},
                           2);
    });
    connect(&progress, &ProgressKeeper::changed, this, qOverload<>(&QWidget::update));
}

QList<QAbstractButton*> CharacterDialog::addCharacters() {
    auto* tiles = new QButtonGroup(this);
    for (const Character character : allCharacters) {
        auto* tile = new OptionTile(
            toQString(nameOf(characterNames, character)),
            [character] { return portraitTitle(portraitOf(character)); },
            [this, character](QPainter& painter, const MatLayout& at, const QColor& words) {
                drawCharacter(painter, at, words, character);
            },
            this);
        tile->setDescription([this, character] {
            const std::optional<HeadToHead> record = recordAgainst(character);
            return temperamentTitle(character) +
                   (record && record->games() > 0 ? Tr::tr("; ") + headToHeadInWords(*record) : QString());
        });
        tiles->addButton(tile);
        connect(tile, &OptionTile::clicked, this,
                [this, character] { choose([&](SetUp& setUp) { setUp.setCharacter(m_chair, character); }); });
        if (character == m_setUp.characterOf(m_chair)) {
            tile->setChecked(true);
            setFirstFocus(tile);
        }
    }
    return tiles->buttons();
}

QList<QAbstractButton*> CharacterDialog::addStrengths() {
    auto* tiles = new QButtonGroup(this);
    for (const Strength strength : allStrengths) {
        auto* tile = new OptionTile(
            "bot-" + toQString(nameOf(strength)), [strength] { return strengthChoiceTitle(strength); },
            [strength](QPainter& painter, const MatLayout& at, const QColor& words) {
                drawStrength(painter, at, words, strength);
            },
            this);
        tile->setDescription(Tr::phrase("How strong?"));
        tile->setChecked(nameOf(strength) == nameOf(m_setUp.strengthOf(m_chair)));
        tiles->addButton(tile);
        connect(tile, &OptionTile::clicked, this,
                [this, strength] { choose([&](SetUp& setUp) { setUp.setStrength(m_chair, strength); }); });
    }
    return tiles->buttons();
}

void CharacterDialog::choose(const std::function<void(SetUp&)>& edit) {
    m_change(edit);
    m_caption->redraw();
    arrange();
}

void CharacterDialog::drawCharacter(QPainter& painter, const MatLayout& at, const QColor& words,
                                    Character character) const {
    const Portrait portrait = portraitOf(character);
    const auto line = [&](qreal top, qreal height) { return at(6, top, at.width() - 12, height); };
    const std::optional<HeadToHead> record = recordAgainst(character);
    drawArt(painter, middleOf(line(12, 116), {116, 116}),
            portraitArt(portrait, character == m_setUp.characterOf(m_chair) ? Mood::Glad : Mood::Calm));
    drawText(painter, line(128, 38), portraitTitle(portrait), {26, words});
    drawArt(painter, middleOf(line(166, 58), {58, 58}), toQString(temperamentArt.at(numberOf(character))));
    drawText(painter, line(224, 36), temperamentTitle(character), {20, words});
    if (record) {
        drawRecord(painter, middleOf(line(264, 40), {160, 40}), *record, {m_person->portrait, portrait},
                   words);
    }
}

std::optional<HeadToHead> CharacterDialog::recordAgainst(Character character) const {
    return m_person && m_progress.isRead()
               ? std::optional(m_progress.progress().meetings().between(*m_person, character))
               : std::nullopt;
}

QString CharacterDialog::caption() const {
    const Character character = m_setUp.characterOf(m_chair);
    const Strength strength = m_setUp.strengthOf(m_chair);
    const QString name = portraitTitle(portraitOf(character));
    if (strength == Strength(strongestLevel)) {
        return Tr::tr("As an expert, %1 drops every habit and plays only to win.").arg(name);
    }
    const QString temperament = uiOf(m_setUp.game()).wording.temperament(character);
    return strength.rung()
               ? temperament + u'\n' + Tr::tr("It plays harder after you win, and easier after you lose.")
               : temperament;
}

} // namespace gavestan
