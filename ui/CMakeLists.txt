set(CMAKE_AUTOMOC ON)

# The models, and each game's looks and words as data. They link no widgets, so the command line uses them too.
add_library(gavestan_presenters STATIC
    bandida/layout.cpp
    bandida/presenter.cpp
    bandida/steps.cpp
    bandida/wording.cpp
    games.cpp
    model/audience.cpp
    model/card_model.cpp
    model/casting.cpp
    model/game_host.cpp
    model/language.cpp
    model/log_model.cpp
    model/people_model.cpp
    model/player.cpp
    model/seat_model.cpp
    model/set_up.cpp
    model/settings.cpp
    model/table_model.cpp
    model/win_streaks.cpp
    presenter/large_text.cpp
    presenter/record_wording.cpp
    presenter/script.cpp
    presenter/step.cpp
    presenter/wording.cpp
    unexploded_cow/aids.cpp
    unexploded_cow/layout.cpp
    unexploded_cow/mats.cpp
    unexploded_cow/presenter.cpp
    unexploded_cow/steps.cpp
    unexploded_cow/wording.cpp
)
target_link_libraries(gavestan_presenters PUBLIC gavestan_store PRIVATE gavestan_translations Qt6::Concurrent)
gavestan_precompile(gavestan_presenters <QtCore>)

add_library(gavestan_widgets STATIC
    kit/accessibility.cpp
    kit/announcer.cpp
    kit/art.cpp
    kit/button.cpp
    kit/carpet_screen.cpp
    kit/hot_spot.cpp
    kit/input_watch.cpp
    kit/keys.cpp
    kit/landmark.cpp
    kit/pressable.cpp
    kit/prop.cpp
    kit/quick_taps.cpp
    kit/scroll_list.cpp
    kit/shapes.cpp
    kit/sheet.cpp
    kit/stage.cpp
    kit/text.cpp
    kit/theme.cpp
    kit/window_place.cpp
    screens/card_sheets.cpp
    screens/chair_button.cpp
    screens/chair_sheets.cpp
    screens/game_tile.cpp
    screens/handover_panel.cpp
    screens/home_decor.cpp
    screens/home_screen.cpp
    screens/house_rules_sheet.cpp
    screens/keys_sheet.cpp
    screens/level_button.cpp
    screens/log_panel.cpp
    screens/main_window.cpp
    screens/message_sheets.cpp
    screens/play_screen.cpp
    screens/players_sheet.cpp
    screens/results_sheet.cpp
    screens/settings_sheet.cpp
    screens/table_controls.cpp
    screens/top_bar.cpp
    table/animation_queue.cpp
    table/card_layer.cpp
    table/card_painter.cpp
    table/card_widget.cpp
    table/descriptions.cpp
    table/director.cpp
    table/effect_view.cpp
    table/notice_views.cpp
    table/notices.cpp
    table/pose.cpp
    table/seat_painter.cpp
    table/seat_views.cpp
    table/sound_player.cpp
    table/table_view.cpp
    table/tally_bar.cpp
    table/zone_views.cpp
)
target_link_libraries(gavestan_widgets
    PUBLIC gavestan_presenters Qt6::Widgets
    PRIVATE gavestan_resources Qt6::Multimedia Qt6::Svg
)
gavestan_precompile(gavestan_widgets <QtWidgets>)
