gavestan_layer(store FOLDERS . USES game LIBRARIES Qt6::Core)
gavestan_precompile(gavestan_store <QtCore>)
