gavestan_layer(session FOLDERS . USES store LIBRARIES Qt6::Concurrent)
gavestan_precompile(gavestan_session <QtCore>)
