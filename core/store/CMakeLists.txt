add_library(gavestan_store STATIC
    autosave.cpp
    data_folder.cpp
    file_lock.cpp
    game_id.cpp
    json_field.cpp
    json_file.cpp
    live_game.cpp
    new_games.cpp
    person_names.cpp
    record.cpp
    record_notes.cpp
    record_reader.cpp
    record_writer.cpp
    seen_deals.cpp
    settings_ini.cpp
    unfinished_games.cpp
    whole_file.cpp
)
target_link_libraries(gavestan_store PUBLIC gavestan_core Qt6::Core)
