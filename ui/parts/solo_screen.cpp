#include "ui/parts/solo_screen.h"

#include "ui/kit/keys.h"

namespace gavestan {

SoloScreen::SoloScreen(const Shell& shell, const ProgressKeeper& progress, const QString& countArt)
    : CarpetScreen(shell.dialogs.window()),
      m_shell(shell),
      m_progress(progress),
      m_traveller(new TravellerButton(countArt, this)) {
    connect(m_traveller, &TravellerButton::clicked, this, &SoloScreen::askWhoPlays);
    connect(&progress, &ProgressKeeper::changed, this, &SoloScreen::refresh);
    connect(&shell.settings, &Settings::companyChanged, this,
            [this] { m_hasAsked = m_hasAsked && isVisible(); });
    connect(&shell.settings, &Settings::preferencesChanged, this, &SoloScreen::refresh);
    connect(&shell.settings.people(), &People::changed, this, &SoloScreen::refresh);
}

void SoloScreen::makeSureWhoPlays() {
    if (mustAskWhoPlays()) {
        askWhoPlays();
    }
}

bool SoloScreen::mustAskWhoPlays() {
    return m_shell.settings.company().size() > whoPlays().seatCount() && !std::exchange(m_hasAsked, true);
}

void SoloScreen::keyPressEvent(QKeyEvent* event) {
    if (!isEnterKey(*event) || !passFocusToFirst()) {
        CarpetScreen::keyPressEvent(event);
    }
}

void SoloScreen::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SoloScreen::refresh() {
    if (isVisible()) {
        m_personProgress =
            m_progress.isRead() ? std::optional(m_progress.progress().of(traveller().id)) : std::nullopt;
        m_traveller->setPeople(whoPlays());
        setReader({.isPolite = reader().isPolite});
        showProgress();
        m_shell.navigator.refresh();
    }
}

} // namespace gavestan
