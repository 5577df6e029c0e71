# Words and the table's models link no widgets, so the command line uses them too.
gavestan_layer(present FOLDERS present USES session LIBRARIES gavestan_translations)
gavestan_precompile(gavestan_present <QtCore>)

gavestan_layer(kit FOLDERS kit USES present LIBRARIES gavestan_resources Qt6::Svg Qt6::Widgets)
gavestan_layer(table FOLDERS table USES kit LIBRARIES Qt6::Multimedia)
gavestan_layer(shell FOLDERS shell USES table)
gavestan_layer(screens FOLDERS book home learn play replay results review settings setup USES shell)
foreach(layer IN ITEMS kit table shell screens)
    gavestan_precompile(gavestan_${layer} <QtWidgets>)
endforeach()

# No layer above uses these: the two programs register them.
foreach(game IN ITEMS bandida unexploded_cow)
    gavestan_layer(${game}_ui FOLDERS ${game} USES present ${game}_rules)
    gavestan_layer(${game}_skin FOLDERS ${game}/skin USES table ${game}_ui)
    set_target_properties(gavestan_${game}_ui gavestan_${game}_skin PROPERTIES AUTOMOC OFF)
endforeach()
