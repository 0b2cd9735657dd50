### The page itself holds these words, so that they show when nothing else can be loaded. None may have a variable.

# This is the language’s name in the language itself.
language-name = English
# These two are in English in every catalogue, for the picker and the launch check.
language-in-english = English
language-origin = the original
# This says the same as language-origin, in the language itself.
language-note = The original

app-name = Counteroffer
loading-game = Loading the game…
old-browser = This browser is too old to show Counteroffer properly. Please use Chrome 117, Firefox 121, Safari 16.5 or later.
unsupported-title = This browser cannot run Counteroffer
unsupported = Please open this link in Chrome 117, Firefox 121, Safari 16.5 or later, with WebAssembly switched on. If you were sent here for a study, nothing has been sent, and you can tell whoever sent you what this page says.
unloaded-title = Counteroffer could not be loaded
unloaded = Check your connection, and reload. If you host this copy, check that every file was uploaded and that it is served by a web server, not opened as a file.
# This opens the cause of a fault, which is for whoever made the link or the site.
technical-details = Technical details, in English

crashed-title = Counteroffer has stopped
crashed-words = This is a fault in the game, not something that you did. Your moves so far are here to download, and a reload returns to the last one that was saved.
crashed-download = Download saved data
reload = Reload
