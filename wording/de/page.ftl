language-name = Deutsch
language-in-english = German
language-origin = model-written, and not checked by native speakers
language-note = Von einem KI-Modell verfasst, nicht von Muttersprachlern geprüft

app-name = Counteroffer
loading-game = Das Spiel wird geladen…
old-browser = Dieser Browser ist zu alt, um Counteroffer richtig darzustellen. Bitte verwenden Sie Chrome 117, Firefox 121, Safari 16.5 oder neuer.
unsupported-title = Counteroffer läuft in diesem Browser nicht
unsupported = Bitte öffnen Sie diesen Link in Chrome 117, Firefox 121, Safari 16.5 oder neuer, mit aktiviertem WebAssembly. Falls Sie wegen einer Studie hier sind: Es wurde nichts gesendet, und Sie können der Person, die Sie eingeladen hat, mitteilen, was auf dieser Seite steht.
unloaded-title = Counteroffer konnte nicht geladen werden
unloaded = Prüfen Sie Ihre Verbindung, und laden Sie neu. Wenn Sie diese Kopie selbst betreiben, prüfen Sie, ob alle Dateien hochgeladen wurden und ob sie von einem Webserver ausgeliefert und nicht als Datei geöffnet wird.
technical-details = Technische Details, auf Englisch

crashed-title = Counteroffer ist abgestürzt
crashed-words = Das ist ein Fehler im Spiel und liegt nicht an Ihnen. Ihre bisherigen Züge können Sie hier herunterladen, und nach dem Neuladen geht es beim zuletzt gespeicherten weiter.
crashed-download = Gespeicherte Daten herunterladen
reload = Neu laden
