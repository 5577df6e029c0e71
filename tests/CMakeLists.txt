find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(gavestan_both_rules INTERFACE)
target_link_libraries(gavestan_both_rules INTERFACE gavestan_bandida_rules gavestan_unexploded_cow_rules)

add_library(gavestan_telltales STATIC support/telltales.cpp)
target_link_libraries(gavestan_telltales PUBLIC gavestan_both_rules)

add_library(gavestan_test_main STATIC support/test_main.cpp support/test_main.h)
target_link_libraries(gavestan_test_main PUBLIC gavestan_both_rules gavestan_session Qt6::Test)
target_compile_definitions(gavestan_test_main PUBLIC GAVESTAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Builds FOLDER's suites into one program, since each program costs a link, and gives CTest each suite.
# The suite `name` is the file FOLDER/name_test.cpp.
function(gavestan_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "HEADERS" "SUITES;SOURCES;LIBRARIES")
    add_executable(${folder}_tests ${ARG_SOURCES})
    target_link_libraries(${folder}_tests PRIVATE gavestan_test_main ${ARG_LIBRARIES})
    gavestan_share_headers(${folder}_tests ${ARG_HEADERS})
    gavestan_unite_moc(${folder}_tests)
    foreach(suite IN LISTS ARG_SUITES)
        target_sources(${folder}_tests PRIVATE ${folder}/${suite}_test.cpp)
        add_test(NAME ${folder}.${suite} COMMAND ${folder}_tests ${suite})
    endforeach()
endfunction()

gavestan_tests(core
    HEADERS core
    SUITES arena autosave bandida bandida_bots bots cases characters coach duel head_start identity ladder live_game
           properties puzzles record session shuffle sides unexploded_cow unexploded_cow_bots weather
    SOURCES core/disguise.cpp core/reason_checks.cpp support/console_main.cpp
    LIBRARIES gavestan_telltales
)

# The tool `gavestan-some-name` is the file tools/some_name.cpp.
function(gavestan_tools library)
    foreach(tool IN LISTS ARGN)
        string(REPLACE - _ file ${tool})
        add_executable(gavestan-${tool} tools/${file}.cpp)
        target_link_libraries(gavestan-${tool} PRIVATE ${library})
        set_target_properties(gavestan-${tool} PROPERTIES AUTOMOC OFF)
    endforeach()
endfunction()

gavestan_tools(gavestan_both_rules bot-speed coach-check exploiter hint-fit seeded-games)
gavestan_tools(gavestan_telltales characters keep-close sides weather)

gavestan_tests(programs
    HEADERS core
    SUITES command_line layers sound translations
    SOURCES programs/warnings_test.cpp support/console_main.cpp
    LIBRARIES gavestan_arguments
)
if(CMAKE_CROSSCOMPILING) # it starts lupdate, which is the build machine's
    set_tests_properties(programs.translations PROPERTIES DISABLED ON)
endif()
if(UNIX)
    add_test(NAME programs.set_up COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/programs/set_up_test.sh)
    add_test(NAME programs.release COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/programs/release_test.sh $<TARGET_FILE:programs_tests>)
endif()
add_dependencies(programs_tests gavestan gavestan-cli)
target_compile_definitions(programs_tests PRIVATE
    GAVESTAN_WINDOW="$<TARGET_FILE:gavestan>"
    GAVESTAN_CLI="$<TARGET_FILE:gavestan-cli>"
    GAVESTAN_LAYER_LIST="${GAVESTAN_LAYER_LIST}"
    GAVESTAN_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
)

# A person at the real window, for the tests and the tools alike.
add_library(gavestan_app_fixture STATIC
    support/app_fixture.cpp support/evening_scenes.cpp support/phone_room.cpp support/phone_scenes.cpp support/scenes.cpp
    support/sides_scenes.cpp support/solo_scenes.cpp
    support/table_checks.cpp support/test_phone.cpp support/test_socket.cpp support/travels.cpp support/weather_scenes.cpp
)
target_link_libraries(gavestan_app_fixture PUBLIC gavestan_launch Qt6::Test)
gavestan_share_headers(gavestan_app_fixture widgets)
gavestan_unite_moc(gavestan_app_fixture)

gavestan_tests(ui
    HEADERS widgets
    SUITES accessibility badges book busy copies evening explaining failed_saves home homecoming input journey keyboard
           languages layout learning mac_desktop models monkey names networks owners pace payoff people phone_chairs
           phone_joining phone_play phone_seal phone_server phone_teaching printing progress puzzles queue replay rivals
           saving settings sharing shell sides table undo voices way_home weather whole_games work
    SOURCES support/window_main.cpp ui/leaks.cpp ui/screen_reader.cpp
    LIBRARIES gavestan_app_fixture
)

# A program of its own, since a game cannot be unregistered.
gavestan_tests(third_game
    HEADERS widgets
    SUITES ends
    SOURCES support/window_main.cpp third_game/ends_ui.cpp
    LIBRARIES gavestan_app_fixture
)

gavestan_tools(gavestan_app_fixture screenshots)
gavestan_tools(gavestan_launch book-speed frames journey journey-deals way-home way-home-tuning)
foreach(tool IN ITEMS screenshots book-speed frames journey journey-deals way-home way-home-tuning)
    gavestan_share_headers(gavestan-${tool} widgets)
endforeach()

# The target `gavestan-fuzz-NAME` is the file tools/fuzz_NAME.cpp. It is always compiled, so that it cannot go stale.
function(gavestan_fuzz_target name)
    add_library(gavestan_fuzz_${name} OBJECT tools/fuzz_${name}.cpp)
    target_link_libraries(gavestan_fuzz_${name} PUBLIC ${ARGN})
    if(GAVESTAN_FUZZ)
        add_executable(gavestan-fuzz-${name})
        target_link_libraries(gavestan-fuzz-${name} PRIVATE gavestan_fuzz_${name} -fsanitize=fuzzer)
    endif()
endfunction()

gavestan_fuzz_target(record gavestan_bandida_ui gavestan_unexploded_cow_ui)
gavestan_fuzz_target(request gavestan_app_fixture)
gavestan_share_headers(gavestan_fuzz_record core)
gavestan_share_headers(gavestan_fuzz_request widgets)

# The page, in a real browser. The script exits with 77 where it finds none.
if(NOT CMAKE_CROSSCOMPILING)
    foreach(suite IN ITEMS faults games joining page relay sizes)
        add_test(NAME browser.${suite} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/browser/run $<TARGET_FILE:gavestan> ${suite}_test.js)
        set_tests_properties(browser.${suite} PROPERTIES SKIP_RETURN_CODE 77)
    endforeach()
endif()

# `./check` leaves out the suites that play whole games by the hundred or in a browser, and the tour of every screen.
# `tests/tools/long` runs them.
set_tests_properties(core.bots core.characters core.coach core.ladder ui.homecoming ui.languages ui.layout PROPERTIES LABELS long)
if(NOT CMAKE_CROSSCOMPILING)
    set_tests_properties(browser.faults browser.games browser.page browser.relay browser.sizes PROPERTIES LABELS long)
    set_tests_properties(browser.joining PROPERTIES COST 60)
endif()
# The slowest start first, so that no core waits for the other at the end.
set_tests_properties(ui.layout core.bots ui.monkey core.ladder PROPERTIES COST 50)
